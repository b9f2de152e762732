//! The characters to draw with, and the room for them.

use console::style;

use super::text::{dim, wrap};
use crate::terminal;

#[derive(Clone, Copy)]
pub(crate) struct Look {
    pub(crate) ascii: bool,
    /// Whether there are pictures, bars and ruled lines, which a screen reader would spell out.
    pub(crate) has_art: bool,
}

impl Look {
    /// One of two spellings of a symbol.
    pub(crate) fn symbol(self, unicode: &'static str, ascii: &'static str) -> &'static str {
        if self.ascii { ascii } else { unicode }
    }

    /// The columns to fill. Longer lines are hard to read, however wide the window.
    pub(crate) fn width(self) -> usize {
        terminal::size().1.clamp(10, 80)
    }

    /// A bar that fills `share` of `room` columns.
    pub(crate) fn bar(self, share: f64, room: usize) -> String {
        let room = if self.has_art { room as f64 } else { 0.0 };
        self.symbol("█", "#").repeat((share.clamp(0.0, 1.0) * room).round() as usize)
    }

    /// A title in bold, and a rule under it.
    pub(crate) fn header(self, title: &str, detail: &str) -> Vec<String> {
        let title = style(title).bold().cyan().to_string();
        let joint = if detail.is_empty() { "" } else { self.symbol(" · ", " - ") };
        let mut rows = wrap(&format!("{title}{joint}{detail}"), self.width());
        rows.extend(self.has_art.then(|| dim(&self.symbol("─", "-").repeat(self.width()))));
        rows
    }

    /// A faint line of help.
    pub(crate) fn aside(self, text: &str) -> Vec<String> {
        wrap(text, self.width()).iter().map(|row| dim(row)).collect()
    }

    pub(crate) fn wrap_all(self, paragraphs: &[String]) -> Vec<String> {
        paragraphs.iter().flat_map(|text| wrap(text, self.width())).collect()
    }
}
