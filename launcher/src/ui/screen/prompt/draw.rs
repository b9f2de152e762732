//! A prompt's title, list and help.

use console::style;

use super::Prompt;
use super::row::Row;
use crate::draw::{self, Look};
use crate::ui::screen::select;

/// The most rows of the list on the screen at once.
const WINDOW: usize = 5;

impl Prompt {
    /// The rows above the input line, and those below it.
    pub(super) fn around_line(&self, look: Look) -> (Vec<String>, Vec<String>) {
        let title = draw::wrap(&style(&self.title).bold().to_string(), look.width());
        let (list, help) = (self.list(look), look.aside(&self.help(look)));
        match self.is_question {
            true => (title, [help, vec![String::new()], list].concat()),
            false => ([title, list].concat(), help),
        }
    }

    /// The mark is on what Enter would do, so that a lone digit holds no surprise.
    fn list(&self, look: Look) -> Vec<String> {
        if let Some(keep) = self.typed_keep() {
            return vec![select::row(look, &keep.label, true), String::new(), String::new()];
        } else if self.picker.is_some() && self.rows.is_empty() {
            let note = style("  Pick dice that all score.").yellow().to_string();
            return vec![note, String::new(), String::new()];
        }
        let is_typed = self.line.is_typed_on() && !self.is_question;
        let picked = if is_typed { self.typed_row() } else { self.cursor };
        let first = (picked.or(self.cursor).unwrap_or(0) + 1).saturating_sub(WINDOW);
        let mut rows = Vec::new();
        for (at, row) in self.rows.iter().enumerate().skip(first).take(WINDOW) {
            let has_number = !self.is_question && self.picker.is_none();
            let number = if has_number { format!("{} ", at + 1) } else { String::new() };
            let row = select::row(look, &(number + &row.label(look)), picked == Some(at));
            rows.push(draw::clip(&row, look.width()));
        }
        if let more @ 1.. = self.rows.len().saturating_sub(first + WINDOW) {
            rows.push(draw::dim(&format!("  and {more} more below")));
        }
        // The dice above stay where they are while the rows change with each pick.
        rows.resize(rows.len().max(if self.picker.is_some() { 3 } else { 0 }), String::new());
        rows
    }

    fn help(&self, look: Look) -> String {
        let (up_down, left_right) = (look.symbol("↑↓", "Up/Down"), look.symbol("←→", "Left/Right"));
        let commands = "hint, rules, help or quit";
        let esc = if self.esc_leaves { "Esc leaves." } else { "Esc goes back." };
        match self.cursor.and_then(|at| self.rows.get(at)) {
            _ if self.picker.is_some() => {
                format!(
                    "{left_right} and Space pick dice. {up_down} and Enter. Or type {commands}."
                )
            }
            None if self.rows.is_empty() => "Type, then Enter. Esc goes back.".into(),
            _ if self.is_question => {
                format!("Type, then Enter. {up_down} for the choices below. Esc goes back.")
            }
            None => format!("Space for 1, or a number and Enter. {esc}"),
            Some(Row::Family { choice, .. }) => {
                let verb = &choice.text;
                format!("Type your {verb}, like 3 5, or {left_right} and Enter. Also {commands}.")
            }
            Some(Row::Move(_)) => format!("{up_down} and Enter, or type a move, {commands}."),
            Some(Row::Option(_)) => format!("{up_down} and Enter. {esc}"),
        }
    }
}
