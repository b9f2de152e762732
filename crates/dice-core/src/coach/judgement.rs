//! One move, set against the expert's.

use serde::Serialize;

use super::appraisal::Flaw;
use super::{Appraisal, Unit, Weighed};
use crate::{Decision, Seat, words};

/// Chances that differ by less than this differ only by rounding.
const ROUNDING: f64 = 1e-9;

/// A move that gives up less than this is as good as the best.
const SLIGHT: f64 = 0.0005;

/// A move that is known to give up this much is a blunder.
pub(super) const BLUNDER: f64 = 0.08;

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
    made: &'a Weighed,
    /// The move made, unless the expert's is better. `None` if it was best to wait.
    pub(crate) best: Option<&'a Weighed>,
    is_on_turn: bool,
}

impl Appraisal {
    /// `None` if the move isn't among the options.
    pub(crate) fn judge(&self, mv: &str, is_on_turn: bool) -> Option<Judgement<'_>> {
        let made = self.options.iter().find(|option| option.mv == mv)?;
        let against =
            Judgement { appraisal: self, made, best: self.leading(is_on_turn), is_on_turn };
        let is_experts = self.mix().any(|(option, _)| option.mv == mv);
        let wins_more = against.win_chances().is_some_and(|[made, best]| made > best + ROUNDING);
        let stands = is_experts || wins_more || made.wins_for_certain() || against.gap() <= 0.0;
        let best = if stands && self.flaw(made).is_none() { Some(made) } else { against.best };
        Some(Judgement { best, ..against })
    }
}

impl Judgement<'_> {
    /// Whether another move was better, by enough to show.
    pub(crate) fn is_fault(&self) -> bool {
        self.gap() >= SLIGHT || self.flaw().is_some()
    }

    /// The move as a review has it. If `is_reader`, its sentence calls the player "you".
    pub(crate) fn decision(
        &self,
        step: usize,
        seat: Seat,
        name: &str,
        is_reader: bool,
    ) -> Decision {
        Decision {
            step,
            seat,
            mv: self.made.mv.clone(),
            worth: self.made.worth,
            best: self.best.map_or("wait", |best| &best.mv).to_owned(),
            best_worth: self.best_worth().max(self.made.worth),
            is_exact: self.appraisal.is_exact,
            grade: self.grade(),
            sentence: Some(self.sentence(name, is_reader)),
            puzzle: self.puzzle(name, is_reader),
            habit: self.appraisal.habit.clone(),
            had_choice: self.had_choice(),
            is_on_turn: self.is_on_turn,
            unit: self.appraisal.unit,
            gravity: self.gap().max(0.0),
            is_flawed: self.flaw().is_some(),
            warning: self.warning(),
        }
    }

    fn had_choice(&self) -> bool {
        !self.is_on_turn || self.appraisal.options.len() > 1
    }

    fn best_worth(&self) -> f64 {
        self.best.map_or(self.appraisal.worth, |best| best.worth)
    }

    fn flaw(&self) -> Option<Flaw<'_>> {
        self.appraisal.flaw(self.made)
    }

    /// The chances of winning with the move made and the best, where worth is in points.
    fn win_chances(&self) -> Option<[f64; 2]> {
        Some([self.made.win_chance?, self.best?.win_chance?])
    }

    /// What the move made and the best are compared by: their worth, unless the expert plays for
    /// the win and the two differ in that.
    fn measures(&self) -> (Unit, [f64; 2]) {
        let is_for_the_win = self.best.is_some_and(|best| best.share.is_some());
        match self.win_chances() {
            Some([made, best]) if is_for_the_win && best > made + ROUNDING => {
                (Unit::Chance, [made, best])
            }
            _ => (self.appraisal.unit, [self.made.worth, self.best_worth()]),
        }
    }

    /// What the move gave up, as a chance of winning or its like.
    fn gap(&self) -> f64 {
        let (unit, [made, best]) = self.measures();
        unit.weight(best - made)
    }

    fn figures(&self) -> [String; 2] {
        let (unit, worths) = self.measures();
        worths.map(|worth| unit.figure(worth, self.appraisal.is_exact))
    }

    /// `None` for the only move, and where an estimate shows no clear gap.
    fn grade(&self) -> Option<Grade> {
        let grade = match (self.gap(), self.appraisal.is_exact) {
            _ if !self.had_choice() => return None,
            (..SLIGHT, true) => Some(Grade::Best),
            (..0.02, true) => Some(Grade::Good),
            (..0.04, true) => Some(Grade::Inaccuracy),
            (..0.05, false) => None,
            (..BLUNDER, true) | (..0.10, false) => Some(Grade::Mistake),
            _ => Some(Grade::Blunder),
        };
        grade.max(self.flaw().map(|_| Grade::Mistake))
    }

    /// `Round 3, on 9: you rolled two dice`
    fn deed(&self, name: &str, is_reader: bool) -> String {
        let deed = format!("{} {}", if is_reader { "you" } else { name }, self.made.deed);
        match &self.appraisal.situation[..] {
            "" => words::capital(&deed),
            situation => format!("{situation}: {deed}"),
        }
    }

    fn puzzle(&self, name: &str, is_reader: bool) -> String {
        let (unit, [made, best]) = self.measures();
        let cost = match self.flaw() {
            Some(Flaw::SureWin) => "passed up a sure win".to_owned(),
            Some(Flaw::LastChance) => "gave up the last chance".to_owned(),
            _ if self.appraisal.is_exact => format!("cost {}", unit.amount(best - made)),
            _ => format!("cost about {}", unit.amount(best - made)),
        };
        format!("{}, which {cost}.", self.deed(name, is_reader))
    }

    /// `Round 3, on 9: you rolled two dice (38.2%); one die was 45.1%.`
    fn sentence(&self, name: &str, is_reader: bool) -> String {
        let [made, best] = self.figures();
        let mut sentence = format!("{} ({made})", self.deed(name, is_reader));
        let whose = if is_reader { "your".into() } else { format!("{name}'s") };
        sentence.extend(self.flaw().map(|flaw| match flaw {
            Flaw::Stated(reason) => format!(", but {whose} {reason}"),
            Flaw::SureWin => ", which passed up a sure win".to_owned(),
            Flaw::LastChance => ", which gave up the last chance".to_owned(),
        }));
        if best != made {
            sentence += &format!("; {} was {best}", self.best_name());
        } else if self.gap() >= SLIGHT {
            sentence += &format!("; {} was a little better", self.best_name());
        }
        sentence + "."
    }

    /// What the tutor says before the move, if it gives up much.
    fn warning(&self) -> Option<String> {
        if self.grade() < Some(Grade::Mistake) {
            return None;
        }
        let flaw = self.flaw().map(|flaw| match flaw {
            Flaw::Stated(reason) => format!("Your {reason}. "),
            Flaw::SureWin => "That passes up a sure win. ".to_owned(),
            Flaw::LastChance => "That gives up your last chance. ".to_owned(),
        });
        let ([made, best], made_name, best_name) =
            (self.figures(), &self.made.name, self.best_name());
        let subject = match self.measures().0 {
            Unit::Chance => "Your chance",
            unit => unit.subject(),
        };
        let figures = format!("{subject} is {made} with {made_name}, and {best} with {best_name}.");
        Some(flaw.unwrap_or_default() + &figures)
    }

    fn best_name(&self) -> &str {
        self.best.map_or("waiting", |best| &best.name)
    }
}
