//! Farkle: keep the dice that score, then bank the points or risk them on another roll.
//!
//! ```
//! use dice_core::{DiceSource, Face, Rulebook, Seat};
//!
//! let dice = DiceSource::Rolls(Face::list("5,5,5,1,2,3")?);
//! let mut table = Rulebook::of::<farkle::Farkle>().open("Ann".parse()?, &[], dice)?;
//! for typed in ["roll", "keep 1 5 5 5", "bank"] {
//!     table.play(Seat::FIRST, typed)?;
//! }
//! assert_eq!(table.scores(), [600]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bots;
mod choices;
mod duel;
mod event;
mod expert;
mod game;
mod keys;
mod moves;
mod odds;
mod rules;
mod scene;
mod score;
mod turn;

use event::{Event, Loss, Target};
pub use game::Farkle;
pub use moves::Move;
pub use rules::{OfAKind, Rules, Score};
pub use score::Keep;
