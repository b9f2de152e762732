//! Liar's Dice: bid on how many of everyone's secret dice show a face, until someone calls liar.
//!
//! ```
//! use dice_core::{DiceSource, Face, Rulebook, Seat};
//!
//! let dice = DiceSource::Rolls(Face::list("5,5,1,2,3, 5,4,4,6,6")?);
//! let mut table = Rulebook::of::<liars_dice::LiarsDice>().open("Ann,Bob".parse()?, &[], dice)?;
//! table.play(Seat::new(0), "three fives")?;
//! table.play(Seat::new(1), "Liar!")?;
//! assert_eq!(table.winners(), [Seat::new(0)]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bots;
mod game;
mod odds;
mod players;
mod round;
mod rules;
mod scene;
mod view;

pub use game::{LiarsDice, Move};
pub use rules::{Challenge, Raise, Rules, Wild};
pub use view::View;

/// The types in which a [`View`] tells of bids.
pub mod bidding {
    pub use dice_bidding::{Bid, Placed, Raises};
}
