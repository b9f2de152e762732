//! Magic13: two players roll one die or two, and the turn that ends nearer to 13 scores.
//!
//! ```
//! use dice_core::{DiceSource, Face, Rulebook, Seat};
//!
//! let dice = DiceSource::Rolls(Face::list("1,1, 5,3")?);
//! let mut table = Rulebook::of::<magic13::Magic13>().open("Ann,Bob".parse()?, &[], dice)?;
//! for seat in Seat::all(2) {
//!     table.play(seat, "roll 2")?;
//!     table.play(seat, "stop")?;
//! }
//! assert_eq!(table.scores(), [13, 0]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bots;
mod expert;
mod game;
mod moves;
mod odds;
mod rules;
mod scene;
mod solver;

use game::Event;
pub use game::Magic13;
pub use moves::Move;
pub use rules::Rules;
