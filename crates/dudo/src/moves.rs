//! The moves, and their spellings.

use std::fmt;
use std::str::FromStr;

use dice_bidding::{self as bidding, Action, Bid};
use dice_core::Refusal;

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// `bid QUANTITY FACE`: make a higher bid.
    Bid(Bid),
    /// `liar`: call the last bid a lie.
    Liar,
    /// `exact`: call the last bid exactly right. Needs the `calza` rule.
    Exact,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Action::from(*self).fmt(f)
    }
}

impl FromStr for Move {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        match text {
            "exact" | "exactly" | "e" | "calza" | "spot on" => Ok(Self::Exact),
            _ if bidding::is_call(text) => Ok(Self::Liar),
            _ => text.parse().map(Self::Bid),
        }
    }
}

impl From<Action> for Move {
    fn from(action: Action) -> Self {
        match action {
            Action::Bid(bid) => Self::Bid(bid),
            Action::Liar => Self::Liar,
            Action::Exact => Self::Exact,
        }
    }
}

impl From<Move> for Action {
    fn from(mv: Move) -> Self {
        match mv {
            Move::Bid(bid) => Self::Bid(bid),
            Move::Liar => Self::Liar,
            Move::Exact => Self::Exact,
        }
    }
}
