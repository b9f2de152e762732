//! The last row of the ordinary screen, in raw mode, for line mode to type on.

use console::measure_text_width;
use crossterm::cursor::MoveToColumn;
use crossterm::terminal::{Clear, ClearType};

use super::raw::{self, Area};
use super::streams::{code, write};
use crate::failure::Result;

/// Raw mode lasts for as long as this is kept.
pub(crate) struct LastRow {
    /// All that the row holds, if that is known and the cursor stands at its end.
    shown: Option<String>,
}

impl LastRow {
    pub(crate) fn open() -> Result<Self> {
        let row = Self { shown: Some(String::new()) };
        raw::open(Area::default())?;
        Ok(row)
    }

    /// Shows the text on either side of the caret. Plain typing only adds to the row, so that a
    /// screen reader doesn't read it all again.
    pub(crate) fn draw(&mut self, before: &str, after: &str) -> Result<()> {
        let added = self.shown.as_deref().and_then(|shown| before.strip_prefix(shown));
        let text = match added {
            Some(added) if after.is_empty() => added.to_owned(),
            _ => {
                let caret = MoveToColumn(measure_text_width(before) as u16);
                let caret = if after.is_empty() { String::new() } else { code(caret) };
                format!("\r{}{before}{after}{caret}", code(Clear(ClearType::UntilNewLine)))
            }
        };
        self.shown = after.is_empty().then(|| before.to_owned());
        let state = raw::state();
        if state.is_open() { write(&text) } else { Ok(()) }
    }

    /// Has the whole row drawn next time, as it must be after a resize or `fg`.
    pub(crate) fn forget(&mut self) {
        self.shown = None;
    }
}

impl Drop for LastRow {
    fn drop(&mut self) {
        raw::state().close();
    }
}
