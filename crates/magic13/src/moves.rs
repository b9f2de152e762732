//! The moves, and their spellings.

use std::fmt;
use std::str::FromStr;

use dice_core::Refusal;

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// `roll 1`: roll one die.
    RollOne,
    /// `roll 2`: roll two dice.
    RollTwo,
    /// `stop`: end the turn.
    Stop,
}

impl Move {
    pub(crate) const ALL: [Self; 3] = [Self::RollOne, Self::RollTwo, Self::Stop];

    pub(crate) fn label(self) -> &'static str {
        match self {
            Self::RollOne => "Roll one die",
            Self::RollTwo => "Roll two dice",
            Self::Stop => "Stop",
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::RollOne => "roll 1",
            Self::RollTwo => "roll 2",
            Self::Stop => "stop",
        })
    }
}

impl FromStr for Move {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let how_many = text.strip_prefix("roll").or(text.strip_prefix('r')).unwrap_or(text);
        match how_many.trim_end_matches("dice").trim_end_matches("die").trim() {
            "1" | "one" => Ok(Self::RollOne),
            "2" | "two" => Ok(Self::RollTwo),
            _ if text.starts_with("roll") => Err(Refusal::new("Roll one die or two.")),
            _ if matches!(text, "stop" | "s" | "stay" | "stand" | "hold") => Ok(Self::Stop),
            _ => Err(Refusal::unreadable(text)),
        }
    }
}
