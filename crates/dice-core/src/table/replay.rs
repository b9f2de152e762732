//! Plays a record again, from its rolls and moves alone.

use super::erased::Scribe;
use super::news::News;
use super::{Rulebook, Table};
use crate::dice::Cup;
use crate::record::Action;
use crate::{Record, RecordError};

/// A recorded game, shown one move at a time.
#[derive(Debug)]
pub struct Replay(Table);

impl Replay {
    pub(super) fn new(rulebook: Rulebook, record: Record) -> Result<Self, RecordError> {
        let start = record.line_of(0);
        let mut replay =
            Self(Table::lay(rulebook, record).map_err(|e| RecordError::new(start, e))?);
        replay.advance()?;
        Ok(replay)
    }

    /// The table as it stood after the moves so far.
    pub fn table(&self) -> &Table {
        &self.0
    }

    /// Makes the next move. False if there is none.
    ///
    /// # Errors
    /// If the move, or what it rolled, isn't legal.
    pub fn advance(&mut self) -> Result<bool, RecordError> {
        self.step(true)
    }

    /// Makes all the remaining moves, and gives the table ready to play on.
    pub(super) fn finish(mut self) -> Result<Table, RecordError> {
        // Only the last moves are put into words: nobody will read the others.
        let steps = self.0.record.steps.len();
        while self.step(self.0.step + News::LOG >= steps)? {}
        let Self(mut table) = self;
        table.cup = Cup::after(table.record.dice(), table.record.rolls().count())
            .map_err(|error| RecordError::new(table.record.line_of(0), error))?;
        Ok(table)
    }

    fn step(&mut self, listening: bool) -> Result<bool, RecordError> {
        let table = &mut self.0;
        let Some(step) = table.record.steps.get(table.step) else { return Ok(false) };
        let fault = |cause: String| RecordError::new(table.record.line_of(table.step), cause);
        let mut rolls = step.rolls.iter().copied();
        let mut dice = || rolls.next();
        let mut scribe = Scribe::new(&mut dice, listening);
        match &step.action {
            Action::Start => table.game.start(&mut scribe),
            Action::Move(seat, mv) => {
                let made = table.game.apply(*seat, mv, &mut scribe);
                made.map_err(|refusal| fault(format!("this move isn't legal: {refusal}")))?;
            }
            Action::HandOver(seat, level) => {
                if !table.players.hand_over(*seat, *level) {
                    return Err(fault("there is no such seat".into()));
                }
            }
        }
        if scribe.ran_out || scribe.rolls.len() != step.rolls.len() {
            let (needed, given) = (scribe.rolls.len(), step.rolls.len());
            return Err(fault(format!("this rolls {needed} dice, but {given} are recorded")));
        }
        table.news.add(scribe.reports);
        table.step += 1;
        Ok(true)
    }
}
