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
}

impl Dice {
    pub(super) fn new(binary: PathBuf) -> Result<Self> {
        Ok(Self { binary, data: TempDir::new()? })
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
}

pub(super) struct Run {
    output: String,
    /// From the start of the process to its end.
    pub(super) seconds: f64,
    pub(super) megabytes: f64,
}

impl Run {
    pub(super) fn of(command: &mut Command) -> Result<Self> {
        let started = Instant::now();
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let output = read_to_string(child.stdout.take().context("no output")?)?;
        let ended = child.wait4()?;
        ensure!(ended.status.success(), "{command:?} failed ({})", ended.status);
        let (seconds, megabytes) =
            (started.elapsed().as_secs_f64(), ended.rusage.maxrss as f64 / 1e6);
        Ok(Self { output, seconds, megabytes })
    }

    pub(super) fn json(&self) -> Result<Value> {
        Ok(serde_json::from_str(&self.output)?)
    }

    /// The first word of the output.
    pub(super) fn number(&self) -> Result<f64> {
        Ok(self.output.split_whitespace().next().context("no output")?.parse()?)
    }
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
