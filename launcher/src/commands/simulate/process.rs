//! A child process that is talked to in lines. No call waits for it without a limit, and it ends
//! when this is dropped.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, TryRecvError};
use std::thread;
use std::time::Duration;

use crate::terminal;

/// The most bytes in a line from the process.
pub(super) const LONGEST_LINE: usize = 4096;

/// How often a wait looks whether the user has interrupted.
const TICK: Duration = Duration::from_millis(10);

pub(super) struct Process {
    child: Child,
    limit: Duration,
    /// To the thread that writes, which reports on `ready` when it can take more.
    input: Option<Sender<String>>,
    ready: Receiver<()>,
    lines: Receiver<Vec<u8>>,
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
    pub(super) fn start(program: &str, args: &[String], limit: Duration) -> io::Result<Self> {
        let mut command = Command::new(program);
        // A group of its own lets its children be ended with it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let (mut stdin, stdout) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;

        let (input, texts) = mpsc::channel::<String>();
        let (is_ready, ready) = mpsc::channel();
        let (heard, lines) = mpsc::sync_channel(1);
        let process = Self { child, limit, input: Some(input), ready, lines };
        thread::Builder::new().spawn(move || {
            while is_ready.send(()).is_ok()
                && texts.recv().is_ok_and(|text| stdin.write_all(text.as_bytes()).is_ok())
            {
            }
        })?;
        thread::Builder::new().spawn(move || {
            let (mut stdout, mut line) = (BufReader::new(stdout), Vec::new());
            while let Ok(1..) = (&mut stdout).take(LONGEST_LINE as u64).read_until(b'\n', &mut line)
                && heard.send(std::mem::take(&mut line)).is_ok()
            {}
        })?;
        Ok(process)
    }

    /// Writes text, once the process has taken what came before.
    pub(super) fn write(&self, text: String) -> Result<(), Stall> {
        self.wait_for(&self.ready)?;
        self.input.as_ref().and_then(|input| input.send(text).ok()).ok_or(Stall::Closed)
    }

    /// The next line, cut off at [`LONGEST_LINE`].
    pub(super) fn read(&self) -> Result<Vec<u8>, Stall> {
        self.wait_for(&self.lines)
    }

    /// A line that has come already, if any has.
    pub(super) fn unread(&self) -> Result<Option<Vec<u8>>, Stall> {
        match self.lines.try_recv() {
            Err(TryRecvError::Disconnected) => Err(Stall::Closed),
            line => Ok(line.ok()),
        }
    }

    /// Ends its input, and waits for it to exit. `None` if it doesn't.
    pub(super) fn close(&mut self) -> Option<ExitStatus> {
        self.input = None;
        for _ in self.ticks().take_while(|_| !terminal::was_signalled()) {
            if let Ok(Some(status)) = self.child.try_wait() {
                return Some(status);
            }
            // Its last words mustn't keep it waiting.
            self.lines.try_iter().take(LONGEST_LINE).for_each(drop);
            thread::sleep(TICK);
        }
        None
    }

    fn wait_for<T>(&self, channel: &Receiver<T>) -> Result<T, Stall> {
        for _ in self.ticks() {
            match channel.recv_timeout(TICK.min(self.limit)) {
                Ok(item) => return Ok(item),
                // On Windows, Ctrl-C reaches the process too.
                Err(_) if terminal::was_signalled() => return Err(Stall::Interrupted),
                Err(RecvTimeoutError::Disconnected) => return Err(Stall::Closed),
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        Err(Stall::TimedOut)
    }

    /// Counting these, and not reading a clock, leaves out any time for which we were suspended.
    fn ticks(&self) -> std::ops::Range<u128> {
        0..self.limit.as_nanos().div_ceil(TICK.as_nanos())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        }
        #[cfg(windows)]
        if let Ok(None) = self.child.try_wait() {
            let id = self.child.id().to_string();
            let _ = Command::new("taskkill").args(["/F", "/T", "/PID", &id]).output();
        }
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
