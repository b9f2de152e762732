//! What worth is measured in.

use serde::{Deserialize, Serialize};

use crate::words;

/// What the figures of an [`Appraisal`](crate::Appraisal) measure.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Unit {
    /// The chance of winning the whole game, from 0 to 1. A shared win counts in part.
    Chance,
    /// The points by which a lone player is ahead of par.
    AheadOfPar,
    /// The final score to expect.
    ExpectedPoints {
        /// The least loss that is a blunder. The other grades are in proportion.
        blunder: f64,
    },
}

impl Unit {
    /// A gain or a loss as the change in the chance of winning that would be graded alike.
    pub fn weight(self, amount: f64) -> f64 {
        match self {
            Self::Chance => amount,
            Self::AheadOfPar => amount / 2500.0,
            Self::ExpectedPoints { blunder } => amount / blunder * super::judgement::BLUNDER,
        }
    }

    /// The size of a gain or a loss: `3.2%`, `14 points`.
    pub fn amount(self, amount: f64) -> String {
        match self {
            Self::Chance => format!("{:.1}%", amount.abs() * 100.0),
            Self::AheadOfPar => words::count(amount.abs().round() as u64, "point"),
            Self::ExpectedPoints { .. } => format!("{:.1} points", amount.abs()),
        }
    }

    /// `chance` or `points`, as JSON has it.
    pub fn name(self) -> &'static str {
        if self == Self::Chance { "chance" } else { "points" }
    }

    /// A worth in figures: `38.2%`, `about 38%`, `+1,250`, `248.4`.
    pub(crate) fn figure(self, worth: f64, is_exact: bool) -> String {
        match self {
            Self::Chance if is_exact || !(0.005..0.995).contains(&worth) => words::percent(worth),
            Self::Chance => format!("about {:.0}%", worth * 100.0),
            Self::AheadOfPar => {
                let sign = if worth.round() < 0.0 { '-' } else { '+' };
                format!("{sign}{}", words::digits(worth.abs().round() as u64))
            }
            Self::ExpectedPoints { .. } => format!("{worth:.1}"),
        }
    }

    /// What a player's figure is, as the subject of a sentence.
    pub(crate) fn subject(self) -> &'static str {
        match self {
            Self::Chance => "Your chance of winning the whole game",
            Self::AheadOfPar => "Your score against par",
            Self::ExpectedPoints { .. } => "Your expected score",
        }
    }
}
