//! The house rules of Dudo.

use dice_bidding::{MOST_DICE_EACH, Raising};
use dice_core::{BadRule, Face, Rule};
use serde::{Deserialize, Serialize};

/// `dudo.toml`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rules {
    /// How many dice each player starts with.
    pub dice_per_player: u32,
    /// Whether a player's first drop to one die brings a round with a fixed face and nothing wild.
    pub palifico: bool,
    /// Whether a player may call a bid exactly right.
    pub calza: bool,
    /// Who may make that call.
    #[serde(default)]
    pub calza_by: CalzaBy,
    /// Who may change the face in a palifico round.
    #[serde(default)]
    pub palifico_face: PalificoFace,
    /// What a right call of exact earns.
    #[serde(default)]
    pub calza_prize: CalzaPrize,
    /// The face that counts for every bid.
    #[serde(default)]
    pub wild: Wild,
    /// How wild ones rank among the bids.
    #[serde(default)]
    pub ones: Ones,
}

/// The face that counts for every bid, outside palifico rounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Wild {
    /// Ones are wild.
    #[default]
    Ones,
    /// Each face counts for itself alone.
    None,
}

/// How wild ones rank among the bids.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Ones {
    /// Going to ones halves the quantity, leaving them doubles it, and they can't open a round.
    #[default]
    Halve,
    /// They are the lowest face.
    Plain,
}

/// What a right call of exact earns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum CalzaPrize {
    /// The caller regains a die, up to the starting number.
    #[default]
    Regain,
    /// The bidder loses a die.
    BidderLoses,
    /// Everyone else loses a die.
    OthersLose,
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
    /// Any player with dice but the bidder and the player on turn.
    Others,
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

impl PalificoFace {
    pub(crate) fn in_words(self) -> &'static str {
        match self {
            Self::Fixed => "the face can't change",
            Self::OneDie => "only a player with one die may change the face",
        }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            dice_per_player: 5,
            palifico: true,
            calza: false,
            calza_by: CalzaBy::Turn,
            palifico_face: PalificoFace::Fixed,
            calza_prize: CalzaPrize::Regain,
            wild: Wild::Ones,
            ones: Ones::Halve,
        }
    }
}

impl Rules {
    /// The wild face of a round, which may be a `palifico` round.
    #[inline]
    pub(crate) fn wild_face(&self, palifico: bool) -> Option<Face> {
        (self.wild == Wild::Ones && !palifico).then_some(Face::ONE)
    }

    /// How a player who holds `held` dice raises in such a round.
    #[inline]
    pub(crate) fn raising(&self, palifico: bool, held: u32) -> Raising {
        match (palifico, self.wild, self.ones) {
            (false, Wild::Ones, Ones::Halve) => Raising::HalvedOnes,
            (true, ..) if self.palifico_face == PalificoFace::Fixed || held > 1 => {
                Raising::SameFace
            }
            _ => Raising::QuantityOrFace,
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
        Rule::word(
            "wild",
            "The face that counts for every bid. With none, ones are plain.",
            &[("ones", "Ones are wild"), ("none", "Nothing is wild")],
        ),
        Rule::word(
            "ones",
            "Whether a bid on wild ones takes half the quantity, or ones are just the lowest face.",
            &[
                ("halve", "A bid on ones takes half the quantity"),
                ("plain", "Ones are the lowest face"),
            ],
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
            "Whether a bid may be called exact, for a prize or the loss of a die.",
            "A bid may be called exact",
            "No calls of exact",
        ),
        Rule::word(
            "calza_by",
            "With calza, who may call exact: the player on turn, anyone but the bidder, or the others.",
            &[
                ("turn", "Only the player on turn may call exact"),
                ("anyone", "Exact may be called out of turn"),
                ("others", "Exact may be called only out of turn"),
            ],
        ),
        Rule::word(
            "calza_prize",
            "With calza, what a right call earns: a die back, the bidder's die, or one from all others.",
            &[
                ("regain", "A right call of exact regains a die"),
                ("bidder-loses", "A right call of exact costs the bidder a die"),
                ("others-lose", "A right call of exact costs all others a die"),
            ],
        ),
    ];

    fn warnings(&self) -> Vec<BadRule> {
        let mut warnings = Vec::new();
        if self.calza_by != CalzaBy::Turn && !self.calza {
            warnings.push(BadRule::new("calza_by", "has no effect until calza is true"));
        }
        if self.calza_prize != CalzaPrize::Regain && !self.calza {
            warnings.push(BadRule::new("calza_prize", "has no effect until calza is true"));
        }
        if self.palifico_face != PalificoFace::Fixed && !self.palifico {
            warnings.push(BadRule::new("palifico_face", "has no effect until palifico is true"));
        }
        warnings
    }
}
