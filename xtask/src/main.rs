//! The chores of the repository: `cargo xtask --help`.

mod bench;
mod browser;
mod dist;
mod load;
mod served;
mod site;
mod toolchain;
mod workspace;

use clap::Parser;

/// The chores of the dice repository.
#[derive(Parser)]
#[command(name = "cargo xtask")]
enum Task {
    /// Build the release archives in target/dist
    Dist {
        /// The platform to build for; by default this one
        #[arg(long, value_name = "TRIPLE")]
        target: Option<String>,
    },
    /// Build the games as a page that needs no server, in target/site
    Site,
    /// Measure the speed of the simulator, the solvers and the launcher
    Bench(bench::Args),
    /// Play the browser table's scenarios in a real browser
    Browser(browser::Args),
    /// Measure the browser table under load, on loopback
    Load(load::Args),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Dist { target } => dist::run(target),
        Task::Site => site::run(),
        Task::Bench(args) => bench::run(&args),
        Task::Browser(args) => browser::run(&args),
        Task::Load(args) => load::run(&args),
    }
}
