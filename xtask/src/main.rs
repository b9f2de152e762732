//! The chores of the repository: `cargo xtask --help`.

mod workspace;

use clap::Parser;

/// The chores of the dice repository.
#[derive(Parser)]
#[command(name = "cargo xtask")]
enum Task {
    /// Build the optimised binary
    Build,
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Build => workspace::build_dice("release").map(drop),
    }
}
