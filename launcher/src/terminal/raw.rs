//! Taking the terminal over in raw mode, and handing it back.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::terminal::{disable_raw_mode, enable_raw_mode};

use super::streams::{code, write};
use crate::failure::Result;

static STATE: Mutex<State> = Mutex::new(State { area: None, is_open: false, is_lent: false });

/// Where the program draws, as the escape sequences that lead there and back.
#[derive(Default)]
pub(super) struct Area {
    pub(super) entering: String,
    pub(super) leaving: String,
}

pub(super) struct State {
    /// It is kept while Ctrl-Z has handed the terminal back to the shell.
    area: Option<Area>,
    is_open: bool,
    /// Whether dialoguer is reading the keys.
    is_lent: bool,
}

/// Nothing is drawn while the result is kept.
pub(super) fn state() -> MutexGuard<'static, State> {
    STATE.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn open(area: Area) -> Result<()> {
    state().area = Some(area);
    state().enter()?;
    super::signals::watch_for_hang_up();
    // crossterm hears of a resize only once it has been polled.
    crossterm::event::poll(Duration::ZERO)?;
    Ok(())
}

impl State {
    pub(super) fn is_open(&self) -> bool {
        self.is_open
    }

    /// Whether the terminal is the program's, or is to be again after `fg`.
    #[cfg(unix)]
    pub(super) fn is_wanted(&self) -> bool {
        self.area.is_some()
    }

    pub(super) fn enter(&mut self) -> Result<()> {
        let Some(area) = &self.area else { return Ok(()) };
        enable_raw_mode()?;
        self.is_open = true;
        #[cfg(unix)]
        keep_newlines()?;
        write(&(self.paste_marks() + &area.entering))
    }

    pub(super) fn is_lent(&self) -> bool {
        self.is_lent
    }

    pub(super) fn set_lent(&mut self, is_lent: bool) -> Result<()> {
        self.is_lent = is_lent;
        if self.is_open { write(&self.paste_marks()) } else { Ok(()) }
    }

    /// Asks for pastes to be marked. dialoguer can't read the marks, nor can crossterm on Windows.
    fn paste_marks(&self) -> String {
        match self.is_lent || cfg!(windows) {
            true => code(DisableBracketedPaste),
            false => code(EnableBracketedPaste),
        }
    }

    /// Leaves the terminal as it was found, until it is entered again.
    pub(super) fn leave(&mut self) {
        if let Some(area) = &self.area
            && std::mem::take(&mut self.is_open)
        {
            // After a hang-up there is no terminal left to restore.
            let _ = write(&(code(DisableBracketedPaste) + &area.leaving));
            let _ = disable_raw_mode();
        }
    }

    pub(super) fn close(&mut self) {
        self.leave();
        self.area = None;
    }
}

/// Lets a newline go on starting a row, which raw mode stops and dialoguer counts on.
#[cfg(unix)]
fn keep_newlines() -> std::io::Result<()> {
    use nix::sys::termios::{OutputFlags, SetArg, tcgetattr, tcsetattr};

    let mut modes = tcgetattr(std::io::stdin())?;
    modes.output_flags |= OutputFlags::OPOST | OutputFlags::ONLCR;
    Ok(tcsetattr(std::io::stdin(), SetArg::TCSANOW, &modes)?)
}
