//! The moves of a round of bidding, whatever the game.

use std::fmt;

use dice_core::{Face, Hand, Seat};
use serde::{Serialize, Serializer};

use crate::{Bid, Raising};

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

/// The move as it is typed and saved: `bid 3 5`, `liar` or `exact`.
impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bid(bid) => f.write_str(&bid.as_move()),
            Self::Liar => f.write_str("liar"),
            Self::Exact => f.write_str("exact"),
        }
    }
}

impl Serialize for Action {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// A move of an earlier round, and the hand that turned out to be behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct ShownMove {
    /// Who moved.
    pub seat: Seat,
    /// What they held.
    pub hand: Hand,
    /// What they did.
    #[serde(rename = "move")]
    pub action: Action,
    /// How many dice were on the table.
    pub dice: u32,
    /// The face that was wild.
    pub wild: Option<Face>,
    /// How they had to raise.
    #[serde(skip)]
    pub raising: Raising,
}

/// Whether a word is one with which people call a bid a lie.
pub fn is_call(word: &str) -> bool {
    matches!(word, "liar" | "l" | "lie" | "call" | "call liar" | "challenge" | "bluff")
        || matches!(word, "dudo" | "doubt" | "doubt it" | "i doubt it")
}
