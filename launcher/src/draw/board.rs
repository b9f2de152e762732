//! The picture of the table, fitted to the room there is.

use console::{measure_text_width, style};
use dice_core::{Audience, Die, Line, Span, Table};

use super::Look;
use super::text::{dim, line, pad, scoreboard, widest, wrap};

/// The rows of the scoreboard that come before what just happened.
const FEWEST_SEATS: usize = 3;

/// A game as one viewer sees it.
pub(crate) struct Board<'a> {
    pub(crate) table: &'a Table,
    pub(crate) viewer: Audience,
    /// What has just happened, oldest first.
    pub(crate) recent: &'a [Line],
    pub(crate) picking: Option<Picking>,
}

/// The dice on the table while some are being picked, which are the marked ones.
pub(crate) struct Picking {
    pub(crate) dice: Vec<Die>,
    pub(crate) cursor: Option<usize>,
}

impl Board<'_> {
    /// At most `room` rows. When that is tight, the notes come first, then the dice, the seats and
    /// what just happened.
    pub(crate) fn rows(&self, look: Look, room: usize) -> Vec<String> {
        let (table, scene) = (self.table, self.table.scene(self.viewer));
        let (info, count) = (table.rulebook().info(), table.players().count());
        let header = look.header(info.title, &scene.heading);
        let mut notes = wrap_lines(table, look, &scene.notes);
        notes.truncate(room.saturating_sub(header.len() + 2));

        let owner = self.viewer.seat().filter(|_| info.has_secrets && !scene.dice.is_empty());
        let owner = Vec::from_iter(owner.map(|s| format!("{}'s dice:", table.players().name(s))));
        let left = room.saturating_sub(header.len() + owner.len() + notes.len());
        let dice = self.dice(look, &scene.dice, left.saturating_sub(count.min(2)));
        let left = left.saturating_sub(dice.len());

        // The player on turn needs no report of the roll that they are looking at.
        let is_in_scene = |line: &Line| {
            let only_rolls = matches!(line.spans(),
                [Span::Name(seat), _, Span::Dice(_)] if Some(*seat) == table.turn());
            let is_on_table = |die: Die| die.marked(false);
            let same_dice =
                line.dice().map(is_on_table).eq(scene.dice.iter().copied().map(is_on_table));
            scene.notes.contains(line)
                || (count == 1 || only_rolls) && !scene.dice.is_empty() && same_dice
        };
        let recent: Vec<_> =
            self.recent.iter().filter(|line| !is_in_scene(line)).cloned().collect();
        let mut recent = wrap_lines(table, look, &recent);
        let for_seats = left.saturating_sub(recent.len().min(3) + 2).max(left.min(FEWEST_SEATS));
        let seats = scoreboard(table, self.viewer, for_seats.min(12), look.width());
        recent.drain(..recent.len().saturating_sub(left.saturating_sub(seats.len() + 2)));

        let gap = Vec::from_iter((left > seats.len()).then(String::new));
        let blocks = [seats, recent, [owner, dice, notes].concat()];
        let blocks: Vec<_> = blocks.into_iter().filter(|block| !block.is_empty()).collect();
        [header, blocks.join(&gap[..])].concat()
    }

    /// The title, and under it the latest showdown.
    pub(crate) fn after_call(&self, look: Look, room: usize) -> Vec<String> {
        let header = look.header(self.table.rulebook().info().title, "");
        let showdown = showdown(self.table, look, room.saturating_sub(header.len()));
        [header, showdown].concat()
    }

    /// The dice as pictures if they fit, and else written out.
    fn dice(&self, look: Look, dice: &[Die], room: usize) -> Vec<String> {
        let dice = self.picking.as_ref().map_or(dice, |picking| &picking.dice);
        let for_dice = room.saturating_sub(self.picking.iter().count());
        let picture = look.picture(dice).filter(|rows| rows.len() <= for_dice);
        let mut rows = picture.unwrap_or_else(|| {
            let mut rows = wrap_lines(self.table, look, &[dice.to_vec().into()]);
            if rows.len() > room.max(2) {
                rows.truncate(room.max(2) - 1);
                rows.push(dim(&format!("({} dice in all)", dice.len())));
            }
            rows
        });
        if let (Some(picking), Some(top)) = (&self.picking, rows.first()) {
            let each = (measure_text_width(top) + 1) / dice.len();
            let arrow = style(look.symbol("▲", "^")).cyan().bold();
            let pointer = |at| format!("{}{arrow}", " ".repeat(at * each + (each - 1) / 2));
            rows.push(picking.cursor.map(pointer).unwrap_or_default());
        }
        rows
    }
}

/// Everyone's dice after a call, as pictures if they all fit in `room` rows.
pub(crate) fn showdown(table: &Table, look: Look, room: usize) -> Vec<String> {
    let lines = table.showdown();
    let caption = |line: &Line| {
        let words = line.spans().iter().filter(|span| !matches!(span, Span::Dice(_)));
        words.cloned().fold(Line::default(), Line::then).text(table.players())
    };
    let hands = lines.iter().take(room).filter(|line| line.dice().next().is_some());
    let column = widest(hands.map(caption));
    let with_picture = |line: &Line| {
        let picture = look.picture(&line.dice().collect::<Vec<_>>()).unwrap_or_default();
        let beside = |(row, dice): (usize, &String)| {
            pad(&if row == 2 { caption(line) } else { String::new() }, column) + dice
        };
        match picture.first().map(|top| column + measure_text_width(top) <= look.width()) {
            Some(true) => picture.iter().enumerate().map(beside).collect(),
            Some(false) => [vec![caption(line)], picture].concat(),
            None => wrap_lines(table, look, std::slice::from_ref(line)),
        }
    };
    let drawn: Vec<_> = lines.iter().flat_map(with_picture).take(room + 1).collect();
    if drawn.len() <= room { drawn } else { wrap_lines(table, look, lines) }
}

fn wrap_lines(table: &Table, look: Look, lines: &[Line]) -> Vec<String> {
    let width = look.width();
    lines.iter().flat_map(|each| wrap(&line(each, table.players()), width)).collect()
}
