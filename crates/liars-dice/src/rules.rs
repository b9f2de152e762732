//! The house rules of Liar's Dice.

use dice_bidding::{Bid, MOST_DICE_EACH, Raising};
use dice_core::{Face, Rule};
use serde::{Deserialize, Serialize};

/// `liars-dice.toml`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rules {
    /// How many dice each player rolls.
    pub dice_per_player: u32,
    /// What makes a bid higher than the last.
    pub raise: Raise,
    /// The face that counts for every bid.
    pub wild: Wild,
    /// Who may call liar.
    pub challenge: Challenge,
}

/// What makes a bid higher than the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Raise {
    /// A greater quantity, with any face.
    Quantity,
    /// That, or the same quantity with a higher face.
    QuantityOrFace,
    /// More of the same face, or any quantity of a higher one.
    FaceFirst,
}

/// The face that counts for every bid. It keeps its rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Wild {
    /// Each face counts for itself alone.
    None,
    /// Ones are wild.
    Ones,
    /// Sixes are wild.
    Sixes,
}

/// Who may call liar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Challenge {
    /// Any player but the bidder, in turn or not.
    Anyone,
    /// Only the player on turn.
    Next,
}

impl Raise {
    /// Whether `bid` is high enough to follow `last`.
    #[inline]
    pub(crate) fn allows(self, last: Bid, bid: Bid) -> bool {
        self.raising().least(Some(last), bid.face).is_some_and(|least| bid.quantity >= least)
    }

    #[inline]
    pub(crate) fn raising(self) -> Raising {
        match self {
            Self::Quantity => Raising::Quantity,
            Self::QuantityOrFace => Raising::QuantityOrFace,
            Self::FaceFirst => Raising::FaceFirst,
        }
    }
}

impl Wild {
    /// The wild face, if there is one.
    #[inline]
    pub fn face(self) -> Option<Face> {
        match self {
            Self::None => None,
            Self::Ones => Some(Face::ONE),
            Self::Sixes => Some(Face::SIX),
        }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            dice_per_player: 5,
            raise: Raise::Quantity,
            wild: Wild::None,
            challenge: Challenge::Anyone,
        }
    }
}

impl dice_core::Rules for Rules {
    const KEYS: &'static [Rule] = &[
        Rule::number(
            "dice_per_player",
            1..=MOST_DICE_EACH,
            "How many dice each player rolls.",
            "Dice for each player: {}",
        ),
        Rule::word(
            "raise",
            "What makes a bid higher: a greater quantity, or also a higher face, or the face first.",
            &[
                ("quantity", "A raise needs a greater quantity"),
                ("quantity-or-face", "As many of a higher face is a raise"),
                ("face-first", "Any quantity of a higher face is a raise"),
            ],
        ),
        Rule::word(
            "wild",
            "The face that counts for every bid. It keeps its rank.",
            &[("none", "Nothing is wild"), ("ones", "Ones are wild"), ("sixes", "Sixes are wild")],
        ),
        Rule::word(
            "challenge",
            "Who may call liar: anyone but the bidder, in turn or not, or only the next player.",
            &[("anyone", "Anyone may call liar"), ("next", "Only the next player may call liar")],
        ),
    ];
}
