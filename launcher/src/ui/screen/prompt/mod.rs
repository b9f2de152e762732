//! A list to pick from and a line to type on, in one prompt.
//!
//! dialoguer's `Select` can't take typed moves, and its `Input` has no Esc and miscounts wide
//! characters, so this reads keys itself.

mod row;

use console::{Key, measure_text_width, style};
use dice_core::{Choice, Die};
use row::Row;

use super::keys;
use crate::draw::{self, Look};
use crate::failure::Result;
use crate::terminal::{self, AlternateScreen};

const LONGEST_TEXT: usize = 200;
/// The most rows of the list on the screen at once.
const WINDOW: usize = 5;

pub(super) struct Prompt {
    title: String,
    rows: Vec<Row>,
    cursor: Option<usize>,
    typed: String,
    /// Whether `typed` is a suggestion, which the first key replaces.
    is_suggestion: bool,
}

pub(super) enum Answer {
    /// An [option](Prompt::option), by its place in the list.
    Option(usize),
    /// A move or a command, picked or typed.
    Text(String),
    Back,
}

impl Prompt {
    pub(super) fn new(title: impl Into<String>) -> Self {
        let (title, typed) = (title.into(), String::new());
        Self { title, rows: Vec::new(), cursor: Some(0), typed, is_suggestion: false }
    }

    pub(super) fn option(mut self, label: impl Into<String>) -> Self {
        self.rows.push(Row::Option(label.into()));
        self
    }

    /// Adds a row that stands for typing `text`.
    pub(super) fn command(mut self, text: &str, label: &str) -> Self {
        self.rows.push(Row::Move(Choice::new(text, label)));
        self
    }

    /// Adds a game's moves. A family starts on the face that is commonest in `hand`.
    pub(super) fn moves(mut self, choices: Vec<Choice>, hand: &[Die]) -> Self {
        self.rows.extend(choices.into_iter().map(|choice| Row::of(choice, hand)));
        self
    }

    /// Puts the cursor on the move that is typed as `mv`.
    pub(super) fn point_at(mut self, mv: &str) -> Self {
        self.cursor = self.rows.iter_mut().position(|row| row.turn_to(mv)).or(self.cursor);
        self
    }

    pub(super) fn suggest(self, text: &str) -> Self {
        Self { typed: text.to_owned(), is_suggestion: true, ..self }
    }

    /// Starts with no row picked, so that Enter does nothing, however late a doubled one arrives.
    /// Space takes the first row.
    pub(super) fn deliberate(self) -> Self {
        Self { cursor: None, ..self }
    }

    /// Asks, under `messages` and whatever `above` draws in the rows that are left.
    pub(super) fn run(
        mut self,
        screen: &AlternateScreen,
        look: Look,
        messages: &[String],
        above: impl Fn(usize) -> Vec<String>,
    ) -> Result<Answer> {
        loop {
            let own = [&[String::new()], messages, &self.draw(look)].concat();
            let help = draw::wrap(&style(self.help(look)).dim().to_string(), look.width());
            let rows =
                [above(terminal::size().0.saturating_sub(own.len() + help.len())), own].concat();
            let caret = rows.len() - 1;
            screen.draw(&[rows, help].concat(), Some(caret))?;
            if let Some(answer) = self.press(keys::read()?) {
                return Ok(answer);
            }
        }
    }

    fn press(&mut self, key: Key) -> Option<Answer> {
        let count = self.rows.len();
        match key {
            Key::Enter => return self.submit(),
            Key::Escape if self.typed.is_empty() || self.is_suggestion => {
                return Some(Answer::Back);
            }
            Key::Char(' ') if self.typed.is_empty() => {
                return self
                    .rows
                    .first()
                    .filter(|_| self.cursor.is_none())
                    .map(|row| row.answer(0));
            }
            Key::Escape | Key::Char('\x15') => self.typed.clear(),
            Key::Backspace => drop(self.typed.pop()),
            Key::Char(c) if !c.is_control() => {
                if self.is_suggestion {
                    self.typed.clear();
                }
                self.typed.extend((self.typed.len() < LONGEST_TEXT).then_some(c));
            }
            Key::ArrowDown | Key::Tab if count > 0 => {
                self.cursor = Some(self.cursor.map_or(0, |at| (at + 1) % count));
                self.typed.clear();
            }
            Key::ArrowUp | Key::BackTab if count > 0 => {
                self.cursor = Some((self.cursor.unwrap_or(0) + count - 1) % count);
                self.typed.clear();
            }
            Key::ArrowLeft | Key::ArrowRight => {
                self.rows.get_mut(self.cursor?)?.step(key == Key::ArrowRight);
            }
            _ => return None,
        }
        self.is_suggestion = false;
        None
    }

    fn submit(&self) -> Option<Answer> {
        let typed = self.typed.trim();
        if typed.is_empty() && (self.cursor.is_none() || !self.rows.is_empty()) {
            return self.cursor.map(|at| self.rows[at].answer(at));
        }
        Some(match self.numbered().map(|at| (at, &self.rows[at])) {
            // A lone 1 is likelier half a typed bid than consent to the one on show.
            Some((_, Row::Family { choice, .. })) => Answer::Text(choice.text.clone()),
            Some((at, row)) => row.answer(at),
            None => Answer::Text(typed.to_owned()),
        })
    }

    /// The row whose number has been typed.
    fn numbered(&self) -> Option<usize> {
        self.typed.trim().parse::<usize>().ok()?.checked_sub(1).filter(|&at| at < self.rows.len())
    }

    fn draw(&self, look: Look) -> Vec<String> {
        let mut rows = draw::wrap(&style(&self.title).bold().to_string(), look.width());
        // The mark is on what Enter would do, so that a lone digit holds no surprise.
        let picked = if self.typed.is_empty() { self.cursor } else { self.numbered() };
        let first = (picked.or(self.cursor).unwrap_or(0) + 1).saturating_sub(WINDOW);
        for (at, row) in self.rows.iter().enumerate().skip(first).take(WINDOW) {
            let text = format!("{} {}", at + 1, row.label(look));
            rows.push(match picked == Some(at) {
                true => {
                    style(format!("{} {text}", look.symbol("❯", ">"))).cyan().bold().to_string()
                }
                false => format!("  {text}"),
            });
        }
        if let more @ 1.. = self.rows.len().saturating_sub(first + WINDOW) {
            rows.push(style(format!("  and {more} more below")).dim().to_string());
        }
        let mut tail = self.typed.chars();
        while measure_text_width(tail.as_str()) + 3 > look.width() {
            tail.next();
        }
        let typed = dice_core::words::printable(tail.as_str());
        let typed = if self.is_suggestion { style(typed).underlined().to_string() } else { typed };
        rows.push(format!("{} {typed}", style(":").cyan()));
        rows
    }

    fn help(&self, look: Look) -> String {
        let picked = self.cursor.and_then(|at| self.rows.get(at));
        let (up_down, left_right) = (look.symbol("↑↓", "Up/Down"), look.symbol("←→", "Left/Right"));
        let commands = "hint, rules, help or quit";
        match picked {
            None if self.rows.is_empty() => "Type, then Enter. Esc goes back.".into(),
            None => "Space for 1, or a number and Enter. Esc goes back.".into(),
            Some(Row::Family { choice, .. }) => {
                let verb = &choice.text;
                format!("Type your {verb}, like 3 5, or {left_right} and Enter. Also {commands}.")
            }
            Some(Row::Move(_)) => format!("{up_down} and Enter, or type a move, {commands}."),
            Some(Row::Option(_)) => format!("{up_down} and Enter. Esc goes back."),
        }
    }
}
