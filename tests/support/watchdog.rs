//! Ends the run when a test is stuck, which `cargo test` would wait for without end.

use std::io::{self, Write};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{process, thread};

/// Far above the slowest test, which builds an example.
const LIMIT: Duration = Duration::from_secs(600);

/// Watches the current test until it is dropped.
pub(super) struct Watchdog {
    _alive: Sender<()>,
}

impl Watchdog {
    pub(super) fn start() -> Self {
        let test = thread::current().name().unwrap_or("a test").to_owned();
        let (alive, dropped) = mpsc::channel();
        thread::spawn(move || {
            if dropped.recv_timeout(LIMIT) == Err(RecvTimeoutError::Timeout) {
                // The harness would hold back what `eprintln!` prints.
                let _ = writeln!(io::stderr(), "{test} is stuck after {LIMIT:?}");
                process::exit(101);
            }
        });
        Self { _alive: alive }
    }
}
