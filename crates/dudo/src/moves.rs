//! The moves, and their spellings.

use std::fmt;
use std::str::FromStr;

use dice_bidding::{self as bidding, Bid};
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
        match self {
            Self::Bid(bid) => f.write_str(&bid.as_move()),
            Self::Liar => f.write_str("liar"),
            Self::Exact => f.write_str("exact"),
        }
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
