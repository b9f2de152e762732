//! A child process that is talked to in lines, and ends when this is dropped.
//!
//! Reads and writes simply block, as handing them to other threads would cost more than a quick
//! program's move. A watchdog ends a wait that lasts too long by killing the process.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{self, Child, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst};
use std::sync::{Arc, Weak};
use std::thread;
use std::time::Duration;

use crate::terminal;

/// The most bytes in a line from the process.
pub(super) const LONGEST_LINE: usize = 4096;

/// Time is counted in these, and not by a clock, which would run on while we are suspended.
const TICK: Duration = Duration::from_millis(10);

pub(super) struct Process {
    child: Child,
    output: BufReader<ChildStdout>,
    watch: Arc<Watch>,
}

/// What the watchdog shares with the thread that waits.
#[derive(Default)]
struct Watch {
    /// How many ticks a wait may last.
    limit: u64,
    /// How many it has lasted, from 1; or 0 between waits.
    waited: AtomicU64,
    timed_out: AtomicBool,
}

/// Why a wait came to nothing.
pub(super) enum Stall {
    TimedOut,
    /// The process closed its end, most likely by exiting.
    Closed,
    Interrupted,
}

impl Process {
    /// Starts a program without a shell. It shares our standard error.
    pub(super) fn start(program: &str, args: &[String], seconds: f64) -> io::Result<Self> {
        let mut command = Command::new(program);
        // A group of its own lets its children be ended with it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let output = BufReader::new(child.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?);
        let limit = (seconds / TICK.as_secs_f64()).ceil() as u64;
        let process = Self { child, output, watch: Arc::new(Watch { limit, ..Watch::default() }) };
        let (watch, id) = (Arc::downgrade(&process.watch), process.child.id());
        thread::Builder::new().spawn(move || watchdog(&watch, id))?;
        Ok(process)
    }

    pub(super) fn write(&mut self, text: &str) -> Result<(), Stall> {
        let input = self.child.stdin.as_mut().ok_or(Stall::Closed)?;
        self.watch.wait(|| input.write_all(text.as_bytes()).ok())
    }

    /// The next line, cut off at [`LONGEST_LINE`].
    pub(super) fn read(&mut self) -> Result<Vec<u8>, Stall> {
        let (mut output, mut line) = ((&mut self.output).take(LONGEST_LINE as u64), Vec::new());
        self.watch.wait(|| output.read_until(b'\n', &mut line).ok().filter(|&bytes| bytes > 0))?;
        Ok(line)
    }

    /// What came along with the last line, but after it.
    pub(super) fn surplus(&self) -> &[u8] {
        self.output.buffer()
    }

    /// Ends its input, and waits for it to exit. `None` if it doesn't.
    pub(super) fn close(&mut self) -> Option<ExitStatus> {
        self.watch.wait(|| self.child.wait().ok()).ok()
    }
}

impl Watch {
    fn wait<T>(&self, call: impl FnOnce() -> Option<T>) -> Result<T, Stall> {
        self.waited.store(1, SeqCst);
        let result = call();
        self.waited.store(0, SeqCst);
        if terminal::was_signalled() {
            Err(Stall::Interrupted)
        } else if self.timed_out.load(SeqCst) {
            Err(Stall::TimedOut)
        } else {
            result.ok_or(Stall::Closed)
        }
    }
}

fn watchdog(watch: &Weak<Watch>, id: u32) {
    const TICKS_TO_DIE: u64 = 1000;
    let mut has_killed = false;
    while let Some(watch) = watch.upgrade() {
        let waited = watch.waited.fetch_update(SeqCst, SeqCst, |n| (n > 0).then_some(n + 1));
        let overtime = waited.unwrap_or(0).saturating_sub(watch.limit);
        if !has_killed && (overtime > 0 || terminal::was_signalled()) {
            watch.timed_out.store(overtime > 0, SeqCst);
            kill_with_children(id);
            has_killed = true;
        } else if overtime > TICKS_TO_DIE {
            terminal::complain(
                "error: A silent program has detached itself, and can't be stopped.",
            );
            process::exit(1);
        }
        drop(watch);
        thread::sleep(TICK);
    }
}

#[cfg(unix)]
fn kill_with_children(id: u32) {
    use nix::sys::signal::{Signal, killpg};
    let _ = killpg(nix::unistd::Pid::from_raw(id as i32), Signal::SIGKILL);
}

#[cfg(windows)]
fn kill_with_children(id: u32) {
    // The second call ends the program itself where its tree can't be walked.
    for flags in [&["/F", "/T"][..], &["/F"]] {
        let _ = Command::new("taskkill").args(flags).args(["/PID", &id.to_string()]).output();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        kill_with_children(self.child.id());
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
