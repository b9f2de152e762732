//! The picture of the table, fitted to the room there is.

use console::{measure_text_width, style};
use dice_core::{Audience, Die, Line, Span, Table};

use super::Screen;
use crate::{draw, terminal};

/// The most past events on the screen.
pub(super) const MOST_RECENT: usize = 8;

/// The fewest rows of the scoreboard for which the dice give up their pictures.
const FEWEST_SEATS: usize = 3;

impl Screen {
    /// At most `room` rows. When that is tight, the notes come first, then the dice, the seats and
    /// what just happened.
    pub(super) fn board(&self, table: &Table, viewer: Audience, room: usize) -> Vec<String> {
        let (scene, width, count) =
            (table.scene(viewer), self.look.width(), table.players().count());
        let info = table.rulebook().info();
        let header = self.look.header(info.title, &scene.heading);
        let mut notes = self.wrap_lines(table, &scene.notes);
        notes.truncate(room.saturating_sub(header.len() + 2));
        let mut left = room.saturating_sub(header.len() + notes.len() + 1);

        let fewest_seats = count.min(FEWEST_SEATS);
        let mut dice = self.dice(table, &scene.dice, left.saturating_sub(fewest_seats + 1));
        if let Some(seat) = viewer.seat().filter(|_| info.has_secrets && !dice.is_empty()) {
            dice.insert(0, format!("{}'s dice:", table.players().name(seat)));
        }
        left = left.saturating_sub(dice.len());

        // Someone playing alone needs no report of the roll that they are looking at.
        let is_in_scene = |line: &Line| {
            let is_own_roll = count == 1 && !scene.dice.is_empty();
            scene.notes.contains(line) || is_own_roll && line.dice().eq(scene.dice.iter().copied())
        };
        let recent: Vec<_> =
            self.recent.iter().filter(|line| !is_in_scene(line)).cloned().collect();
        let mut recent = self.wrap_lines(table, &recent);
        let for_seats = left.saturating_sub(recent.len().min(3) + 1).max(fewest_seats);
        let seats = draw::scoreboard(table, viewer, for_seats.min(12), width);
        recent.drain(..recent.len().saturating_sub(left.saturating_sub(seats.len() + 1)));

        let middle = [dice, notes].concat();
        let blocks: Vec<_> =
            [seats, recent, middle].into_iter().filter(|b| !b.is_empty()).collect();
        [header, blocks.join(&String::new())].concat()
    }

    /// The dice as pictures if they fit, and else written out.
    fn dice(&self, table: &Table, dice: &[Die], room: usize) -> Vec<String> {
        self.look.picture(dice).filter(|rows| rows.len() <= room).unwrap_or_else(|| {
            let mut rows = self.wrap_lines(table, &[dice.to_vec().into()]);
            if rows.len() > room.max(2) {
                rows.truncate(room.max(2) - 1);
                rows.push(style(format!("({} dice in all)", dice.len())).dim().to_string());
            }
            rows
        })
    }

    /// Everyone's dice after a call, as pictures if they all fit on the screen.
    pub(super) fn showdown(&self, table: &Table) -> Vec<String> {
        let (lines, room) = (table.showdown(), terminal::size().0.saturating_sub(4));
        let caption = |line: &Line| {
            let words = line.spans().iter().filter(|span| !matches!(span, Span::Dice(_)));
            words.cloned().fold(Line::default(), Line::then).text(table.players())
        };
        let hands = lines.iter().take(room).filter(|line| line.dice().next().is_some());
        let column = hands.map(|line| measure_text_width(&caption(line))).fold(0, usize::max);
        let with_picture = |line: &Line| {
            let picture = self.look.picture(&line.dice().collect::<Vec<_>>()).unwrap_or_default();
            let beside = |(row, dice): (usize, &String)| {
                draw::pad(&if row == 2 { caption(line) } else { String::new() }, column) + dice
            };
            match picture.first().map(|top| column + measure_text_width(top) <= self.look.width()) {
                Some(true) => picture.iter().enumerate().map(beside).collect(),
                Some(false) => [vec![caption(line)], picture].concat(),
                None => self.wrap_lines(table, std::slice::from_ref(line)),
            }
        };
        let drawn: Vec<_> = lines.iter().flat_map(with_picture).take(room + 1).collect();
        if drawn.len() <= room { drawn } else { self.wrap_lines(table, lines) }
    }

    fn wrap_lines(&self, table: &Table, lines: &[Line]) -> Vec<String> {
        let width = self.look.width();
        lines
            .iter()
            .flat_map(|line| draw::wrap(&draw::line(line, table.players()), width))
            .collect()
    }
}
