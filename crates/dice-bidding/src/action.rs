//! The moves of a round of bidding, whatever the game.

use dice_core::{Face, Hand, Seat};

use crate::Bid;

/// A move in a round of bidding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Make a higher bid.
    Bid(Bid),
    /// Call the last bid a lie.
    Liar,
    /// Call the last bid exactly right.
    Exact,
}

/// A move of an earlier round, and the hand that turned out to be behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShownMove {
    /// Who moved.
    pub seat: Seat,
    /// What they held.
    pub hand: Hand,
    /// What they did.
    pub action: Action,
    /// How many dice were on the table.
    pub dice: u32,
    /// The face that was wild.
    pub wild: Option<Face>,
}

/// Whether a word is one with which people call a bid a lie.
pub fn is_call(word: &str) -> bool {
    matches!(word, "liar" | "l" | "lie" | "call" | "call liar" | "challenge" | "bluff" | "dudo")
}
