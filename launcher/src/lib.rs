//! The `dice` program: its command line, its menu and its terminal front ends.
//!
//! It is a library only so that the release archive's man page can be made from its command line,
//! and has no public interface.

mod app;
mod cli;
mod commands;
mod draw;
mod failure;
mod games;
mod menu;
mod platform;
mod progress;
mod rules_files;
mod session;
mod setup;
mod terminal;
mod ui;

use std::process::ExitCode;

use app::App;
use clap::{CommandFactory, Parser};
use cli::{Cli, Command};
use failure::Result;

/// Runs the program on the process's arguments.
#[doc(hidden)]
pub fn main() -> ExitCode {
    let cli = Cli::parse();
    terminal::guard();
    run(cli).map_or_else(|failure| failure.report(), |()| ExitCode::SUCCESS)
}

/// The definition of the command line.
#[doc(hidden)]
pub fn command() -> clap::Command {
    Cli::command()
}

fn run(Cli { command, options }: Cli) -> Result<()> {
    let app = App::new(options);
    match command {
        None => menu::run(&app, app.ui()?),
        Some(Command::Play { game }) => commands::play::run(&app, &game),
        Some(Command::Rules(args)) => commands::rules::run(&app, &args),
        Some(Command::Resume(args)) => commands::resume::run(&app, &args),
        Some(Command::Replay { file }) => commands::replay::run(&app, &file),
        Some(Command::History) => commands::history::run(&app),
        Some(Command::Odds(args)) => commands::odds::run(&app, &args),
        Some(Command::Simulate(args)) => commands::simulate::run(&app, &args),
        Some(Command::Serve { port, lan }) => commands::serve::run(&app, port, lan),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut self::command(), "dice", &mut script);
            terminal::write(&String::from_utf8_lossy(&script))
        }
    }
}
