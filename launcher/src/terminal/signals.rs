//! Leaving the terminal as it was found, however the program stops or ends.

use std::panic;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::{Duration, Instant};

pub(super) use platform::{suspend, watch_for_hang_up};

use super::{loan, raw};

/// How many signals are only noted, for work that can end with a partial result.
static DEFERRED: AtomicUsize = AtomicUsize::new(0);
static HEARD: AtomicUsize = AtomicUsize::new(0);
static WAS_TOLD_TO_END: AtomicBool = AtomicBool::new(false);
static ENDING: OnceLock<Ending> = OnceLock::new();

/// What asked the program to end. In raw mode Ctrl-C and Ctrl-\ are keys, and not signals.
#[derive(Clone, Copy)]
pub(super) enum Ending {
    CtrlC,
    #[cfg(unix)]
    CtrlBackslash,
    #[cfg(unix)]
    Signal(i32),
}

/// Makes signals and panics restore the terminal.
pub(crate) fn guard() {
    let report_panic = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if !loan::excuses_panic() {
            raw::state().close();
            report_panic(info);
        }
    }));
    platform::set_up();
}

/// Lets the first so many signals be noted, instead of ending the program.
pub(crate) fn defer_signals(count: usize) {
    DEFERRED.store(count, SeqCst);
}

/// How many have come. `timeout` and `cargo` send theirs in pairs, each of which counts once.
pub(crate) fn signals_heard() -> usize {
    HEARD.load(SeqCst)
}

/// Whether a signal came from something other than a key, so that nobody may be left to send more.
pub(crate) fn was_told_to_end() -> bool {
    WAS_TOLD_TO_END.load(SeqCst)
}

pub(crate) fn was_signalled() -> bool {
    ENDING.get().is_some()
}

/// Ends the program by the signal that it has had, if it has had one. A shell tells that from an
/// exit, and only then stops its loop or script.
pub(crate) fn obey_signal() {
    if let Some(&ending) = ENDING.get() {
        // It is kept locked, so that no other thread draws again.
        let mut state = raw::state();
        state.close();
        platform::die(ending);
    }
}

/// Notes why the program is to end. The first reason holds.
pub(super) fn note(ending: Ending) {
    let _ = ENDING.set(ending);
}

/// Ends the program at once: every move is saved before it is shown, so nothing needs winding down.
fn interrupt(ending: Ending) {
    static LATEST: Mutex<Option<Instant>> = Mutex::new(None);
    let mut latest = LATEST.lock().unwrap_or_else(PoisonError::into_inner);
    if latest.is_none_or(|latest| latest.elapsed() > Duration::from_millis(100)) {
        *latest = Some(Instant::now());
        HEARD.fetch_add(1, SeqCst);
    }
    note(ending);
    if signals_heard() > DEFERRED.load(SeqCst) {
        obey_signal();
    }
}

#[cfg(unix)]
mod platform {
    use std::io::{self, IsTerminal};
    use std::sync::Once;
    use std::time::Duration;
    use std::{fs, process, thread};

    use nix::sys::signal::{Signal, killpg};
    use nix::sys::termios::tcgetattr;
    use nix::unistd::{getpgrp, getsid, tcgetpgrp};
    use signal_hook::consts::signal::*;
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::{emulate_default_handler, raise};

    use super::{Ending, SeqCst, WAS_TOLD_TO_END, interrupt, raw};
    use crate::terminal::streams::is_capable;

    pub(super) fn set_up() {
        let hang_up = (!is_under_nohup()).then_some(SIGHUP);
        let watched = [SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT].into_iter().chain(hang_up);
        // Without handlers a signal still ends the program, only less tidily.
        let Ok(mut signals) = Signals::new(watched) else { return };
        thread::spawn(move || {
            for signal in &mut signals {
                match signal {
                    SIGTSTP => stop(),
                    SIGCONT => go_on(),
                    SIGINT | SIGQUIT => interrupt(Ending::Signal(signal)),
                    _ => {
                        WAS_TOLD_TO_END.store(true, SeqCst);
                        interrupt(Ending::Signal(signal));
                    }
                }
            }
        });
    }

    pub(super) fn die(ending: Ending) -> ! {
        // Outside raw mode, the terminal sends a key's signal to the whole job.
        let to_job = |signal| {
            let _ = killpg(getpgrp(), signal);
            signal as i32
        };
        let signal = match ending {
            Ending::CtrlC => to_job(Signal::SIGINT),
            Ending::CtrlBackslash => to_job(Signal::SIGQUIT),
            Ending::Signal(signal) => signal,
        };
        // The first process of a container can't be ended by a signal of its own.
        if process::id() != 1 {
            let _ = emulate_default_handler(signal);
        }
        process::exit(128 + signal)
    }

    /// A closed terminal signals only its first process, which may be a script that keeps the news
    /// to itself. crossterm would then read the end of the input for ever.
    pub(in crate::terminal) fn watch_for_hang_up() {
        static WATCH: Once = Once::new();
        let watch = || {
            loop {
                thread::sleep(Duration::from_millis(250));
                if tcgetattr(io::stdin()).is_err() && raw::state().is_wanted() {
                    interrupt(Ending::Signal(SIGHUP));
                }
            }
        };
        WATCH.call_once(|| drop(thread::spawn(watch)));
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
        let _ = ctrlc::set_handler(|| super::interrupt(super::Ending::CtrlC));
    }

    /// Ends with `STATUS_CONTROL_C_EXIT`, as a program without a handler does.
    pub(super) fn die(_: super::Ending) -> ! {
        std::process::exit(0xC000_013A_u32.cast_signed())
    }

    /// Windows ends every program of a console that is closed.
    pub(in crate::terminal) fn watch_for_hang_up() {}

    /// Windows has no job control.
    pub(in crate::terminal) fn suspend() {}
}
