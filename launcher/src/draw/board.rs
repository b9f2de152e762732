//! The picture of the table, fitted to the room there is.

use console::{measure_text_width, style};
use dice_core::{Audience, Cell, Die, Line, Scene, Sheet, Span, Table};

use super::text::{beside, dim, line, pad, widest, without_dice, wrap};
use super::{Look, Scoreboard, sheet};

/// The rows of the scoreboard that come before what just happened, and the most that it has.
const FEWEST_SEATS: usize = 3;
const MOST_SEATS: usize = 12;

/// The fewest columns in which sentences are set beside a sheet.
const NARROWEST_PANEL: usize = 20;

/// A game as one viewer sees it.
pub(crate) struct Board<'a> {
    pub(crate) table: &'a Table,
    pub(crate) viewer: Audience,
    /// What has just happened, oldest first.
    pub(crate) recent: &'a [Line],
    /// The numbers of the first seats' colours.
    pub(crate) colours: &'a [usize],
    pub(crate) pointer: Pointer,
}

/// What a player is picking.
#[derive(Default)]
pub(crate) struct Pointer {
    /// The dice on the table, with those that are picked as the marked ones.
    pub(crate) dice: Option<Vec<Die>>,
    /// The place of the die that is pointed at.
    pub(crate) die: Option<usize>,
    /// The choice of the sheet's cell that is pointed at.
    pub(crate) cell: Option<String>,
}

impl<'a> Board<'a> {
    pub(crate) fn new(table: &'a Table, viewer: Audience, recent: &'a [Line]) -> Self {
        Self { table, viewer, recent, colours: &[], pointer: Pointer::default() }
    }

    /// At most `room` rows.
    pub(crate) fn rows(&self, look: Look, room: usize) -> Vec<String> {
        let scene = self.table.scene(self.viewer);
        let card = scene.sheet.as_ref().filter(|_| self.table.players().count() > 1);
        let card = card.map(|sheet| format!("{}'s card", self.table.players().name(sheet.owner)));
        let heading = Vec::from_iter([scene.heading.clone()].into_iter().chain(card));
        let header =
            look.header(self.table.rulebook().title(), &heading.join(look.symbol(" · ", " - ")));
        let room = room.saturating_sub(header.len());
        let body = match &scene.sheet {
            Some(sheet) => self.around_sheet(look, &scene, sheet, room),
            None => self.story(look, &scene, true, look.width(), room),
        };
        [header, body].concat()
    }

    /// The same with a blank row under it, which only a sheet can't always spare.
    pub(crate) fn rows_and_gap(&self, look: Look, room: usize) -> Vec<String> {
        let has_sheet = self.table.scene(self.viewer).sheet.is_some();
        let mut rows = self.rows(look, room.saturating_sub((!has_sheet).into()));
        rows.extend((rows.len() < room).then(String::new));
        rows
    }

    /// The title, and under it the latest showdown.
    pub(crate) fn after_call(&self, look: Look, room: usize) -> Vec<String> {
        let header = look.header(self.table.rulebook().title(), "");
        let showdown = showdown(self.table, look, room.saturating_sub(header.len()));
        [header, showdown].concat()
    }

    /// The sheet and the dice, and all else beside them. In a narrow window it goes below.
    fn around_sheet(&self, look: Look, scene: &Scene, card: &Sheet, room: usize) -> Vec<String> {
        let mark = |cell: &Cell| match cell.choice.is_some() && cell.choice == self.pointer.cell {
            true => format!("{} ", style(look.symbol("❯", ">")).cyan().bold()),
            false => "  ".into(),
        };
        let sheet = sheet(card, look.width(), mark);
        let Some(left) = room.checked_sub(sheet.len() + 1) else {
            return self.story(look, scene, true, look.width(), room);
        };
        let is_over = self.table.turn().is_none();
        let dice = if is_over { vec![] } else { self.dice(look, &scene.dice, left + 1) };
        // The panel stays where it is, whether or not there are dice under the sheet.
        let column = widest(sheet.iter().chain(&dice)).max(look.width() * 5 / 8);
        match look.width().saturating_sub(column + 2) {
            width if width >= NARROWEST_PANEL => {
                let left: Vec<_> = sheet.iter().chain(&dice).map(|row| pad(row, column)).collect();
                let height = if is_over { room } else { room.min(sheet.len() + 6) };
                let panel = self.story(look, scene, false, width, height);
                beside(&left, &panel, 2)
            }
            _ if is_over => self.story(look, scene, true, look.width(), room),
            _ => [sheet, self.story(look, scene, true, look.width(), left + 1)].concat(),
        }
    }

