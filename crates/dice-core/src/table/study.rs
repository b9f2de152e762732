//! What a learner can ask of a game that has been played.

use super::Table;
use crate::record::{Action, Header};
use crate::{Audience, Decision, DiceSource, Interrupted, Level, Record, Replay, Seat};
use crate::{Entropy, Workshop};

impl Table {
    /// The game as it stood after `step`, for `seat` to think about. It holds nothing of what came
    /// later, and the other seats are the computer's, so that no front end shows their secrets.
    pub fn posed(&self, step: usize, seat: Seat) -> Self {
        let (header, seats) = (&self.record.header, Seat::all(self.players().count()));
        let mut players = header.players.clone();
        for other in seats {
            let level = players.level(other).or(Some(Level::Casual));
            players.hand_over(other, level.filter(|_| other != seat));
        }
        let mut record =
            Record::new(Header { players, dice: DiceSource::Seed(0), ..header.clone() });
        let steps = self.record.steps[..self.taken].iter().take(step.saturating_add(1));
        record.push(steps.filter(|step| step.action.is_play()).cloned().collect());
        Self::resume(self.rulebook.clone(), record, Entropy::NONE)
            .expect("the start of a sound record is sound")
    }

    /// The expert's reason for a move of its own, such as the [best](Decision::best) of a decision.
    ///
    /// # Errors
    /// If `workshop` interrupts.
    pub fn explain(
        &self,
        seat: Seat,
        mv: &str,
        workshop: &dyn Workshop,
    ) -> Result<String, Interrupted> {
        self.position.game.explain(seat, mv, workshop)
    }

    /// The moves that had a choice, as a [`Review`](crate::Review) has them, of each seat that
    /// `is_wanted` with the level then playing it. It is much quicker than a whole review.
    ///
    /// # Errors
    /// If `workshop` interrupts.
    pub fn decisions(
        &self,
        is_wanted: impl Fn(Seat, Option<Level>) -> bool,
        workshop: &dyn Workshop,
    ) -> Result<Vec<Decision>, Interrupted> {
        let (mut replay, mut decisions) = (Replay::face_down(self), Vec::new());
        for (step, next) in self.record.steps[..self.taken].iter().enumerate().skip(1) {
            let Action::Move(seat, ref mv) = next.action else { continue };
            let table = replay.seek(step - 1);
            if is_wanted(seat, table.players().level(seat)) {
                let appraisal = table.appraise(Audience::Only(seat), seat, Some(mv), workshop)?;
                let judged =
                    appraisal.as_ref().and_then(|it| it.judge(mv, table.turn() == Some(seat)));
                let name = table.players().name(seat);
                decisions.extend(judged.map(|it| it.decision(step, seat, name, false)));
                workshop.progress(step as f64 / self.taken as f64)?;
            }
        }
        decisions.retain(|decision| decision.had_choice);
        Ok(decisions)
    }
}
