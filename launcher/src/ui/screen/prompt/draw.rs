//! A prompt's title, list and help.

use console::style;

use super::Prompt;
use super::picker::Picker;
use super::row::Row;
use crate::draw::{self, Look};
use crate::ui::screen::theme;

/// The most rows of the list on the screen at once.
const WINDOW: usize = 6;

impl Prompt {
    /// The rows above the input line, and those below it.
    pub(super) fn around_line(&self, look: Look) -> (Vec<String>, Vec<String>) {
        let title = draw::wrap(&style(&self.title).bold().to_string(), look.width());
        let mut list = self.list(look);
        // The dice above stay where they are while the rows change with each pick.
        let height = self.picker.as_ref().map_or(0, Picker::most_rows);
        list.resize(list.len().max(height).max(self.has_sheet().into()), String::new());
        let list = list.iter().map(|row| draw::clip(row, look.width()));
        (title.into_iter().chain(list).collect(), look.aside(&self.help(look)))
    }

    /// The mark is on what Enter would do, so that what is typed holds no surprise.
    fn list(&self, look: Look) -> Vec<String> {
        if let Some(keep) = self.typed_keep() {
            return vec![theme::row(look, &keep.label, true)];
        }
        let marked = self.marked_row();
        // The sheet shows its own cells, which are the last rows.
        let listed = self.rows.iter().take_while(|row| row.section().is_none()).count();
        let first = (marked.or(self.cursor).unwrap_or(0) + 1).min(listed).saturating_sub(WINDOW);
        let shown = match listed {
            0 => Vec::from_iter(marked.filter(|_| self.has_sheet())),
            _ => (first..listed).take(WINDOW).collect(),
        };
        let row = |at: usize| match &self.rows[at] {
            Row::Rule(rule) => style(format!("  {rule}")).yellow().to_string(),
            row => {
                let number =
                    if self.has_numbers() { format!("{} ", at + 1) } else { String::new() };
                theme::row(look, &(number + &row.label(look)), marked == Some(at))
            }
        };
        let more = Some(listed.saturating_sub(first + WINDOW)).filter(|&more| more > 0);
        let more = more.map(|more| draw::dim(&format!("  and {more} more below")));
        shown.into_iter().map(row).chain(more).collect()
    }

    fn help(&self, look: Look) -> String {
        let (up_down, left_right) = (look.symbol("↑↓", "Up/Down"), look.symbol("←→", "Left/Right"));
        let (commands, tab) = match self.more {
            Some(more) => ("hint or help", format!(" Tab: {more}.")),
            None => ("hint, rules, help or quit", String::new()),
        };
        let esc = if self.esc_leaves { "Esc leaves." } else { "Esc goes back." };
        let help = match self.cursor.and_then(|at| self.rows.get(at)) {
            Some(Row::Cell { .. }) => {
                format!("{up_down}, {left_right} and Enter. Or type a box, hint or help.")
            }
            _ if self.picker.is_some() && self.has_sheet() => {
                format!(
                    "{left_right} and Space hold dice. {up_down} for a box. Or type hint or help."
                )
            }
            _ if self.picker.is_some() => {
                format!(
                    "{left_right} and Space pick dice. {up_down} and Enter. Or type {commands}."
                )
            }
            None if self.rows.is_empty() => "Type, then Enter. Esc goes back.".into(),
            None if self.has_numbers() => format!("Space for 1, or a number and Enter. {esc}"),
            Some(Row::Family { choice, .. }) => {
                let verb = &choice.text;
                format!("Type your {verb}, like 3 5, or {left_right} and Enter. Also {commands}.")
            }
            Some(Row::Option(_)) => format!("{up_down} and Enter. {esc}"),
            _ => format!("{up_down} and Enter, or type a move, {commands}."),
        };
        help + &tab
    }
}