    /// The seats, what just happened, perhaps the dice, and the notes. When room is tight, the notes
    /// come first, then the dice, the seats and what happened. At the end the seats come before all.
    fn story(
        &self,
        look: Look,
        scene: &Scene,
        has_dice: bool,
        width: usize,
        room: usize,
    ) -> Vec<String> {
        let (table, count) = (self.table, self.table.players().count());
        let for_standings = if table.turn().is_none() { count.min(room) } else { 0 };
        let mut notes = wrap_lines(table, width, &scene.notes);
        notes.truncate(room.saturating_sub(for_standings.max(if has_dice { 2 } else { 1 })));

        let has_owner = table.rulebook().info().has_secrets && has_dice && !scene.dice.is_empty();
        let owner = self.viewer.seat().filter(|_| has_owner);
        let owner = Vec::from_iter(owner.map(|s| format!("{}'s dice:", table.players().name(s))));
        let for_dice =
            room.saturating_sub(notes.len() + owner.len() + for_standings.max(count.min(2)));
        let dice = match has_dice && (for_dice > 1 || for_standings == 0) {
            true => [owner, self.dice(look, &scene.dice, for_dice)].concat(),
            false => Vec::new(),
        };
        let left = room.saturating_sub(notes.len() + dice.len());

        let mut recent = wrap_lines(table, width, &self.news(scene));
        let for_seats = left.saturating_sub(recent.len().min(3) + 2).max(left.min(FEWEST_SEATS));
        let scoreboard = Scoreboard { table, viewer: self.viewer, colours: self.colours };
        let seats = scoreboard.rows(for_seats.min(MOST_SEATS).max(for_standings), width);
        recent.drain(..recent.len().saturating_sub(left.saturating_sub(seats.len() + 2)));

        let gap = Vec::from_iter((left > seats.len()).then(String::new));
        let blocks = [seats, recent, [dice, notes].concat()];
        Vec::from_iter(blocks.into_iter().filter(|block| !block.is_empty())).join(&gap[..])
    }

    /// What has just happened, less what the scene shows anyway.
    fn news(&self, scene: &Scene) -> Vec<Line> {
        let faces = |dice: &mut dyn Iterator<Item = Die>| {
            let mut faces: Vec<_> = dice.map(|die| die.face()).collect();
            faces.sort();
            faces
        };
        let on_table = faces(&mut scene.dice.iter().copied());
        let told = |line: &Line| {
            let is_drawn = !on_table.is_empty() && faces(&mut line.dice()) == on_table;
            // The player on turn needs no report of the roll that they are looking at.
            let only_rolls = matches!(line.spans(),
                [Span::Name(seat), _, Span::Dice(_)] if Some(*seat) == self.table.turn());
            match is_drawn {
                _ if scene.notes.contains(line) => None,
                true if only_rolls || self.table.players().count() == 1 => None,
                true => Some(without_dice(line)),
                false => Some(line.clone()),
            }
        };
        self.recent.iter().filter_map(told).collect()
    }

    /// The dice as pictures if they fit, and else written out.
    fn dice(&self, look: Look, dice: &[Die], room: usize) -> Vec<String> {
        let Pointer { dice: picked, die, .. } = &self.pointer;
        let dice = picked.as_deref().unwrap_or(dice);
        let for_dice = room.saturating_sub(picked.iter().count());
        let picture = look.picture(dice).filter(|rows| rows.len() <= for_dice);
        let mut rows = picture.unwrap_or_else(|| {
            let mut rows = wrap_lines(self.table, look.width(), &[dice.to_vec().into()]);
            if rows.len() > room.max(2) {
                rows.truncate(room.max(2) - 1);
                rows.push(dim(&format!("({} dice in all)", dice.len())));
            }
            rows
        });
        if let (Some(_), Some(top)) = (picked, rows.first()) {
            let each = (measure_text_width(top) + 1) / dice.len();
            let arrow = style(look.symbol("▲", "^")).cyan().bold();
            let pointer = |at| format!("{}{arrow}", " ".repeat(at * each + (each - 1) / 2));
            rows.push(die.map(pointer).unwrap_or_default());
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
            None => wrap_lines(table, look.width(), std::slice::from_ref(line)),
        }
    };
    let drawn: Vec<_> = lines.iter().flat_map(with_picture).take(room + 1).collect();
    if drawn.len() <= room { drawn } else { wrap_lines(table, look.width(), lines) }
}

fn wrap_lines(table: &Table, width: usize, lines: &[Line]) -> Vec<String> {
    lines.iter().flat_map(|each| wrap(&line(each, table.players()), width)).collect()
}
