//! N-Dice: one player rolls N dice for patterns, for as many rounds as they like.
//!
//! ```
//! use dice_core::{DiceSource, Face, Rulebook, Seat};
//!
//! let dice = DiceSource::Rolls(Face::list("3,3,3,3, 4,5,3,1")?);
//! let mut table = Rulebook::of::<n_dice::NDice>().open("Ann".parse()?, &[("dice", 4)], dice)?;
//! table.play(Seat::FIRST, "roll")?;
//! table.play(Seat::FIRST, "end")?;
//! assert_eq!(table.scores(), [72 + 13]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bots;
mod game;
mod lookup;
mod odds;
mod rules;
mod scene;
mod score;

use game::Event;
pub use game::{Move, NDice};
pub use rules::{Bonus, Rules};
pub use score::Outcome;
