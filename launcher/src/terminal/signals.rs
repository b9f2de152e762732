//! Leaving the terminal as it was found, however the program stops or ends.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::{panic, process};

pub(super) use platform::suspend;

use super::raw;
use crate::failure::Failure;

/// Whether the next signal is only noted, for work that can end with a partial result.
static DEFERRING: AtomicBool = AtomicBool::new(false);
static SIGNALLED: AtomicBool = AtomicBool::new(false);

/// Makes signals and panics restore the terminal.
pub(crate) fn guard() {
    let report_panic = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        raw::state().close();
        report_panic(info);
    }));
    platform::set_up();
}

/// Lets the first signal set [`was_signalled`] instead of ending the program.
pub(crate) fn defer_signal() {
    DEFERRING.store(true, SeqCst);
}

pub(crate) fn was_signalled() -> bool {
    SIGNALLED.load(SeqCst)
}

/// Notes Ctrl-C, which in raw mode is a key.
pub(super) fn note_interrupt() {
    SIGNALLED.store(true, SeqCst);
}

/// Ends the program at once: every move is saved before it is shown, so nothing needs winding down.
fn interrupt() {
    note_interrupt();
    if DEFERRING.swap(false, SeqCst) {
        // Signals often come in pairs, and the second mustn't leave child processes behind.
        std::thread::sleep(std::time::Duration::from_millis(300));
    } else {
        let mut state = raw::state();
        state.close();
        process::exit(Failure::INTERRUPTED.into());
    }
}

#[cfg(unix)]
mod platform {
    use std::io::{self, IsTerminal};
    use std::{fs, thread};

    use nix::sys::signal::{Signal, killpg};
    use nix::unistd::{getpgrp, getsid, tcgetpgrp};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGSTOP, SIGTERM, SIGTSTP, SIGWINCH};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::raise;

    use super::{interrupt, raw};
    use crate::terminal::streams::is_capable;

    pub(super) fn set_up() {
        let hang_up = (!is_under_nohup()).then_some(SIGHUP);
        let watched = [SIGINT, SIGTERM, SIGTSTP, SIGCONT].into_iter().chain(hang_up);
        // Without handlers a signal still ends the program, only less tidily.
        let Ok(mut signals) = Signals::new(watched) else { return };
        thread::spawn(move || {
            for signal in &mut signals {
                match signal {
                    SIGTSTP => stop(),
                    SIGCONT => go_on(),
                    _ => interrupt(),
                }
            }
        });
    }

    /// `nohup` has hang-ups ignored, which a handler would undo. Only Linux tells a program that
    /// without `unsafe`; elsewhere the sign is that `nohup` leaves no output on the terminal.
    fn is_under_nohup() -> bool {
        let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
        let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
        match ignored.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok()) {
            // A program that reads keys has nothing to do once its terminal is gone.
            Some(mask) => mask >> (SIGHUP - 1) & 1 == 1 && !(is_capable() && is_in_foreground()),
            None => !io::stdout().is_terminal(),
        }
    }

    fn is_in_foreground() -> bool {
        tcgetpgrp(io::stdin()).ok().is_none_or(|group| group == getpgrp())
    }

    /// Without a shell above it, as in `xterm -e dice`, nothing could wake a stopped program.
    fn can_be_woken() -> bool {
        getsid(None) != Ok(getpgrp())
    }

    /// Does for the key Ctrl-Z what the terminal does outside raw mode: it stops the whole job.
    pub(in crate::terminal) fn suspend() {
        if can_be_woken() {
            // The shell may take over as soon as a parent stops, so the screen is left first.
            raw::state().leave();
            let _ = killpg(getpgrp(), Signal::SIGTSTP);
        }
    }

    fn stop() {
        if can_be_woken() {
            raw::state().leave();
            let _ = raise(SIGSTOP);
        }
    }

    fn go_on() {
        let mut state = raw::state();
        if !state.is_wanted() {
            return;
        }
        if is_in_foreground() {
            // After a bare SIGSTOP the screen counts as open, but the shell has had the terminal.
            state.leave();
            let _ = state.enter();
            // Whatever waits for a key draws itself again after a resize.
            let _ = raise(SIGWINCH);
        } else {
            let _ = raise(SIGSTOP);
        }
    }
}

#[cfg(windows)]
mod platform {
    pub(super) fn set_up() {
        // Asking turns on the console's support for escape sequences, with colour or without.
        crossterm::ansi_support::supports_ansi();
        // Without the handler Ctrl-C still ends the program, only less tidily.
        let _ = ctrlc::set_handler(super::interrupt);
    }

    /// Windows has no job control.
    pub(in crate::terminal) fn suspend() {}
}
