//! Saved games and solver results on disk, for every front end.
//!
//! ```
//! # let folder = tempfile::tempdir()?;
//! use dice_core::{DiceSource, Rulebook, Seat};
//! use dice_store::{Save, Store};
//!
//! let games = [Rulebook::of::<magic13::Magic13>()];
//! let mut table = games[0].open("Ann,Bob".parse()?, &[], DiceSource::Random)?;
//! let mut save = Store::new(folder.path()).create(&table)?;
//! table.play(Seat::FIRST, "roll 2")?;
//! save.update(&table)?;
//!
//! let path = save.path().to_owned();
//! drop(save);
//! let (_save, game) = Save::resume(&path, &games)?;
//! assert_eq!(game.table.record().as_str(), table.record().as_str());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod autosave;
mod cache;
mod draft;
mod error;
mod naming;
mod notes;
mod platform;
mod save;
mod saved;
mod store;
mod system;

pub use autosave::Autosave;
pub use cache::Cache;
pub use draft::{Draft, replace_private};
pub use error::{Fault, StoreError};
pub use platform::{create_private_folder, private_file};
pub use save::Save;
pub use saved::SavedGame;
pub use store::Store;
pub use system::System;
