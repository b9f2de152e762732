//! Left Center Right: the dice pass your chips away, and the last player with any wins.
//!
//! ```
//! use dice_core::{DiceSource, Face, Rulebook, Seat};
//!
//! let dice = DiceSource::Rolls(Face::list("4,5,6")?); // L, C and R
//! let mut table = Rulebook::of::<lcr::Lcr>().open("3".parse()?, &[], dice)?;
//! table.play(Seat::FIRST, "roll")?;
//! assert_eq!(table.scores(), [0, 4, 4]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bots;
mod game;
mod odds;
mod rules;
mod scene;
mod solver;

use game::Event;
pub use game::{Lcr, Roll};
pub use rules::Rules;
use rules::Side;
