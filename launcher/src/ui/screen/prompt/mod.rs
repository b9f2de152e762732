//! The prompt of a game in play: a list to pick from and a line to type on.

mod draw;
mod picker;
mod row;

use dice_core::{Choice, Face, Hand, Scene};
use picker::Picker;
pub(super) use row::Answer;
use row::Row;

use crate::draw::{Look, Pointer};
use crate::failure::Result;
use crate::terminal::keys::{self, Glance, Input, KeyCode};
use crate::terminal::{self, Caret, FullScreen};
use crate::ui::input_line::InputLine;
use crate::ui::menus::Item;

#[derive(Default)]
pub(super) struct Prompt {
    title: String,
    /// With a picker, the first of them are what can be done with the picked dice.
    rows: Vec<Row>,
    cursor: Option<usize>,
    line: InputLine,
    picker: Option<Picker>,
    /// A letter that picks a row at once.
    shortcut: Option<(char, usize)>,
    /// What Tab shows, if anything.
    more: Option<&'static str>,
    glance: Glance,
    esc_leaves: bool,
}

impl Prompt {
    pub(super) fn new(title: impl Into<String>) -> Self {
        Self { title: title.into(), cursor: Some(0), ..Self::default() }
    }

    pub(super) fn option(mut self, label: impl Into<String>) -> Self {
        self.rows.push(Row::Option(label.into()));
        self
    }

    /// Adds a menu's item as an option.
    pub(super) fn item(mut self, item: &Item) -> Self {
        self.shortcut = item.shortcut.map(|letter| (letter, self.rows.len())).or(self.shortcut);
        match item.shortcut.map_or(item.detail.clone(), |letter| format!("press {letter}")) {
            detail if detail.is_empty() => self.option(&item.label),
            detail => self.option(format!("{} ({detail})", item.label)),
        }
    }

    /// Adds a game's moves: those that keep dice, any others, and the cells of the scene's sheet.
    pub(super) fn moves(mut self, mut choices: Vec<Choice>, scene: &Scene) -> Self {
        self.picker = Picker::new(&choices, scene).filter(|_| self.rows.is_empty());
        if let Some(picker) = &self.picker {
            self.rows = picker.rows();
            choices.retain(|choice| choice.dice.is_none());
        }
        let usual = choices.first().filter(|_| self.rows.is_empty()).map(|it| it.text.clone());
        let mut cells = Vec::new();
        for (section, cell) in scene.sheet.iter().flat_map(|it| it.sections.iter().enumerate()) {
            for cell in cell {
                let choice =
                    choices.extract_if(.., |it| Some(&it.text) == cell.choice.as_ref()).next();
                cells.extend(choice.map(|choice| Row::Cell {
                    choice,
                    cell: cell.clone(),
                    section,
                }));
            }
        }
        self.rows
            .extend(choices.into_iter().map(|choice| Row::of(choice, &scene.dice)).chain(cells));
        match usual.filter(|_| self.has_sheet()) {
            Some(usual) => self.point_at(&usual),
            None => self,
        }
    }

    /// Puts the cursor on the move that is typed as `mv`. If no row is spelt so, Enter does nothing.
    pub(super) fn point_at(mut self, mv: &str) -> Self {
        self.pick_dice(|picker| picker.turn_to(mv));
        let row = self.rows.iter_mut().position(|row| row.turn_to(mv));
        // Among dice to pick, Space is taken, so there the cursor always has a row.
        Self { cursor: row.or(self.picker.as_ref().map(|_| 0)), ..self }
    }

    /// Starts with no row picked, so that Enter does nothing, however late a doubled one arrives.
    /// Space takes the first row.
    pub(super) fn deliberate(self) -> Self {
        Self { cursor: None, ..self }
    }

    /// Ignores the second half of a doubled Enter.
    pub(super) fn guarded(self) -> Self {
        Self { glance: Glance::after_key(), ..self }
    }

    /// Says whether Esc leaves the game, where it would go back a step.
    pub(super) fn leaving(self, esc_leaves: bool) -> Self {
        Self { esc_leaves, ..self }
    }

    /// Names what Tab shows.
    pub(super) fn with_more(self, more: Option<&'static str>) -> Self {
        Self { more, ..self }
    }

    /// Asks, under `messages` and whatever `above` draws in the rows that are left. `None` for Tab,
    /// after which it can be run again as it stands.
    pub(super) fn run(
        &mut self,
        screen: &FullScreen,
        look: Look,
        messages: &[String],
        above: impl Fn(usize, Pointer) -> Vec<String>,
    ) -> Result<Option<Answer>> {
        loop {
            let (line, column) = self.line.draw(look.width());
            let (before, after) = self.around_line(look);
            let before = [look.wrap_all(messages), before].concat();
            let room = terminal::size().0.saturating_sub(before.len() + 1 + after.len());
            let before = [above(room, self.pointer()), before].concat();
            let caret = Caret { row: before.len(), column };
            screen.draw(&[before, vec![line], after].concat(), Some(caret))?;
            let input = keys::read()?;
            if input == Input::Key(KeyCode::Enter) && !self.glance.is_over() {
                continue;
            }
            self.glance = Glance::default();
            if input == Input::Key(KeyCode::Tab) && self.more.is_some() {
                return Ok(None);
            } else if let Some(answer) = self.take(&input) {
                return Ok(Some(answer));
            }
        }
    }

