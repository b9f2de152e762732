//! Advice before a move.

use serde::Serialize;

use super::{Appraisal, Unit, Weighed};

/// How many moves the details give for their worth alone.
const LEADING: usize = 4;

/// The expert's advice to one player.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// The move as it is typed, or `None` for waiting.
    pub mv: Option<String>,
    /// The move to make next, if one [may follow](crate::Choice::then) in the same step.
    pub then: Option<String>,
    /// The advice and its reason, in two lines at 80 columns.
    pub reason: String,
    /// The rest, for a player who asks: a sentence or so each, with the figures. May be empty.
    pub details: Vec<String>,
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
    /// Its worth, where the [`Unit`] is points.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub points: Option<f64>,
    /// Whether the figure is exact, and not an estimate.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub exact: Option<bool>,
    /// How often the expert makes the move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub share: Option<f64>,
}

// A chance is never NaN.
impl Eq for HintOption {}

impl Hint {
    pub(crate) fn new(mv: Option<String>, reason: String, of: Option<Appraisal>) -> Self {
        let Some(of) = of.filter(|of| !of.options.is_empty()) else {
            let options = mv.clone().map(|mv| HintOption { mv, ..HintOption::default() });
            let (details, options) = (Vec::new(), Vec::from_iter(options));
            return Self { mv, then: None, reason, details, options };
        };
        let is_chance = of.unit == Unit::Chance;
        let option = |option: &Weighed| HintOption {
            mv: option.mv.clone(),
            win_chance: is_chance.then_some(option.worth).or(option.win_chance),
            points: (!is_chance).then_some(option.worth),
            exact: Some(of.is_exact),
            share: option.share,
        };
        let options = of.options.iter().map(option).collect();
        let details = [figures(&of, mv.as_deref())].into_iter().chain(mix(&of));
        let details = details.chain(of.notes.iter().cloned()).collect();
        Self { mv, then: None, reason, details, options }
    }
}

/// What the advised move and the other leading ones are worth.
fn figures(of: &Appraisal, advised: Option<&str>) -> String {
    let figure = |worth| of.unit.figure(worth, of.is_exact).replace("about ", "");
    let describe = |option: &Weighed| {
        let wins = option.win_chance.map(|it| Unit::Chance.figure(it, of.is_exact));
        let wins = wins.map(|wins| format!(" (wins {wins})")).unwrap_or_default();
        format!("{} with {}{wins}", figure(option.worth), option.name)
    };
    let (first, others): (Vec<_>, Vec<_>) =
        of.options.iter().partition(|option| Some(&option.mv[..]) == advised);
    let waiting = advised.is_none().then(|| format!("{} with waiting", figure(of.worth)));
    let moves = first.into_iter().chain(others).take(LEADING).map(describe);
    let parts: Vec<_> = waiting.into_iter().chain(moves).collect();
    let estimated = if of.is_exact { "" } else { ", by an estimate" };
    format!("{}{estimated}: {}.", of.unit.subject(), parts.join("; "))
}

/// How often the expert makes its commonest moves, where it varies.
fn mix(of: &Appraisal) -> Option<String> {
    let mut mix: Vec<_> = of.mix().filter(|&(_, share)| share >= 0.01).collect();
    mix.sort_by(|a, b| b.1.total_cmp(&a.1));
    let describe =
        |(option, share): &(&Weighed, f64)| format!("{} {:.0}%", option.name, share * 100.0);
    let parts: Vec<_> = mix.iter().take(LEADING).map(describe).collect();
    (parts.len() > 1)
        .then(|| format!("The expert varies, so as not to be read: {}.", parts.join(", ")))
}
