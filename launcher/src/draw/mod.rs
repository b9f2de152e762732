//! From scenes, lines and charts to rows of text. Nothing here reads or writes.

mod dice;
mod page;
mod text;

pub(crate) use page::Page;
pub(crate) use text::{ago, clip, line, pad, scoreboard, scores, verdict, wrap};

use crate::terminal;

/// The characters to draw with, and the room for them.
#[derive(Clone, Copy)]
pub(crate) struct Look {
    ascii: bool,
}

impl Look {
    pub(crate) fn new(ascii: bool) -> Self {
        Self { ascii }
    }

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
        self.symbol("█", "#").repeat((share.clamp(0.0, 1.0) * room as f64).round() as usize)
    }

    /// A title in bold, and a rule under it.
    pub(crate) fn header(self, title: &str, detail: &str) -> Vec<String> {
        let title = console::style(title).bold().cyan().to_string();
        let joint = if detail.is_empty() { "" } else { self.symbol(" · ", " - ") };
        let mut rows = wrap(&format!("{title}{joint}{detail}"), self.width());
        rows.push(console::style(self.symbol("─", "-").repeat(self.width())).dim().to_string());
        rows
    }
}
