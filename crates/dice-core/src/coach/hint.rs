//! Advice before a move.

use serde::Serialize;

use super::{Appraisal, Weighed};

/// The expert's advice to one player.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// The move as it is typed, or `None` for waiting.
    pub mv: Option<String>,
    /// The move to make next, if one [may follow](crate::Choice::then) in the same step.
    pub then: Option<String>,
    /// The advice and its reason.
    pub reason: String,
    /// The leading moves, the best first.
    pub options: Vec<HintOption>,
}

/// A move in a [`Hint`], with such figures as are known.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct HintOption {
    /// The move as it is typed.
    #[serde(rename = "move")]
    pub mv: String,
    /// The chance of winning with it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub win_chance: Option<f64>,
    /// At a table of one, the points ahead of par that it is worth.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub points: Option<f64>,
    /// Whether the figure is exact, and not an estimate.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub exact: Option<bool>,
    /// How often best play makes the move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub share: Option<f64>,
}

// A chance is never NaN.
impl Eq for HintOption {}

impl Hint {
    pub(crate) fn new(mv: Option<String>, reason: String, of: Option<Appraisal>) -> Self {
        let options = match of.filter(|of| !of.options.is_empty()) {
            Some(Appraisal { options, is_exact, is_in_points, .. }) => {
                let option = |Weighed { mv, worth, share, .. }| HintOption {
                    mv,
                    win_chance: (!is_in_points).then_some(worth),
                    points: is_in_points.then_some(worth),
                    exact: Some(is_exact),
                    share,
                };
                options.into_iter().map(option).collect()
            }
            None => Vec::from_iter(mv.clone().map(|mv| HintOption { mv, ..HintOption::default() })),
        };
        Self { mv, then: None, reason, options }
    }
}
