//! The house rules of Dudo.

use dice_bidding::MOST_DICE_EACH;
use dice_core::BadRule;
use serde::{Deserialize, Serialize};

/// `dudo.toml`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rules {
    /// How many dice each player starts with.
    pub dice_per_player: u32,
    /// Whether a player's first drop to one die brings a round with a fixed face and nothing wild.
    pub palifico: bool,
    /// Whether a player may call a bid exactly right, to regain a die.
    pub calza: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self { dice_per_player: 5, palifico: true, calza: false }
    }
}

impl dice_core::Rules for Rules {
    fn check(&self) -> Result<(), BadRule> {
        BadRule::unless_within("dice_per_player", self.dice_per_player, 1..=MOST_DICE_EACH)
    }
}
