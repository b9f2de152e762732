//! Dudo: round after round of Liar's Dice. Whoever loses a call loses a die, and the last player
//! with dice wins.
//!
//! ```
//! use dice_core::{DiceSource, Rulebook, Seat};
//!
//! let mut table = Rulebook::of::<dudo::Dudo>().open("2".parse()?, &[], DiceSource::Seed(1))?;
//! table.play(Seat::new(0), "four fives")?;
//! let refusal = table.play(Seat::new(1), "one one").unwrap_err();
//! assert_eq!(refusal.to_string(), "After four fives, a bid on ones needs at least two.");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bots;
mod game;
mod memory;
mod moves;
mod odds;
mod players;
mod raise;
mod round;
mod rules;
mod scene;
mod view;

pub use dice_bidding::{Bid, Placed, Raises};
pub use game::Dudo;
pub use moves::Move;
pub use rules::{CalzaBy, CalzaPrize, Ones, PalificoFace, Rules, Wild};
pub use view::View;
