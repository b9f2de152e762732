//! The terminal's alternate screen, in raw mode. It has no scrollback, so it can show secrets.

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::style::ResetColor;
use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use crossterm::terminal::{EnterAlternateScreen, LeaveAlternateScreen};

use super::raw::{self, Area};
use super::streams::{code, print, size, write};
use crate::failure::Result;

const HOME: MoveTo = MoveTo(0, 0);
const ERASE_ROW: Clear = Clear(ClearType::CurrentLine);
const ERASE_BELOW: Clear = Clear(ClearType::FromCursorDown);

/// What is written on going to the alternate screen.
fn entering() -> String {
    [code(EnterAlternateScreen), code(HOME), code(ERASE_BELOW)].concat()
}

/// What is written on leaving it.
fn leaving() -> String {
    // Some terminals have no alternate screen, so it is wiped. The first row is erased by itself,
    // since some take the erasing of a whole screen as a reason to copy it to the scrollback.
    let wipe = [code(HOME), code(ERASE_ROW), "\r\n".into(), code(ERASE_BELOW), code(HOME)];
    [code(ResetColor), wipe.concat(), code(LeaveAlternateScreen), code(Show)].concat()
}

/// The screen is open for as long as this is kept.
pub(crate) struct FullScreen {
    /// What is left on the ordinary screen afterwards.
    pub(crate) farewell: String,
}

/// Where the cursor stands, counted from 0.
#[derive(Clone, Copy)]
pub(crate) struct Caret {
    pub(crate) row: usize,
    pub(crate) column: usize,
}

impl FullScreen {
    pub(crate) fn open() -> Result<Self> {
        let screen = Self { farewell: String::new() };
        raw::open(Area { entering: entering(), leaving: leaving() })?;
        Ok(screen)
    }

    /// Replaces all that is shown. Without a `caret`, the cursor is hidden.
    pub(crate) fn draw(&self, rows: &[String], caret: Option<Caret>) -> Result<()> {
        let (height, width) = size();
        let reset = if console::colors_enabled() { code(ResetColor) } else { String::new() };
        let clip = |row: &String| code(ERASE_ROW) + &console::truncate_str(row, width, "") + &reset;
        // Were there ever too many rows, the prompt at the bottom is the part to keep.
        let cut = rows.len().saturating_sub(height);
        let mut shown: Vec<_> = rows[cut..].iter().map(clip).collect();
        shown.extend((shown.len() < height).then(|| code(ERASE_BELOW)));
        let cursor = caret.map_or(String::new(), |Caret { row, column }| {
            code(MoveTo(column as u16, row.saturating_sub(cut) as u16)) + &code(Show)
        });
        let frame = [code(Hide), code(HOME), shown.join("\r\n"), cursor].concat();

        let state = raw::state();
        if state.is_open() {
            write(&[code(BeginSynchronizedUpdate), frame, code(EndSynchronizedUpdate)].concat())?;
        }
        Ok(())
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        raw::state().close();
        let _ = print(&Vec::from_iter(self.farewell.lines()));
    }
}
