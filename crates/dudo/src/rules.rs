//! The house rules of Dudo.

use dice_bidding::MOST_DICE_EACH;
use dice_core::{BadRule, Rule};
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
    /// Who may make that call.
    #[serde(default)]
    pub calza_by: CalzaBy,
    /// Who may change the face in a palifico round.
    #[serde(default)]
    pub palifico_face: PalificoFace,
}

/// Who may call a bid exactly right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum CalzaBy {
    /// Only the player on turn.
    #[default]
    Turn,
    /// Any player with dice but the bidder, in turn or not.
    Anyone,
}

/// Who may change the face in a palifico round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum PalificoFace {
    /// Nobody.
    #[default]
    Fixed,
    /// A player who holds one die, by a greater quantity or as many of a higher face.
    OneDie,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            dice_per_player: 5,
            palifico: true,
            calza: false,
            calza_by: CalzaBy::Turn,
            palifico_face: PalificoFace::Fixed,
        }
    }
}

impl dice_core::Rules for Rules {
    const KEYS: &'static [Rule] = &[
        Rule::number(
            "dice_per_player",
            1..=MOST_DICE_EACH,
            "How many dice each player starts with.",
            "Dice for each player: {}",
        ),
        Rule::switch(
            "palifico",
            "Whether a player's first drop to one die brings a round with nothing wild and one face.",
            "With palifico rounds",
            "No palifico rounds",
        ),
        Rule::word(
            "palifico_face",
            "Whether the face of a palifico round is fixed, or a player with one die may change it.",
            &[
                ("fixed", "The face of a palifico round is fixed"),
                ("one-die", "A player with one die may change the palifico face"),
            ],
        ),
        Rule::switch(
            "calza",
            "Whether a bid may be called exact, to regain a die or lose one.",
            "A bid may be called exact",
            "No calls of exact",
        ),
        Rule::word(
            "calza_by",
            "With calza, who may call exact: the player on turn, or anyone but the bidder.",
            &[
                ("turn", "Only the player on turn may call exact"),
                ("anyone", "Exact may be called out of turn"),
            ],
        ),
    ];

    fn warnings(&self) -> Vec<BadRule> {
        let mut warnings = Vec::new();
        if self.calza_by != CalzaBy::Turn && !self.calza {
            warnings.push(BadRule::new("calza_by", "has no effect until calza is true"));
        }
        if self.palifico_face != PalificoFace::Fixed && !self.palifico {
            warnings.push(BadRule::new("palifico_face", "has no effect until palifico is true"));
        }
        warnings
    }
}
