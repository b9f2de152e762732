//! Lending the full screen to a prompt of dialoguer's, which draws and reads keys by itself.

use std::io;
use std::panic::{self, AssertUnwindSafe};

use super::screen::{Caret, FullScreen};
use super::signals::{self, Ending};
use super::{keys, raw, streams};
use crate::failure::Result;

impl FullScreen {
    /// Runs a prompt under some rows. It gets no key from before it was shown, and what comes along
    /// with its answer, such as the rest of a paste, goes nowhere.
    pub(crate) fn lend<T>(
        &self,
        above: impl Fn() -> Vec<String>,
        prompt: impl Fn() -> dialoguer::Result<T>,
    ) -> Result<T> {
        loop {
            while is_too_small() {
                self.draw(&["The window is too small.".into()], None)?;
                keys::read()?;
            }
            let _loan = Loan::take()?;
            keys::drop_burst()?;
            let rows = above();
            let caret = Caret { row: rows.len(), column: 0 };
            self.draw(&[rows, vec![String::new()]].concat(), Some(caret))?;
            match panic::catch_unwind(AssertUnwindSafe(&prompt)) {
                Ok(Ok(answer)) => return keys::note_answer().map(|()| answer),
                Ok(Err(dialoguer::Error::IO(error))) => {
                    if error.kind() == io::ErrorKind::Interrupted {
                        signals::note(Ending::CtrlC);
                    }
                    return Err(error.into());
                }
                // Any panic that isn't excused has closed the screen.
                Err(_) if raw::state().is_open() => {}
                Err(panic) => panic::resume_unwind(panic),
            }
        }
    }
}

/// dialoguer panics if the window shrinks to next to nothing. The question is then asked again.
pub(super) fn excuses_panic() -> bool {
    raw::state().is_lent() && is_too_small()
}

fn is_too_small() -> bool {
    let (rows, columns) = streams::size();
    rows < 3 || columns < 2
}

/// Fits the terminal to dialoguer for as long as it is kept.
struct Loan {
    /// console takes any signal that breaks into its read for Ctrl-C, a resize included. So they
    /// are left to other threads.
    #[cfg(unix)]
    signal_mask: nix::sys::signal::SigSet,
}

impl Loan {
    fn take() -> Result<Self> {
        #[cfg(unix)]
        use nix::sys::signal::{SigSet, SigmaskHow::SIG_BLOCK};

        let loan = Self {
            #[cfg(unix)]
            signal_mask: SigSet::all().thread_swap_mask(SIG_BLOCK).map_err(io::Error::from)?,
        };
        raw::state().set_lent(true)?;
        Ok(loan)
    }
}

impl Drop for Loan {
    fn drop(&mut self) {
        let _ = raw::state().set_lent(false);
        #[cfg(unix)]
        let _ = self.signal_mask.thread_set_mask();
    }
}
