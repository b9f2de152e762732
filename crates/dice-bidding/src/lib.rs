//! What the games of the Liar's Dice family share.
//!
//! | Part | Holds | Used by |
//! |---|---|---|
//! | The root | [`Bid`], [`Raises`], dealing, counting and their wording | A game's rules and scenes |
//! | [`tactics`] | Players for any rules and table, and the chances of bids | A game's players and odds |
//! | [`solver`] | Provably near-perfect play of a single round for two | A game's players and odds |
//!
//! The root imports neither module, so rules that are built on it know of no computer player.

mod action;
mod bid;
mod cups;
mod event;
mod raises;
mod raising;
mod scene;
pub mod solver;
pub mod tactics;

pub use action::{Action, ShownMove, is_call};
pub use bid::{Bid, Placed};
pub use cups::{MOST_DICE_EACH, deal, dice_on_table, reveal};
pub use event::Event;
pub use raises::Raises;
pub use raising::Raising;
pub use scene::{describe_table, hidden, scene, show};
