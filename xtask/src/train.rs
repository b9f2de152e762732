//! Runs the trainer in `xtask/train`, which is a crate of its own so that it can be optimised alone.

use anyhow::Result;

use crate::workspace::{self, cargo};

pub(crate) fn run() -> Result<()> {
    let args = ["run", "--locked", "--release", "--package", "dudo-trainer"];
    workspace::run(cargo().args(args).arg("crates/dudo/data/duel.bin"))
}
