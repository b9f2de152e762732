//! Runs a program, and takes its time and peak memory.

use std::io::read_to_string;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use tempfile::TempDir;
use wait4::Wait4;

/// The binary, with a data folder of its own.
pub(super) struct Dice {
    binary: PathBuf,
    data: TempDir,
    with_peer: bool,
}

impl Dice {
    pub(super) fn new(binary: PathBuf, with_peer: bool) -> Result<Self> {
        Ok(Self { binary, data: TempDir::new()?, with_peer })
    }

    /// Whether the peer in this Python module is wanted and installed.
    pub(super) fn has_peer(&self, module: &str) -> bool {
        let import = format!("import {module}");
        self.with_peer && Run::of(Command::new("python3").args(["-c", &import])).is_ok()
    }

    /// A path in the data folder, which is also the working folder.
    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.data.path().join(name)
    }

    pub(super) fn command(&self, args: &str) -> Command {
        let mut command = Command::new(&self.binary);
        command
            .args(args.split(' '))
            .env("DICE_DATA_DIR", self.path(""))
            .current_dir(self.path(""));
        command.stdin(Stdio::null());
        command
    }

    pub(super) fn run(&self, args: &str) -> Result<Run> {
        Run::of(&mut self.command(args))
    }

    /// The games a second of a simulation.
    pub(super) fn rate(&self, args: &str) -> Result<f64> {
        self.run(&format!("simulate {args} --json"))?.rate()
    }
}

pub(super) struct Run {
    output: String,
    /// From the start of the process to its end.
    pub(super) seconds: f64,
    pub(super) megabytes: f64,
}

impl Run {
    pub(super) fn of(command: &mut Command) -> Result<Self> {
        Self::expecting(command.stdout(Stdio::piped()), 0)
    }

    /// Drops the output. A child's peak memory can't read lower than ours, so ours must stay low.
    pub(super) fn unread(command: &mut Command, status: i32) -> Result<Self> {
        Self::expecting(command.stdout(Stdio::null()), status)
    }

    fn expecting(command: &mut Command, status: i32) -> Result<Self> {
        let started = Instant::now();
        let mut child = command.stderr(Stdio::null()).spawn()?;
        let output = child.stdout.take().map(read_to_string).transpose()?.unwrap_or_default();
        let ended = child.wait4()?;
        ensure!(ended.status.code() == Some(status), "{command:?} failed ({})", ended.status);
        let (seconds, megabytes) =
            (started.elapsed().as_secs_f64(), ended.rusage.maxrss as f64 / 1e6);
        Ok(Self { output, seconds, megabytes })
    }

    /// The seconds and the megabytes.
    pub(super) fn figures(&self) -> [f64; 2] {
        [self.seconds, self.megabytes]
    }

    /// The games a second in the output of `simulate --json`.
    pub(super) fn rate(&self) -> Result<f64> {
        Ok(self.figure("games")? / self.figure("seconds")?)
    }

    /// A number in the output, which is JSON.
    pub(super) fn figure(&self, key: &str) -> Result<f64> {
        serde_json::from_str::<Value>(&self.output)?[key].as_f64().context("a figure is missing")
    }

    /// The words of the output.
    pub(super) fn numbers<const N: usize>(&self) -> Result<[f64; N]> {
        let numbers =
            self.output.split_whitespace().map(str::parse).collect::<Result<Vec<_>, _>>()?;
        numbers.try_into().ok().context("too few figures, or too many")
    }

    /// The first word of the output.
    pub(super) fn number(&self) -> Result<f64> {
        Ok(self.output.split_whitespace().next().context("no output")?.parse()?)
    }
}

pub(super) fn row(work: &str, measured: String, against: &str) {
    println!("| {work} | {measured} | {against} |");
}

pub(super) fn cost([seconds, megabytes]: [f64; 2]) -> String {
    format!("{seconds:.3} s, {megabytes:.0} MB")
}

/// Takes some figures `times` times, and gives the median of each.
pub(super) fn median<const N: usize>(
    times: usize,
    take: impl Fn() -> Result<[f64; N]>,
) -> Result<[f64; N]> {
    let mut samples = (0..times).map(|_| take()).collect::<Result<Vec<_>>>()?;
    Ok(std::array::from_fn(|figure| {
        samples.sort_by(|a, b| a[figure].total_cmp(&b[figure]));
        samples[times / 2][figure]
    }))
}
