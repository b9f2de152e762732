//! Yatzy: roll five dice up to three times, and fill one box of your card with them.
//!
//! ```
//! use dice_core::{DiceSource, Face, Rulebook, Seat};
//!
//! let dice = DiceSource::Rolls(Face::list("5,5,1,2,3, 5,3,3")?);
//! let mut table = Rulebook::of::<yatzy::Yatzy>().open("Ann".parse()?, &[], dice)?;
//! for typed in ["roll", "keep 5 5", "full house"] {
//!     table.play(Seat::FIRST, typed)?;
//! }
//! assert_eq!(table.scores(), [21]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The rules are in `game.rs` (a turn), `category.rs` (the boxes) and `position.rs` (the bonuses
//! and the joker). `turn/` finds the best way to play one turn, and `solver/` does so for every
//! position of a card.

mod bots;
mod category;
mod choices;
mod event;
mod expert;
mod game;
mod moves;
mod odds;
mod position;
mod rules;
mod scene;
mod scorecard;
mod sheet;
mod solver;
mod turn;

pub use category::Category;
use event::Event;
pub use game::Yatzy;
pub use moves::Move;
pub use rules::{Card, Joker, Rules};
pub use scorecard::Scorecard;
