//! What a table has lately told its players.

use std::cell::{Cell, OnceCell};
use std::collections::VecDeque;
use std::sync::Arc;

use super::host::{Detail, Report, Told};
use crate::Line;

#[derive(Default)]
pub(super) struct News {
    /// The public lines of the latest move, and the first of the steps that it took.
    pub(super) latest: Arc<Vec<Line>>,
    pub(super) first_step: usize,
    pub(super) log: VecDeque<Line>,
    /// The lines of the move that held the latest showdown.
    showdown: Arc<Vec<Line>>,
    reports: OnceCell<Vec<Report>>,
    has_reader: Cell<bool>,
}

impl News {
    /// How many public lines are remembered.
    pub(super) const LOG: usize = 40;

    pub(super) fn add(&mut self, told: Told, first_step: usize) {
        (self.latest, self.first_step) = (Arc::new(told.lines), first_step);
        self.reports = told.reports.map_or_else(OnceCell::new, OnceCell::from);
        if self.latest.iter().any(Line::has_pause) {
            self.showdown = Arc::clone(&self.latest);
        }
        let newest = &self.latest[self.latest.len().saturating_sub(Self::LOG)..];
        self.log.extend(newest.iter().cloned());
        self.log.drain(..self.log.len().saturating_sub(Self::LOG));
    }

    pub(super) fn showdown(&self) -> &[Line] {
        let end = self.showdown.iter().rposition(Line::has_pause);
        end.map_or(&[], |end| &self.showdown[..=end])
    }

    /// Most front ends read only the public lines. Reports are built by `retell` when they are
    /// first asked for, and with each move from then on.
    pub(super) fn reports(&self, retell: impl FnOnce() -> Vec<Report>) -> &[Report] {
        self.has_reader.set(true);
        self.reports.get_or_init(retell)
    }

    pub(super) fn detail(&self) -> Detail {
        if self.has_reader.get() { Detail::Everything } else { Detail::PublicLines }
    }
}