    fn take(&mut self, input: &Input) -> Option<Answer> {
        let is_idle = !self.line.is_typed_on();
        match *input {
            Input::Key(KeyCode::Enter) => return self.submit(),
            Input::Key(KeyCode::Esc) if is_idle => return Some(Answer::Back),
            Input::Key(KeyCode::Down | KeyCode::Tab) => self.move_cursor(true),
            Input::Key(KeyCode::Up | KeyCode::BackTab) => self.move_cursor(false),
            Input::Key(key @ (KeyCode::Left | KeyCode::Right)) if is_idle => {
                self.move_sideways(key == KeyCode::Right);
            }
            Input::Key(KeyCode::Char(' ')) if is_idle && self.picker.is_some() => {
                self.pick_dice(Picker::toggle);
            }
            Input::Key(KeyCode::Char(' ')) if is_idle => {
                return self.rows.first().filter(|_| self.cursor.is_none())?.answer(0);
            }
            Input::Key(KeyCode::Char(typed))
                if let Some((letter, row)) = self.shortcut
                    && is_idle
                    && typed.eq_ignore_ascii_case(&letter) =>
            {
                return Some(Answer::Option(row));
            }
            _ => self.line.edit(input),
        }
        None
    }

    fn move_cursor(&mut self, down: bool) {
        let Some(last) = self.rows.len().checked_sub(1) else { return };
        let next = match self.cursor {
            Some(at) if down => Some(at + 1).filter(|&next| next <= last),
            at => at.and_then(|at| at.checked_sub(1)),
        };
        self.cursor = next.or(Some(if down { 0 } else { last }));
        self.line = InputLine::default();
    }

    /// Goes to the sheet's other section, to the next die, or to a family's next member.
    fn move_sideways(&mut self, right: bool) -> Option<()> {
        let at = self.cursor?;
        if let Some(section) = self.rows.get(at)?.section() {
            let of = |is_own: bool| {
                let is_it = |&row: &usize| {
                    self.rows[row].section().is_some_and(|it| (it == section) == is_own)
                };
                Vec::from_iter((0..self.rows.len()).filter(is_it))
            };
            let (height, beside) = (at - of(true)[0], of(false));
            self.cursor = Some(*beside.get(height).or(beside.last())?);
        } else if let Some(picker) = &mut self.picker {
            picker.step(right);
        } else {
            self.rows[at].step(right);
        }
        Some(())
    }

    /// Changes the picked dice, if there are any to pick, and their rows with them.
    fn pick_dice(&mut self, change: impl FnOnce(&mut Picker)) {
        let Some(picker) = &mut self.picker else { return };
        let before = picker.rows().len();
        change(picker);
        let rows = picker.rows();
        self.cursor = self.cursor.filter(|&at| at < before && rows.len() == before).or(Some(0));
        self.rows.splice(..before, rows);
    }

    fn submit(&self) -> Option<Answer> {
        let typed = self.line.text();
        if typed.is_empty() {
            return self.rows.get(self.cursor?)?.answer(self.cursor?);
        }
        match self.typed_row().map(|at| (at, &self.rows[at])) {
            // A lone 1 is likelier half a typed bid than consent to the one on show.
            Some((_, Row::Family { choice, .. })) => Some(Answer::Text(choice.text.clone())),
            Some((at, row)) => row.answer(at),
            None => Some(Answer::Text(typed)),
        }
    }

    fn has_sheet(&self) -> bool {
        self.rows.iter().any(|row| row.section().is_some())
    }

    /// Beside dice to pick or a sheet, a digit is a face.
    fn has_numbers(&self) -> bool {
        self.picker.is_none() && !self.has_sheet()
    }

    /// The row that Enter would take.
    fn marked_row(&self) -> Option<usize> {
        if self.line.is_typed_on() { self.typed_row() } else { self.cursor }
    }

    /// The row that the typed text stands for: by its number, by a cell's name, or as the move
    /// after a keep.
    fn typed_row(&self) -> Option<usize> {
        let typed = self.line.text().to_lowercase();
        if self.has_numbers() {
            return typed.parse::<usize>().ok()?.checked_sub(1).filter(|&at| at < self.rows.len());
        }
        let after_keep =
            || self.picker.as_ref()?.keep()?.then.iter().position(|it| it.text.starts_with(&typed));
        self.rows.iter().position(|row| row.is_cell_called(&typed)).or_else(after_keep)
    }

    /// The keep whose faces have been typed.
    fn typed_keep(&self) -> Option<&Choice> {
        let typed = self.line.text().replace(' ', "");
        let faces = typed.chars().map(|digit| Face::new(digit.to_digit(10)?));
        let dice = faces.collect::<Option<Hand>>().filter(|dice| !dice.is_empty())?;
        self.picker.as_ref()?.keep_of(dice)
    }

    /// What the picture of the table is to mark.
    fn pointer(&self) -> Pointer {
        let cell = match self.marked_row().and_then(|at| self.rows.get(at)) {
            Some(Row::Cell { choice, .. }) => Some(choice.text.clone()),
            _ => None,
        };
        let dice = self.picker.as_ref().map(|picker| picker.picture(self.typed_keep()));
        let die = self.picker.as_ref().filter(|_| cell.is_none() && !self.line.is_typed_on());
        Pointer { dice, die: die.map(Picker::cursor), cell }
    }
}
