//! One position to think about, and the grade of an answer.

use dice_core::{Decision, Grade, PlayError, Refusal, Seat, Table, Workshop, words};
use serde::Serialize;

use crate::study::is_costly;

/// A moment of a finished game, as one player knew it.
#[derive(Debug)]
pub struct Position {
    /// The game up to there. All other seats are the computer's, so their secrets stay hidden.
    pub table: Table,
    /// Who is to move.
    pub seat: Seat,
    /// Its name in the drills, if it is a mistake that is being practised.
    pub(super) drill: Option<String>,
}

/// An answer, graded. These are the keys of the event `graded`.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Graded {
    /// The move as it is typed.
    #[serde(rename = "move")]
    pub mv: String,
    /// The expert's move if that is better, or else the same.
    pub best: String,
    /// How good it was.
    pub grade: Grade,
    /// The grade, the figures and the reason.
    pub text: String,
    /// Whether the position is from one's own games.
    pub own: bool,
    /// Whether it gave up too little to be asked again.
    pub is_good: bool,
}

impl Position {
    /// The position in which the `seat` of a finished game made the move of `step`.
    pub fn before(finished: &Table, step: usize, seat: Seat) -> Self {
        Self { table: finished.posed(step.saturating_sub(1), seat), seat, drill: None }
    }

    /// What to call it, as one of so many: `Position 1 of 10: Farkle, from your own games`.
    pub fn title(&self, number: usize, all: usize) -> String {
        let own = if self.drill.is_some() { ", from your own games" } else { "" };
        format!("Position {number} of {all}: {}{own}", self.table.rulebook().title())
    }

    /// Grades a typed answer. Of two moves on one line, the worse counts.
    ///
    /// # Errors
    /// If the move would be refused, or `workshop` interrupts.
    pub fn grade(&self, typed: &str, workshop: &dyn Workshop) -> Result<Graded, PlayError> {
        let decisions = self.table.judge(self.seat, typed, workshop)?;
        let worse =
            |a: &'_ Decision, b: &'_ Decision| (b.is_flawed, b.gravity) > (a.is_flawed, a.gravity);
        let worst = decisions.iter().reduce(|a, b| if worse(a, b) { b } else { a });
        let worst = worst.ok_or_else(|| Refusal::new("The expert can't weigh that move."))?;
        let grade = worst.grade.unwrap_or(match is_costly(worst) {
            true => Grade::Inaccuracy,
            false if worst.best == worst.mv => Grade::Best,
            false => Grade::Good,
        });
        let reason = self.table.explain(self.seat, &decisions[0].best, workshop)?;
        let figures = worst.sentence.as_deref().unwrap_or_default();
        // Practice asks for more than a review does, and must not call good what it counts as missed.
        let is_good = !is_costly(worst);
        let verdict = if grade == Grade::Good && !is_good { "close" } else { grade.name() };
        Ok(Graded {
            mv: worst.mv.clone(),
            best: worst.best.clone(),
            grade,
            text: format!("{}. {figures}\n{reason}", words::capital(verdict)),
            own: self.drill.is_some(),
            is_good,
        })
    }
}
