//! The progress bar for solving and simulating.

use std::io::{self, IsTerminal, Write};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use crossterm::terminal::{Clear, ClearType};
use dice_core::{Interrupted, Workshop};
use dice_store::Cache;

use crate::draw::Look;
use crate::terminal::{self, LastRow};

/// How long work may go on without a bar, and how often the bar is drawn after that.
const TICK: Duration = Duration::from_millis(120);

/// Shows a bar on standard error, if that is a terminal and the work takes long enough to notice.
pub(crate) struct Progress {
    label: &'static str,
    cache: Cache,
    look: Look,
    /// Whether output may only be appended, so that the label stands in for the bar.
    plain: bool,
    holds_input: bool,
    /// Whether Esc has stopped the work. Each of its threads must hear of that.
    is_escaped: AtomicBool,
    drawn: Mutex<Drawn>,
}

struct Drawn {
    at: Instant,
    ever: bool,
    /// Raw mode, while input is held.
    row: Option<LastRow>,
}

impl Progress {
    pub(crate) fn new(label: &'static str, cache: Cache, look: Look, plain: bool) -> Self {
        let drawn = Mutex::new(Drawn { at: Instant::now(), ever: false, row: None });
        let (plain, is_escaped) = (plain || terminal::is_dumb(), AtomicBool::new(false));
        Self { label, cache, look, plain, holds_input: false, is_escaped, drawn }
    }

    /// Has a paste during the work marked as one, for the prompt of line mode that follows.
    pub(crate) fn holding_input(mut self, holds_input: bool) -> Self {
        self.holds_input = holds_input;
        self
    }

    fn draw(&self, done: f64, first: bool) {
        let label = self.label;
        let text = match (self.plain, first) {
            (true, true) => format!("{label}...\n"),
            (true, false) => return,
            (false, _) => {
                let room = self.look.width().saturating_sub(label.len() + 9).min(40);
                let bar = self.look.bar(done, room);
                erase() + &format!("{label} [{bar:room$}] {:.0}%", done.clamp(0.0, 1.0) * 100.0)
            }
        };
        let _ = io::stderr().write_all(text.as_bytes());
    }
}

impl Workshop for Progress {
    fn progress(&self, done: f64) -> Result<(), Interrupted> {
        if let Ok(mut drawn) = self.drawn.try_lock()
            && drawn.at.elapsed() > TICK
        {
            drawn.at = Instant::now();
            terminal::keys::attend();
            self.is_escaped.fetch_or(terminal::keys::take_esc(), Relaxed);
            if io::stderr().is_terminal() {
                self.draw(done, !std::mem::replace(&mut drawn.ever, true));
            }
            if self.holds_input && drawn.row.is_none() && terminal::is_capable() {
                drawn.row = LastRow::open().ok();
            }
        }
        let is_stopped = terminal::was_signalled() || self.is_escaped.load(Relaxed);
        if is_stopped { Err(Interrupted) } else { Ok(()) }
    }

    fn load(&self, name: &str) -> Option<Vec<u8>> {
        self.cache.load(name)
    }

    fn store(&self, name: &str, bytes: &[u8]) {
        self.cache.store(name, bytes);
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if !self.plain && self.drawn.get_mut().is_ok_and(|drawn| drawn.ever) {
            let _ = io::stderr().write_all(erase().as_bytes());
        }
    }
}

fn erase() -> String {
    format!("\r{}", terminal::code(Clear(ClearType::CurrentLine)))
}
