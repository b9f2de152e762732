//! A child process that is talked to in lines, and ends when this is dropped.
//!
//! Reads and writes simply block, as handing them to other threads would cost more than a quick
//! program's move. A watchdog ends a wait that lasts too long by killing the process.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{self, Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::thread;
use std::time::Duration;

use crate::terminal;

/// The most bytes in a line from the process.
pub(super) const LONGEST_LINE: usize = 4096;

/// Time is counted in these, and not by a clock, which would run on while we are suspended.
const TICK: Duration = Duration::from_millis(10);

/// How long a process may take to exit once its input has ended, as it may be saving its work.
pub(super) const TIME_TO_EXIT: Duration = Duration::from_mins(10);

/// The same after a fault, or when nobody is left to press Ctrl-C; and the wait that is told of.
const SHORT_TIME: Duration = Duration::from_secs(5);
const NOTICED: Duration = Duration::from_millis(500);

pub(super) struct Process {
    child: Child,
    output: BufReader<ChildStdout>,
    watch: Arc<Watch>,
}

/// What the watchdog shares with the thread that waits.
struct Watch {
    name: String,
    input: Mutex<Option<ChildStdin>>,
    /// How many ticks a wait may last.
    limit: AtomicU64,
    /// How many it has lasted, from 1; or 0 between waits.
    waited: AtomicU64,
    /// Once its input has ended: how many signals had come by then. One more ends the process.
    signals_at_end: AtomicUsize,
    was_killed: AtomicBool,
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
    pub(super) fn start(name: &str, words: &[String], seconds: f64) -> io::Result<Self> {
        let mut command = Command::new(&words[0]);
        // A group of its own keeps Ctrl-C from it, and lets its children be ended with it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child =
            command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let output = BufReader::new(child.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?);
        let watch = Arc::new(Watch {
            name: name.to_owned(),
            input: Mutex::new(child.stdin.take()),
            limit: ((seconds / TICK.as_secs_f64()).ceil() as u64).into(),
            waited: 0.into(),
            signals_at_end: usize::MAX.into(),
            was_killed: false.into(),
        });
        let process = Self { child, output, watch };
        let (watch, id) = (Arc::downgrade(&process.watch), process.child.id());
        thread::Builder::new().spawn(move || watchdog(&watch, id))?;
        Ok(process)
    }

    pub(super) fn write(&mut self, text: &str) -> Result<(), Stall> {
        let mut input = self.watch.input.lock().unwrap_or_else(PoisonError::into_inner);
        let written = self.watch.wait(|| input.as_mut()?.write_all(text.as_bytes()).ok());
        self.unless_stalled(written)
    }

    /// The next line, cut off at [`LONGEST_LINE`].
    pub(super) fn read(&mut self) -> Result<Vec<u8>, Stall> {
        let (mut output, mut line) = ((&mut self.output).take(LONGEST_LINE as u64), Vec::new());
        let read = self.watch.wait(|| output.read_until(b'\n', &mut line).ok());
        self.unless_stalled(read.filter(|&bytes| bytes > 0)).map(|_| line)
    }

    fn unless_stalled<T>(&self, result: Option<T>) -> Result<T, Stall> {
        if terminal::was_signalled() {
            Err(Stall::Interrupted)
        } else if self.watch.was_killed.load(SeqCst) {
            Err(Stall::TimedOut)
        } else {
            result.ok_or(Stall::Closed)
        }
    }

    /// What came along with the last line, but after it.
    pub(super) fn surplus(&self) -> &[u8] {
        self.output.buffer()
    }

    /// Tells it to exit.
    pub(super) fn end_input(&mut self) {
        self.watch.end_input(terminal::signals_heard());
    }

    /// Ends its input and waits, only briefly if it `has_failed`. Gives its status, unless it had to
    /// be killed, and the start of what it wrote that nobody read.
    pub(super) fn see_out(mut self, has_failed: bool) -> (Option<ExitStatus>, Vec<u8>) {
        self.end_input();
        if has_failed {
            self.watch.limit.store(ticks(NOTICED), SeqCst);
        }
        let (id, output) = (self.child.id(), &mut self.output);
        let (status, unread) = thread::scope(|scope| {
            let reader = scope.spawn(|| {
                let mut unread = Vec::new();
                let _ = output.take(LONGEST_LINE as u64).read_to_end(&mut unread);
                let _ = io::copy(output, &mut io::sink());
                unread
            });
            self.watch.wait(|| {
                let status = self.child.wait().ok();
                // Its children may hold its output open.
                kill_with_children(id);
                (status, reader.join().unwrap_or_default())
            })
        });
        (status.filter(|_| !self.watch.was_killed.load(SeqCst)), unread)
    }
}

impl Watch {
    fn wait<T>(&self, call: impl FnOnce() -> T) -> T {
        self.waited.store(1, SeqCst);
        let result = call();
        self.waited.store(0, SeqCst);
        result
    }

    fn end_input(&self, signals: usize) {
        // A write that is under way has the lock. The watchdog then comes again.
        drop(self.input.try_lock().map(|mut input| input.take()));
        if self.signals_at_end.fetch_min(signals, SeqCst) == usize::MAX {
            self.limit.store(ticks(TIME_TO_EXIT), SeqCst);
        }
    }
}

fn ticks(time: Duration) -> u64 {
    (time.as_millis() / TICK.as_millis()) as u64
}

fn watchdog(watch: &Weak<Watch>, id: u32) {
    let (mut has_told, mut ticks_since_kill) = (false, 0);
    while let Some(watch) = watch.upgrade() {
        if terminal::was_signalled() {
            watch.end_input(1);
        }
        if terminal::was_told_to_end() {
            watch.limit.fetch_min(ticks(SHORT_TIME), SeqCst);
        }
        let waited = watch.waited.fetch_update(SeqCst, SeqCst, |n| (n > 0).then_some(n + 1));
        let (waited, limit) = (waited.unwrap_or(0), watch.limit.load(SeqCst));
        let signals_at_end = watch.signals_at_end.load(SeqCst);
        if watch.was_killed.load(SeqCst) {
            ticks_since_kill += u64::from(waited > 0);
        } else if waited > limit || terminal::signals_heard() > signals_at_end {
            watch.was_killed.store(true, SeqCst);
            kill_with_children(id);
        } else if signals_at_end < usize::MAX && waited > ticks(NOTICED) && !has_told {
            terminal::complain(&format!("Waiting for {} to exit. Ctrl-C ends it.", watch.name));
            has_told = true;
        }
        if ticks_since_kill > 2 * ticks(SHORT_TIME) {
            terminal::complain(&format!(
                "error: {} has detached itself, and can't be stopped.",
                watch.name
            ));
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
        if let Ok(None) = self.child.try_wait() {
            kill_with_children(self.child.id());
            let _ = self.child.kill().and_then(|()| self.child.wait());
        }
    }
}
