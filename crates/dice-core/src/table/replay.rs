//! Plays a record again, from its rolls and moves alone.

use super::host::Detail;
use super::news::News;
use super::{Rulebook, Table};
use crate::dice::Cup;
use crate::{Entropy, Record, RecordError};

/// A recorded game, shown one step at a time. Step 0 is the start, and each move is one more.
#[derive(Debug)]
pub struct Replay {
    table: Table,
}

impl Replay {
    /// The game at a table, from its start. If it is over, each seat's
    /// [standing](Table::standing) shows its secret dice.
    pub fn of(table: &Table) -> Self {
        let mut replay = Self::face_down(table);
        replay.table.is_face_up = table.turn().is_none() && table.rulebook.info().has_secrets;
        replay
    }

    /// The game at a table, from its start, as its players saw it at the time.
    pub(super) fn face_down(table: &Table) -> Self {
        let replay = Self::new(table.rulebook.clone(), table.record.clone());
        replay.expect("a table's record is sound")
    }

    fn new(rulebook: Rulebook, record: Record) -> Result<Self, RecordError> {
        let mut replay = Self { table: Table::for_record(rulebook, record)? };
        replay.advance()?;
        Ok(replay)
    }

    /// The table as it stood after the moves so far.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// The step that is shown.
    pub fn step(&self) -> usize {
        self.table.taken.saturating_sub(1)
    }

    /// The last step.
    pub fn last_step(&self) -> usize {
        self.table.record.steps.len().saturating_sub(1)
    }

    /// Makes the next move. False if there is none.
    ///
    /// # Errors
    /// If the move, or what it rolled, isn't legal.
    pub fn advance(&mut self) -> Result<bool, RecordError> {
        let taken = self.table.taken;
        self.table.catch_up(taken + 1).map(|()| self.table.taken > taken)
    }

    /// Goes back or forth to a step, and gives the table there. It stops at the last step, or
    /// before one that isn't legal.
    pub fn seek(&mut self, step: usize) -> &Table {
        if step < self.step() {
            self.table.restart();
        }
        _ = self.table.catch_up(step.saturating_add(1));
        &self.table
    }
}

impl Table {
    fn for_record(rulebook: Rulebook, record: Record) -> Result<Self, RecordError> {
        let start = record.start_line();
        Self::lay(rulebook, record, Entropy::NONE).map_err(|error| RecordError::new(start, error))
    }

    /// Takes all the steps of a record, and gives the table ready to play on.
    pub(super) fn resume(
        rulebook: Rulebook,
        record: Record,
        entropy: Entropy,
    ) -> Result<Self, RecordError> {
        let mut table = Self::for_record(rulebook, record)?;
        table.catch_up(usize::MAX)?;
        let start = table.record.start_line();
        let (source, rolled) = table.record.dice_in_use();
        table.cup = Cup::after(source, rolled, entropy);
        if table.taken == 0 {
            table.begin().map_err(|error| RecordError::new(start, error))?;
        }
        Ok(table)
    }

    /// Goes back to before the first step.
    pub(super) fn restart(&mut self) {
        (self.taken, self.news) = (0, News::default());
        self.position = self.retrace(0, Detail::Nothing).0;
    }

    /// Takes recorded steps until `taken` are taken, or there are no more.
    pub(super) fn catch_up(&mut self, taken: usize) -> Result<(), RecordError> {
        let end = taken.min(self.record.steps.len());
        while self.taken < end {
            // Only the last moves are put into words: nobody will read the others.
            let is_recent = self.taken + News::LOG >= end;
            let detail = if is_recent { self.news.detail() } else { Detail::Nothing };
            let step = &self.record.steps[self.taken];
            let told = self.position.retake(step, detail);
            self.note(1, told.map_err(|cause| self.record.error(step.line, cause))?);
        }
        Ok(())
    }
}
