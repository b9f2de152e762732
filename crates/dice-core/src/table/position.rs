//! A game and its players at one step of a record.

use serde_json::json;

use super::erased::AnyGame;
use super::host::{Detail, Recorder, Told};
use crate::record::{Action, Step};
use crate::{Players, Refusal, say};

pub(super) struct Position {
    pub(super) game: Box<dyn AnyGame>,
    pub(super) players: Players,
}

impl Position {
    pub(super) fn perform(
        &mut self,
        action: &Action,
        recorder: &mut Recorder<'_>,
    ) -> Result<(), Refusal> {
        match *action {
            Action::Start => self.game.start(recorder),
            Action::Move(seat, ref mv) => self.game.apply(seat, mv, recorder)?,
            Action::HandOver(seat, level) => {
                if !self.players.hand_over(seat, level) {
                    return Err(Refusal::new("Nobody sits there."));
                }
                let line = match level {
                    Some(_) => say!["The computer plays for ", seat, " from here."],
                    None => say![seat, " is back, and plays on."],
                };
                let level = level.map(|level| level.name());
                let data = json!({"event": "handed_over", "seat": seat, "level": level});
                recorder.announce(line.strong(), data);
            }
        }
        Ok(())
    }

    /// Takes a recorded step with its recorded dice, or else says what is wrong with it.
    pub(super) fn retake(&mut self, step: &Step, detail: Detail) -> Result<Told, String> {
        let mut rolls = step.rolls.iter().copied();
        let mut dice = || rolls.next();
        let mut recorder = Recorder::new(&mut dice, detail);
        self.perform(&step.action, &mut recorder).map_err(|refusal| match step.action {
            Action::HandOver(..) => "there is no such seat".into(),
            _ => format!("this move isn't legal: {refusal}"),
        })?;
        let (needed, given) = (recorder.rolls.len(), step.rolls.len());
        if needed != given {
            return Err(format!("this rolls {needed} dice, but {given} are recorded"));
        }
        Ok(recorder.told)
    }
}
