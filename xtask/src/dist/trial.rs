//! Tries an archive as its user would: unpack it, change a rule, play.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use serde_json::{Value, json};

use super::archive;

pub(super) fn run(path: &Path, folder: &str, binary: &str) -> Result<()> {
    let home = tempfile::tempdir()?;
    archive::unpack(path, home.path())?;
    let unpacked = home.path().join(folder);

    // One round of 13 ends the game only if the edited file beside the binary is read.
    let rules = unpacked.join("rules/magic13.toml");
    fs::write(&rules, fs::read_to_string(&rules)?.replace("goal = 50", "goal = 13"))?;
    let moves = home.path().join("moves");
    fs::write(&moves, "roll 2\nstop\nroll 1\nstop\n")?;
    let output = Command::new(unpacked.join(binary))
        .args(["play", "magic13", "--players", "Ann,Bob", "--rolls", "1,1,6", "--json"])
        .env_clear()
        .env("HOME", home.path())
        .current_dir(home.path())
        .stdin(File::open(moves)?)
        .output()?;

    let [out, err] = [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    let last: Value =
        serde_json::from_str(out.lines().last().unwrap_or_default()).unwrap_or_default();
    ensure!(output.status.success() && last["scores"] == json!([13, 0]), "it printed:\n{out}{err}");
    ensure!(last["event"] == "game_over", "the game didn't end:\n{out}");
    Ok(())
}
