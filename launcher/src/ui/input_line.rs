//! The line that is being typed.

use console::{measure_text_width, style};
use dice_core::words;

use crate::terminal::keys::{Input, KeyCode};

/// The most bytes on the line: room for hundreds of names.
const LONGEST: usize = 10_000;

#[derive(Default)]
pub(super) struct InputLine {
    /// The text on either side of the caret.
    before: String,
    after: String,
}

impl InputLine {
    pub(super) fn text(&self) -> String {
        format!("{}{}", self.before, self.after).trim().to_owned()
    }

    /// Whether the line holds anything that a person put there.
    pub(super) fn is_typed_on(&self) -> bool {
        !(self.before.is_empty() && self.after.is_empty())
    }

    pub(super) fn edit(&mut self, input: &Input) {
        match input {
            Input::Key(KeyCode::Char(character)) => self.insert(&character.to_string()),
            Input::Paste(text) => {
                self.insert(&text.split_whitespace().collect::<Vec<_>>().join(" "));
            }
            Input::Key(KeyCode::Backspace) => drop(self.before.pop()),
            Input::Key(KeyCode::Delete) => drop(self.take_next()),
            Input::Key(KeyCode::Left) => {
                self.after.insert_str(0, &String::from_iter(self.before.pop()));
            }
            Input::Key(KeyCode::Right) => {
                let next = self.take_next();
                self.before.extend(next);
            }
            Input::Key(KeyCode::Home) | Input::Control('a') => {
                self.after.insert_str(0, &std::mem::take(&mut self.before));
            }
            Input::Key(KeyCode::End) | Input::Control('e') => {
                self.before += &std::mem::take(&mut self.after);
            }
            Input::Control('w') => {
                let kept = self.before.trim_end().trim_end_matches(|c| c != ' ').len();
                self.before.truncate(kept);
            }
            Input::Key(KeyCode::Esc) | Input::Control('u') => *self = Self::default(),
            _ => {}
        }
    }

    fn insert(&mut self, text: &str) {
        let room = LONGEST.saturating_sub(self.before.len() + self.after.len());
        self.before += &text[..text.floor_char_boundary(room)];
    }

    fn take_next(&mut self) -> Option<char> {
        (!self.after.is_empty()).then(|| self.after.remove(0))
    }

    /// The text on either side of the caret, scrolled so that the caret is within `width`.
    pub(super) fn around_caret(&self, width: usize) -> (String, String) {
        let before = words::printable(&self.before);
        let mut shown =
            before[before.floor_char_boundary(before.len().saturating_sub(400))..].chars();
        while measure_text_width(shown.as_str()) > width {
            shown.next();
        }
        (shown.as_str().to_owned(), words::printable(&self.after))
    }

    /// The row for the full screen, and the caret's column.
    pub(super) fn draw(&self, width: usize) -> (String, usize) {
        let (before, after) = self.around_caret(width.saturating_sub(3));
        (format!("{} {before}{after}", style(":").cyan()), 2 + measure_text_width(&before))
    }
}
