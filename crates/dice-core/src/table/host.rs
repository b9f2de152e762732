//! The host of a real game: it supplies the dice of one move, and notes what was rolled and told.

use crate::{Audience, Describe, Face, Host, Line};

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

/// How much of what a game tells is put into words. At a large table, that is most of the work.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Detail {
    Nothing,
    PublicLines,
    Everything,
}

/// What a move told.
#[derive(Default)]
pub(super) struct Told {
    /// The public events.
    pub(super) lines: Vec<Line>,
    /// Every event, if [`Detail::Everything`] was asked for.
    pub(super) reports: Option<Vec<Report>>,
    pub(super) has_secret: bool,
}

pub(super) struct Recorder<'a> {
    dice: &'a mut dyn FnMut() -> Option<Face>,
    detail: Detail,
    pub(super) rolls: Vec<Face>,
    /// How many of the rolls, at the end, stand in for dice that weren't there. If any do, the
    /// move is void.
    pub(super) missing: usize,
    pub(super) told: Told,
}

impl<'a> Recorder<'a> {
    pub(super) fn new(dice: &'a mut dyn FnMut() -> Option<Face>, detail: Detail) -> Self {
        let reports = (detail == Detail::Everything).then(Vec::new);
        let told = Told { reports, ..Told::default() };
        Self { dice, detail, rolls: Vec::new(), missing: 0, told }
    }

    pub(super) fn for_game<G: Describe>(&mut self) -> Narrator<'_, 'a, G::Event> {
        Narrator { recorder: self, narrate: G::narrate }
    }

    /// Tells everyone of something that the table did, and not the game.
    pub(super) fn announce(&mut self, line: Line, data: serde_json::Value) {
        if let Some(reports) = &mut self.told.reports {
            reports.push(Report { to: Audience::Everyone, line: line.clone(), data });
        }
        self.told.lines.push(line);
    }
}

/// A [`Recorder`] that knows one game's events.
pub(super) struct Narrator<'r, 'a, E> {
    recorder: &'r mut Recorder<'a>,
    narrate: fn(&E) -> Line,
}

impl<E: serde::Serialize> Host<E> for Narrator<'_, '_, E> {
    fn roll(&mut self) -> Face {
        let recorder = &mut *self.recorder;
        let face = (recorder.dice)();
        recorder.missing += usize::from(face.is_none());
        // Stand-ins vary, so that a game that rolls until it likes the result still returns.
        let face = face.unwrap_or(Face::ALL[recorder.rolls.len() % 6]);
        recorder.rolls.push(face);
        face
    }

    fn tell(&mut self, to: Audience, event: impl FnOnce() -> E) {
        let (detail, told) = (self.recorder.detail, &mut self.recorder.told);
        let is_public = to == Audience::Everyone;
        told.has_secret |= !is_public;
        if detail == Detail::Nothing || (detail == Detail::PublicLines && !is_public) {
            return;
        }
        let event = event();
        let line = (self.narrate)(&event);
        if let Some(reports) = &mut told.reports {
            let data = serde_json::to_value(&event).unwrap_or_default();
            reports.push(Report { to, line: line.clone(), data });
        }
        told.lines.extend(is_public.then_some(line));
    }
}
