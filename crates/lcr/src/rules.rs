//! The house rules of Left Center Right, and its dice.

use dice_core::{Face, Rule};
use serde::{Deserialize, Serialize};

/// The most dice in a roll.
pub(crate) const MOST_DICE: u32 = 3;

/// `lcr.toml`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rules {
    /// How many chips each player starts with.
    pub chips: u32,
}

impl Default for Rules {
    fn default() -> Self {
        Self { chips: 3 }
    }
}

impl dice_core::Rules for Rules {
    const KEYS: &[Rule] = &[Rule::number(
        "chips",
        1..=1000,
        "The chips that each player starts with.",
        "Chips each: {}",
    )];
}

/// What a die does with a chip.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    /// A 1, 2 or 3: it stays.
    Dot,
    /// A 4: it goes to the next seat.
    Left,
    /// A 5: it goes to the pot.
    Center,
    /// A 6: it goes to the previous seat.
    Right,
}

impl From<Face> for Side {
    #[inline]
    fn from(face: Face) -> Self {
        match face {
            Face::FOUR => Self::Left,
            Face::FIVE => Self::Center,
            Face::SIX => Self::Right,
            _ => Self::Dot,
        }
    }
}
