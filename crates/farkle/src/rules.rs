//! The house rules of Farkle.

use serde::{Deserialize, Serialize};

/// How many dice a turn starts with.
pub(crate) const DICE: u32 = 6;

/// `farkle.toml`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rules {
    /// The total that brings the game to its end.
    pub goal: u32,
    /// The least that a player's first bank may be.
    pub opening: u32,
    /// Whether the others have one more turn once someone reaches the goal.
    pub final_round: bool,
    /// The least that any bank may be.
    #[serde(default)]
    pub min_bank: u32,
    /// What a third farkle in a row costs.
    #[serde(default)]
    pub three_farkles: u32,
    /// How four, five and six of a kind score.
    #[serde(default)]
    pub of_a_kind: OfAKind,
    /// What dice are worth.
    pub score: Score,
}

/// How four, five and six of a kind score.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum OfAKind {
    /// Each has a score of its own, whatever the face.
    #[default]
    Fixed,
    /// 2, 4 and 8 times their triple.
    Double,
    /// 2, 3 and 4 times their triple.
    Add,
}

/// What dice of one roll are worth. 0 turns a combination off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Score {
    /// A single one.
    pub one: u32,
    /// A single five.
    pub five: u32,
    /// Three ones.
    pub three_ones: u32,
    /// Three of another face score this times the face.
    pub triple_per_pip: u32,
    /// Four of a kind.
    pub four_of_a_kind: u32,
    /// Five of a kind.
    pub five_of_a_kind: u32,
    /// Six of a kind.
    pub six_of_a_kind: u32,
    /// One of each face.
    pub straight: u32,
    /// One to five, or two to six.
    #[serde(default)]
    pub short_straight: u32,
    /// What two to six scores on top of a short straight, while that is on.
    #[serde(default)]
    pub high_straight_bonus: u32,
    /// Pairs of three different faces.
    pub three_pairs: u32,
    /// Four of one face and two of another.
    pub four_and_pair: u32,
    /// Three of one face and three of another.
    pub two_triples: u32,
}

impl Default for Rules {
    fn default() -> Self {
        let score = Score {
            one: 100,
            five: 50,
            three_ones: 300,
            triple_per_pip: 100,
            four_of_a_kind: 1000,
            five_of_a_kind: 2000,
            six_of_a_kind: 3000,
            straight: 1500,
            short_straight: 0,
            high_straight_bonus: 0,
            three_pairs: 1500,
            four_and_pair: 1500,
            two_triples: 2500,
        };
        Self {
            goal: 10_000,
            opening: 500,
            final_round: true,
            min_bank: 0,
            three_farkles: 0,
            of_a_kind: OfAKind::Fixed,
            score,
        }
    }
}

impl Rules {
    /// The least that a player may bank.
    pub(crate) fn least_bank(&self, has_opened: bool) -> u64 {
        if has_opened { self.min_bank } else { self.min_bank.max(self.opening) }.into()
    }
}
