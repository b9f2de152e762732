//! The terminal's alternate screen, in raw mode. It has no scrollback, so it can show secrets.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::style::ResetColor;
use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use crossterm::terminal::{EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::terminal::{disable_raw_mode, enable_raw_mode};

use super::streams::{code, print, size, write};
use crate::failure::Result;

const HOME: MoveTo = MoveTo(0, 0);
const ERASE_ROW: Clear = Clear(ClearType::CurrentLine);
const ERASE_BELOW: Clear = Clear(ClearType::FromCursorDown);

static STATE: Mutex<State> = Mutex::new(State::Closed);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum State {
    Closed,
    Open,
    /// Handed back to the shell by Ctrl-Z.
    #[cfg(unix)]
    Suspended,
}

/// Nothing is drawn while the result is kept.
pub(super) fn state() -> MutexGuard<'static, State> {
    STATE.lock().unwrap_or_else(PoisonError::into_inner)
}

impl State {
    pub(super) fn enter(&mut self) -> Result<()> {
        enable_raw_mode()?;
        *self = Self::Open;
        // crossterm can't read the marks of a paste on Windows.
        let mark_pastes = if cfg!(windows) { String::new() } else { code(EnableBracketedPaste) };
        write(&[code(EnterAlternateScreen), code(HOME), code(ERASE_BELOW), mark_pastes].concat())
    }

    /// Leaves the terminal as it was found.
    pub(super) fn leave(&mut self, next: Self) {
        if *self == Self::Open {
            // Some terminals have no alternate screen, so it is wiped. The first row is erased by
            // itself, since some take the erasing of a whole screen as a reason to copy it to the
            // scrollback.
            let wipe = [code(HOME), code(ERASE_ROW), "\r\n".into(), code(ERASE_BELOW), code(HOME)];
            let leave = [code(DisableBracketedPaste), code(LeaveAlternateScreen), code(Show)];
            // After a hang-up there is no terminal left to restore.
            let _ = write(&[code(ResetColor), wipe.concat(), leave.concat()].concat());
            let _ = disable_raw_mode();
        }
        if *self != Self::Closed {
            *self = next;
        }
    }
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
        state().enter()?;
        // crossterm hears of a resize only once it has been polled.
        crossterm::event::poll(Duration::ZERO)?;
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

        let state = state();
        if *state == State::Open {
            write(&[code(BeginSynchronizedUpdate), frame, code(EndSynchronizedUpdate)].concat())?;
        }
        Ok(())
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        state().leave(State::Closed);
        let _ = print(&Vec::from_iter(self.farewell.lines()));
    }
}
