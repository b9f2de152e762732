//! One move, set against the best that its player had.

use serde::Serialize;

use super::{Appraisal, Weighed};
use crate::words;

/// At a table of one, so many points are graded as the whole chance of winning would be.
const POINTS_IN_A_GAME: f64 = 2500.0;

/// How good a decision was, by the chance of winning that it gave up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Grade {
    /// Less than 0.05 of a percentage point.
    Best,
    /// Less than 2 points.
    Good,
    /// Less than 4.
    Inaccuracy,
    /// Less than 8. By an estimate, from 5 to 10.
    Mistake,
    /// More.
    Blunder,
}

impl Grade {
    /// The grade in a word.
    pub fn name(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::Good => "good",
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }
}

pub(crate) struct Judgement<'a> {
    appraisal: &'a Appraisal,
    pub(crate) made: &'a Weighed,
    /// `None` if it was best to wait.
    pub(crate) best: Option<&'a Weighed>,
    /// Whether there was anything else to do.
    is_decision: bool,
}

impl Appraisal {
    /// `None` if the move isn't among the options.
    pub(crate) fn judge(&self, mv: &str, is_on_turn: bool) -> Option<Judgement<'_>> {
        let made = self.options.iter().find(|option| option.mv == mv)?;
        let first = &self.options[0];
        let best = if first.worth > made.worth { first } else { made };
        let best = (is_on_turn || best.worth >= self.worth).then_some(best);
        let is_decision = !is_on_turn || self.options.len() > 1;
        Some(Judgement { appraisal: self, made, best, is_decision })
    }
}

impl Judgement<'_> {
    pub(crate) fn best_worth(&self) -> f64 {
        self.best.map_or(self.appraisal.worth, |best| best.worth)
    }

    /// `None` for the only move, and where an estimate shows no clear gap.
    pub(crate) fn grade(&self) -> Option<Grade> {
        let scale = if self.appraisal.is_in_points { POINTS_IN_A_GAME } else { 1.0 };
        let grade = match ((self.best_worth() - self.made.worth) / scale, self.appraisal.is_exact) {
            _ if !self.is_decision => return None,
            (..0.0005, true) => Some(Grade::Best),
            (..0.02, true) => Some(Grade::Good),
            (..0.04, true) => Some(Grade::Inaccuracy),
            (..0.05, false) => None,
            (..0.08, true) | (..0.10, false) => Some(Grade::Mistake),
            _ => Some(Grade::Blunder),
        };
        grade.max(self.made.flaw.as_ref().map(|_| Grade::Mistake))
    }

    pub(crate) fn is_mistake(&self) -> bool {
        self.grade() >= Some(Grade::Mistake)
    }

    /// `Round 3, on 9: you rolled two dice (38.2%); one die was 45.1%.`
    pub(crate) fn sentence(&self, name: &str, is_reader: bool) -> String {
        let who = if is_reader { "you" } else { name };
        let deed = format!("{who} {} ({})", self.made.deed, self.figure(self.made.worth));
        let mut sentence = match &self.appraisal.situation[..] {
            "" => words::capital(&deed),
            situation => format!("{situation}: {deed}"),
        };
        let whose = if is_reader { "your".into() } else { format!("{name}'s") };
        sentence.extend(self.made.flaw.as_ref().map(|flaw| format!(", but {whose} {flaw}")));
        if self.figure(self.best_worth()) != self.figure(self.made.worth) {
            sentence += &format!("; {} was {}", self.best_name(), self.figure(self.best_worth()));
        }
        sentence + "."
    }

    /// What the tutor says before the move, if it gives up much.
    pub(crate) fn warning(&self) -> Option<String> {
        self.is_mistake().then_some(())?;
        let flaw = self.made.flaw.as_ref().map(|flaw| format!("Your {flaw}. "));
        let [made, best] = [self.made.worth, self.best_worth()].map(|worth| self.figure(worth));
        let (made_name, best_name) = (&self.made.name, self.best_name());
        let figures = if self.appraisal.is_in_points {
            format!("Against par, {made_name} is worth {made} points, and {best_name} {best}.")
        } else {
            format!("Your chance is {made} with {made_name}, and {best} with {best_name}.")
        };
        Some(flaw.unwrap_or_default() + &figures)
    }

    fn best_name(&self) -> &str {
        self.best.map_or("waiting", |best| &best.name)
    }

    fn figure(&self, worth: f64) -> String {
        figure(worth, self.appraisal.is_exact, self.appraisal.is_in_points)
    }
}

/// A worth in figures: `38.2%`, `about 38%`, `+1,250`.
pub(crate) fn figure(worth: f64, is_exact: bool, is_in_points: bool) -> String {
    if is_in_points {
        let sign = if worth.round() < 0.0 { '-' } else { '+' };
        format!("{sign}{}", words::digits(worth.abs().round() as u64))
    } else if is_exact || !(0.005..0.995).contains(&worth) {
        words::percent(worth)
    } else {
        format!("about {:.0}%", worth * 100.0)
    }
}
