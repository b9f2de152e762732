//! What a table has lately told its players.

use std::collections::VecDeque;

use crate::{Audience, Line};

/// An event, in words and as data.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Report {
    /// Who may know of it.
    pub to: Audience,
    /// The event in words.
    pub line: Line,
    /// The event as a JSON object with an `event` key.
    pub data: serde_json::Value,
}

#[derive(Default)]
pub(super) struct News {
    pub(super) latest: Vec<Report>,
    pub(super) log: VecDeque<Line>,
    pub(super) showdown: Vec<Line>,
}

impl News {
    /// How many public lines are remembered.
    pub(super) const LOG: usize = 40;

    pub(super) fn add(&mut self, reports: Vec<Report>) {
        let public = reports.iter().filter(|report| report.to == Audience::Everyone);
        let public: Vec<_> = public.map(|report| &report.line).collect();
        if let Some(last) = public.iter().rposition(|line| line.has_pause()) {
            self.showdown = public[..=last].iter().map(|&line| line.clone()).collect();
        }
        let newest = &public[public.len().saturating_sub(Self::LOG)..];
        self.log.extend(newest.iter().map(|&line| line.clone()));
        self.log.drain(..self.log.len().saturating_sub(Self::LOG));
        self.latest = reports;
    }
}
