//! The house rules of Farkle.

use dice_core::{BadRule, Hand};
use serde::{Deserialize, Serialize};

/// How many dice a turn starts with.
pub(crate) const DICE: u32 = 6;

/// `farkle.toml`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rules {
    /// The total that brings the game to its end.
    pub goal: u32,
    /// The least that a player's first bank may be.
    pub opening: u32,
    /// Whether the others have one more turn once someone reaches the goal.
    pub final_round: bool,
    /// What dice are worth.
    pub score: Score,
}

/// What dice of one roll are worth. 0 turns a combination off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
            three_pairs: 1500,
            four_and_pair: 1500,
            two_triples: 2500,
        };
        Self { goal: 10_000, opening: 500, final_round: true, score }
    }
}

impl Score {
    pub(crate) fn by_key(&self) -> [(&'static str, u32); 11] {
        [
            ("score.one", self.one),
            ("score.five", self.five),
            ("score.three_ones", self.three_ones),
            ("score.triple_per_pip", self.triple_per_pip),
            ("score.four_of_a_kind", self.four_of_a_kind),
            ("score.five_of_a_kind", self.five_of_a_kind),
            ("score.six_of_a_kind", self.six_of_a_kind),
            ("score.straight", self.straight),
            ("score.three_pairs", self.three_pairs),
            ("score.four_and_pair", self.four_and_pair),
            ("score.two_triples", self.two_triples),
        ]
    }
}

impl dice_core::Rules for Rules {
    fn check(&self) -> Result<(), BadRule> {
        const MOST: u32 = 1_000_000;
        BadRule::unless_within("goal", self.goal, 1..=MOST)?;
        for (key, points) in self.score.by_key() {
            BadRule::unless_within(key, points, 0..=MOST)?;
        }
        let points = Hand::all(DICE).into_iter().filter_map(|(roll, _)| self.score.best_keep(roll));
        let Some(best_roll) = points.map(|keep| keep.points).max() else {
            return Err(BadRule::new("score", "has every combination at 0, so no game could end"));
        };
        // Each further top roll in one turn is rarer by far: beyond a few, nobody would ever open.
        let most = 4 * best_roll;
        if self.opening > most {
            let reason = format!("is out of reach, so no game could end; make it {most} or less");
            return Err(BadRule::new("opening", reason));
        }
        Ok(())
    }
}
