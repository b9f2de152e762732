//! The house rules of Magic13, and the scoring that they set.

use std::cmp::Ordering;

use dice_core::{Face, Rule};
use serde::{Deserialize, Serialize};

/// `magic13.toml`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rules {
    /// The turn that ends nearer to this wins the round.
    pub target: u32,
    /// The total that wins the game.
    pub goal: u32,
    /// Two dice score this many times the lower face.
    pub multiplier: u32,
    /// What two ones score instead.
    pub double_ones: u32,
    /// Whether the players take turns to open a round.
    pub alternate_first: bool,
}

impl Rules {
    /// What two dice score.
    #[inline]
    pub fn pair(&self, a: Face, b: Face) -> u64 {
        match (a, b) {
            (Face::ONE, Face::ONE) => self.double_ones.into(),
            _ => u64::from(self.multiplier) * u64::from(a.min(b).pips()),
        }
    }

    /// How a turn of `points` fares against one of `other`: `Greater` is nearer to the target.
    #[inline]
    pub fn compare(&self, points: u64, other: u64) -> Ordering {
        let distance = |points: u64| points.abs_diff(self.target.into());
        distance(other).cmp(&distance(points))
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self { target: 13, goal: 50, multiplier: 2, double_ones: 13, alternate_first: false }
    }
}

impl dice_core::Rules for Rules {
    const KEYS: &[Rule] = &[
        Rule::number("target", 1..=1000, "The turn nearer to this wins the round.", "Aiming at {}"),
        Rule::number("goal", 1..=100_000, "The first total to reach this wins.", "Playing to {}"),
        Rule::number(
            "multiplier",
            1..=100,
            "Two dice score this many times the lower face.",
            "Two dice score {} times the lower",
        ),
        Rule::number("double_ones", 0..=1000, "What two ones score instead.", "Two ones score {}"),
        Rule::switch(
            "alternate_first",
            "Whether the players take turns to open a round.",
            "The players take turns to open",
            "The first player opens every round",
        ),
    ];
}
