//! The terminal's alternate screen, in raw mode. It has no scrollback, so it can show secrets.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crossterm::terminal::{disable_raw_mode, enable_raw_mode};

use super::streams::{print, size, write};
use crate::failure::Result;

const ENTER: &str = "\x1b[?1049h\x1b[H\x1b[J";
/// crossterm can't read the marks on Windows.
const MARK_PASTES: &str = if cfg!(windows) { "" } else { "\x1b[?2004h" };
/// For terminals that have no alternate screen. The first row is erased by itself, since some take
/// the erasing of a whole screen as a reason to copy it to the scrollback.
const WIPE: &str = "\x1b[0m\x1b[H\x1b[2K\r\n\x1b[J\x1b[H";
const LEAVE: &str = "\x1b[?2004l\x1b[?1049l\x1b[?25h";
/// A terminal that knows this pair shows what is between them all at once.
const FRAME: [&str; 2] = ["\x1b[?2026h", "\x1b[?2026l"];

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
        write(&[ENTER, MARK_PASTES].concat())
    }

    /// Leaves the terminal as it was found.
    pub(super) fn leave(&mut self, next: Self) {
        if *self == Self::Open {
            // After a hang-up there is no terminal left to restore.
            let _ = write(&[WIPE, LEAVE].concat());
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
        let reset = if console::colors_enabled() { "\x1b[0m" } else { "" };
        let clip = |row| format!("\x1b[2K{}{reset}", console::truncate_str(row, width, ""));
        // Were there ever too many rows, the prompt at the bottom is the part to keep.
        let cut = rows.len().saturating_sub(height);
        let shown: Vec<_> = rows[cut..].iter().map(|row| clip(row)).collect();
        let below = if shown.len() < height { "\r\n\x1b[J" } else { "" };
        let cursor = caret.map_or(String::new(), |Caret { row, column }| {
            format!("\x1b[{};{}H\x1b[?25h", row.saturating_sub(cut) + 1, column + 1)
        });
        let ([begin, end], shown) = (FRAME, shown.join("\r\n"));

        let state = state();
        if *state == State::Open {
            write(&format!("{begin}\x1b[?25l\x1b[H{shown}{below}{cursor}{end}"))?;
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
