//! A `dice serve` of our own, with a folder of its own.

use std::io::{BufRead, BufReader};
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::workspace;

/// A child process that ends when this is dropped.
pub(crate) struct Running(pub(crate) Child);

impl Drop for Running {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// A port on loopback that nothing listens on, for a program that can't pick its own.
pub(crate) fn free_port() -> Result<u16> {
    Ok(TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?.local_addr()?.port())
}

pub(crate) struct Served {
    pub(crate) process: Running,
    pub(crate) port: u16,
    pub(crate) data: TempDir,
    dice: PathBuf,
    options: Vec<String>,
}

impl Served {
    /// Starts the binary `dice` on a free port.
    pub(crate) fn start(dice: &Path, options: &[&str]) -> Result<Self> {
        let options: Vec<_> = options.iter().map(|&option| option.to_owned()).collect();
        let data = tempfile::tempdir()?;
        let (process, port) = launch(dice, data.path(), 0, &options)?;
        Ok(Self { process, port, data, dice: dice.to_owned(), options })
    }

    /// Kills the server without warning.
    pub(crate) fn stop(&mut self) -> Result<()> {
        self.process.0.kill()?;
        Ok(self.process.0.wait().map(drop)?)
    }

    /// Kills the server if it runs, and starts it again as it was.
    pub(crate) fn restart(&mut self) -> Result<()> {
        self.stop()?;
        self.process = launch(&self.dice, self.data.path(), self.port, &self.options)?.0;
        Ok(())
    }

    pub(crate) fn restart_with(&mut self, more_options: &[&str]) -> Result<()> {
        self.options.extend(more_options.iter().map(|&option| option.to_owned()));
        self.restart()
    }

    /// While frozen it keeps its connections and says nothing, as in a silent cut of the network.
    pub(crate) fn freeze(&self, is_frozen: bool) -> Result<()> {
        let kill = format!("kill -{} $0", if is_frozen { "STOP" } else { "CONT" });
        workspace::run(Command::new("sh").args(["-c", &kill, &self.process.0.id().to_string()]))
    }

    pub(crate) fn url(&self) -> String {
        format!("http://127.0.0.1:{}", self.port)
    }
}

fn launch(dice: &Path, data: &Path, port: u16, options: &[String]) -> Result<(Running, u16)> {
    let mut command = Command::new(dice);
    command.args(["serve", "--json", "--port", &port.to_string()]).args(options);
    command.env("DICE_DATA_DIR", data).env("DICE_RULES_DIR", workspace::root().join("rules"));
    let mut process = Running(command.stdout(Stdio::piped()).spawn()?);
    let mut line = String::new();
    BufReader::new(process.0.stdout.as_mut().context("no output")?).read_line(&mut line)?;
    let event: serde_json::Value =
        serde_json::from_str(&line).context("dice serve didn't start")?;
    let port = event["url"].as_str().and_then(|url| url.rsplit(':').next()?.parse().ok());
    Ok((process, port.context("dice serve gave no address")?))
}
