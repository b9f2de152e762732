//! A list to pick from and a line to type on, in one prompt.

mod draw;
mod picker;
mod row;

use dice_core::{Choice, Die, Face, Hand};
use picker::Picker;
pub(super) use row::Answer;
use row::Row;

use crate::draw::{Look, Picking, pad, widest};
use crate::failure::Result;
use crate::terminal::keys::{self, Glance, Input, KeyCode};
use crate::terminal::{self, Caret, FullScreen};
use crate::ui::input_line::InputLine;
use crate::ui::menus::Item;

#[derive(Default)]
pub(super) struct Prompt {
    title: String,
    rows: Vec<Row>,
    cursor: Option<usize>,
    line: InputLine,
    /// With one, the rows are what can be done with the picked dice.
    picker: Option<Picker>,
    /// Whether the answer is typed, so that the rows are only extras and have no numbers.
    is_question: bool,
    /// A letter that picks a row at once.
    shortcut: Option<(char, usize)>,
    glance: Glance,
    esc_leaves: bool,
}

impl Prompt {
    pub(super) fn new(title: impl Into<String>) -> Self {
        Self { title: title.into(), cursor: Some(0), ..Self::default() }
    }

    pub(super) fn question(title: &str, suggestion: &str, extras: &[Item]) -> Self {
        let column = widest(extras.iter().map(|item| &item.label)) + 2;
        let rows = extras.iter().map(|item| Row::Option(pad(&item.label, column) + &item.detail));
        let line = InputLine::new(suggestion, true);
        Self { rows: rows.collect(), line, is_question: true, cursor: None, ..Self::new(title) }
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

    /// Adds a game's moves. A family starts on the face that is commonest in `dice`.
    pub(super) fn moves(mut self, choices: Vec<Choice>, dice: &[Die]) -> Self {
        self.picker = Picker::new(&choices, dice).filter(|_| self.rows.is_empty());
        self.rows.extend(choices.into_iter().map(|choice| Row::of(choice, dice)));
        self.pick_dice(|_| {});
        self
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

    /// Asks, under `messages` and whatever `above` draws in the rows that are left.
    pub(super) fn run(
        mut self,
        screen: &FullScreen,
        look: Look,
        messages: &[String],
        above: impl Fn(usize, Option<Picking>) -> Vec<String>,
    ) -> Result<Answer> {
        loop {
            let (line, column) = self.line.draw(look.width());
            let (before, after) = self.around_line(look);
            let before = [vec![String::new()], look.wrap_all(messages), before].concat();
            let room = terminal::size().0.saturating_sub(before.len() + 1 + after.len());
            let picking = self.picker.as_ref().map(|picker| picker.picture(self.typed_keep()));
            let before = [above(room, picking), before].concat();
            let caret = Caret { row: before.len(), column };
            screen.draw(&[before, vec![line], after].concat(), Some(caret))?;
            let input = keys::read()?;
            if input == Input::Key(KeyCode::Enter) && !self.glance.is_over() {
                continue;
            }
            self.glance = Glance::default();
            if let Some(answer) = self.take(&input) {
                return Ok(answer);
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
            Input::Key(key @ (KeyCode::Left | KeyCode::Right)) if is_idle && !self.is_question => {
                self.pick_dice(|picker| picker.step(key == KeyCode::Right));
                self.rows.get_mut(self.cursor?)?.step(key == KeyCode::Right);
            }
            Input::Key(KeyCode::Char(' ')) if is_idle && !self.is_question => {
                self.pick_dice(Picker::toggle);
                return self.rows.first().filter(|_| self.cursor.is_none()).map(|r| r.answer(0));
            }
            Input::Key(KeyCode::Char(typed))
                if let Some((letter, row)) = self.shortcut
                    && is_idle
                    && typed.eq_ignore_ascii_case(&letter) =>
            {
                return Some(Answer::Option(row));
            }
            Input::Other => {}
            _ => {
                self.line.edit(input);
                self.cursor = self.cursor.filter(|_| !self.is_question);
            }
        }
        None
    }

    fn move_cursor(&mut self, down: bool) {
        let Some(last) = self.rows.len().checked_sub(1) else { return };
        let next = match self.cursor {
            Some(at) if down => Some(at + 1).filter(|&next| next <= last),
            Some(at) => at.checked_sub(1),
            None => Some(if down { 0 } else { last }),
        };
        if self.is_question {
            // Past either end of the extras is the line again.
            self.cursor = next;
        } else {
            self.cursor = next.or(Some(if down { 0 } else { last }));
            self.line = InputLine::default();
        }
    }

    /// Changes the picked dice, if there are any to pick, and the rows with them.
    fn pick_dice(&mut self, change: impl FnOnce(&mut Picker)) {
        let Some(picker) = &mut self.picker else { return };
        change(picker);
        let rows: Vec<_> = picker.moves().into_iter().map(Row::Move).collect();
        if rows.len() != self.rows.len() {
            self.cursor = Some(0);
        }
        self.rows = rows;
    }

    fn submit(&self) -> Option<Answer> {
        let typed = self.line.text();
        if self.is_question {
            return Some(self.cursor.map_or(Answer::Text(typed), Answer::Option));
        } else if typed.is_empty() {
            return self.cursor.and_then(|at| Some(self.rows.get(at)?.answer(at)));
        }
        Some(match self.typed_row().map(|at| (at, &self.rows[at])) {
            // A lone 1 is likelier half a typed bid than consent to the one on show.
            Some((_, Row::Family { choice, .. })) => Answer::Text(choice.text.clone()),
            Some((at, row)) => row.answer(at),
            None => Answer::Text(typed),
        })
    }

    fn typed_number(&self) -> Option<usize> {
        self.line.text().parse::<usize>().ok()?.checked_sub(1)
    }

    /// The row that the typed text stands for: by its number, or as the move after a keep.
    fn typed_row(&self) -> Option<usize> {
        let Some(picker) = &self.picker else {
            return self.typed_number().filter(|&at| at < self.rows.len());
        };
        let typed = self.line.text().to_lowercase();
        picker.keep()?.then.iter().position(|next| next.text.starts_with(&typed))
    }

    /// The keep whose faces have been typed.
    fn typed_keep(&self) -> Option<&Choice> {
        let typed = self.line.text().replace(' ', "");
        let faces = typed.chars().map(|digit| Face::new(digit.to_digit(10)?));
        let dice = faces.collect::<Option<Hand>>().filter(|dice| !dice.is_empty())?;
        self.picker.as_ref()?.keeps.iter().find(|keep| keep.dice == Some(dice))
    }
}
