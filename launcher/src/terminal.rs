//! The standard streams, and leaving the terminal as it was found however the program ends.

use std::io::{self, IsTerminal, StdoutLock, Write};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{env, panic, process, thread};

use dice_core::words;

use crate::failure::{Failure, Result};
use crate::platform::Modes;

/// The modes to go back to, while an [`AlternateScreen`] is open.
static FOUND: Mutex<Option<Modes>> = Mutex::new(None);
/// Held while [`read_keys`] runs.
static READING: Mutex<()> = Mutex::new(());
/// Whether the next signal is only noted, for work that can end with a partial result.
static DEFERRING: AtomicBool = AtomicBool::new(false);
static SIGNALLED: AtomicBool = AtomicBool::new(false);

/// Makes Ctrl-C, SIGTERM, a hang-up and a panic restore the terminal. A signal ends the program
/// at once: every move is saved before it is shown, so there is nothing to wind down.
pub(crate) fn guard() {
    let report_panic = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        restore();
        report_panic(info);
    }));
    // Without the handler a signal still ends the program, only less tidily.
    let _ = ctrlc::set_handler(|| {
        SIGNALLED.store(true, SeqCst);
        if !DEFERRING.swap(false, SeqCst) {
            let _no_more_reading = wait_for_reader();
            let _no_more_drawing = restore();
            process::exit(Failure::INTERRUPTED.into());
        }
    });
}

/// Runs a call that reads keys through `console`, which changes the terminal's modes as it starts
/// and as it ends. A signal ends the read, and restores the modes only after that.
pub(crate) fn read_keys<T>(read: impl FnOnce() -> T) -> T {
    let _reading = READING.lock();
    read()
}

/// Gives up on a reader that the signal didn't wake: asleep, it changes nothing.
fn wait_for_reader() -> Option<MutexGuard<'static, ()>> {
    for _ in 0..50 {
        match READING.try_lock() {
            Ok(guard) => return Some(guard),
            Err(_) => thread::sleep(Duration::from_millis(5)),
        }
    }
    None
}

/// Lets the first signal set [`was_signalled`] instead of ending the program.
pub(crate) fn defer_signal() {
    DEFERRING.store(true, SeqCst);
}

pub(crate) fn was_signalled() -> bool {
    SIGNALLED.load(SeqCst)
}

/// The terminal's second screen, which has no scrollback: what is drawn there is gone for good.
pub(crate) struct AlternateScreen(());

impl AlternateScreen {
    pub(crate) fn open() -> Result<Self> {
        let _whole = io::stdout().lock();
        *found() = Some(Modes::quieten()?);
        let screen = Self(());
        write("\x1b[?1049h\x1b[H\x1b[J").map(|()| screen)
    }

    /// Replaces all that is shown. With `caret`, the cursor stands after that row; else it is hidden.
    pub(crate) fn draw(&self, rows: &[String], caret: Option<usize>) -> Result<()> {
        let (height, width) = size();
        let reset = if console::colors_enabled() { "\x1b[0m" } else { "" };
        let clip = |row| format!("\x1b[2K{}{reset}", console::truncate_str(row, width, ""));
        // Were there ever too many rows, the prompt at the bottom is the part to keep.
        let cut = rows.len().saturating_sub(height);
        let shown: Vec<_> = rows[cut..].iter().map(|row| clip(row)).collect();
        let below = if shown.len() < height { "\r\n\x1b[J" } else { "" };
        let cursor = caret.map_or(String::new(), |row| {
            let column = console::measure_text_width(&rows[row]) + 1;
            format!("\x1b[{};{column}H\x1b[?25h", row.saturating_sub(cut) + 1)
        });
        write(&format!("\x1b[?25l\x1b[H{}{below}{cursor}", shown.join("\r\n")))
    }
}

impl Drop for AlternateScreen {
    fn drop(&mut self) {
        restore();
    }
}

fn found() -> MutexGuard<'static, Option<Modes>> {
    FOUND.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Closes the alternate screen, if it is open. No other thread draws while the result is kept.
fn restore() -> Option<StdoutLock<'static>> {
    // A pipe's writer may be blocked while holding standard output, so it is taken only for a screen.
    found().as_ref()?;
    let stdout = io::stdout().lock();
    // Held throughout, so that a signal can't end the program with this half done.
    let mut found = found();
    if let Some(modes) = found.take() {
        // Wiped first, for terminals that have no second screen.
        let _ = write("\x1b[0m\x1b[H\x1b[J\x1b[?1049l\x1b[?25h");
        modes.restore();
    }
    Some(stdout)
}

/// Writes to standard output. Unlike `print!`, it reports a closed pipe and doesn't panic.
pub(crate) fn write(text: &str) -> Result<()> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(text.as_bytes())?;
    Ok(stdout.flush()?)
}

/// Writes whole lines to standard output.
pub(crate) fn print(rows: &[impl AsRef<str>]) -> Result<()> {
    write(&rows.iter().flat_map(|row| [row.as_ref(), "\n"]).collect::<String>())
}

/// Writes a line to standard error. It may quote anything, so it is made printable.
pub(crate) fn complain(message: &str) {
    let _ = writeln!(io::stderr(), "{}", words::printable(message));
}

/// Whether a person is typing, as against a program or a file.
pub(crate) fn is_typed() -> bool {
    io::stdin().is_terminal()
}

/// Whether all three streams are a terminal that understands escape sequences.
pub(crate) fn is_capable() -> bool {
    is_typed() && io::stdout().is_terminal() && io::stderr().is_terminal() && !is_dumb()
}

pub(crate) fn is_dumb() -> bool {
    env::var_os("TERM").is_some_and(|term| term == "dumb")
}

/// The rows and columns of standard output, or 24 and 80 if it is no terminal.
pub(crate) fn size() -> (usize, usize) {
    let (rows, columns) = console::Term::stdout().size_checked().unwrap_or((24, 80));
    (rows.into(), columns.into())
}
