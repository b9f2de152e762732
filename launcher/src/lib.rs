//! The `dice` program, open to other games: its command line, its menu, its terminal front ends and
//! its browser table. [`Launcher`] is the way in.

mod app;
mod cli;
mod commands;
mod draw;
mod evening;
mod events;
mod failure;
mod game_loop;
mod games;
mod house_rules;
mod menu;
mod progress;
mod rules_files;
mod series;
mod setup;
mod terminal;
mod ui;

use std::process::ExitCode;

use app::App;
use cli::Command;
use commands::play::Next;
use dice_core::{Bots, Describe, Odds, Rulebook};
use failure::{Failure, Result};
use games::Games;

/// A whole program around some games: the menu, both terminal modes, JSON, house rules, saved
/// games, the simulator and the browser table. This is the example `pig`:
///
/// ```text
#[doc = include_str!("../examples/pig/main.rs")]
/// ```
#[derive(Debug)]
#[must_use]
pub struct Launcher {
    program: &'static str,
    games: Games,
}

impl Launcher {
    /// A program with no games yet. Its name is the command in its help and advice, and the name of
    /// the folders that hold a user's saved games and house rules.
    pub fn new(program: &'static str) -> Self {
        Self { program, games: Games::default() }
    }

    /// Adds a game, with the built-in copies of its two rules files: `GAME.toml` and `GAME.txt`.
    pub fn game<G: Describe + Bots + Odds>(
        mut self,
        toml: &'static str,
        text: &'static str,
    ) -> Self {
        self.games.add(Rulebook::of::<G>(), toml, text);
        self
    }

    /// Adds the games of `dice`, and their editions.
    pub fn standard_games(mut self) -> Self {
        self.games.add_standard();
        self
    }

    /// The definition of the command line, from which to make a man page.
    pub fn command(&self) -> clap::Command {
        cli::definition(self.program, &self.games)
    }

    /// Runs the program on the process's arguments.
    pub fn run(self) -> ExitCode {
        let cli = cli::parse(self.command());
        terminal::guard();
        let app = App::new(self.program, self.games, cli.options);
        let ended = run(&app, cli.game, cli.command);
        ended.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
    }
}

fn run(app: &App, game: Option<String>, command: Option<Command>) -> Result<()> {
    let definition = || cli::definition(app.program, &app.games);
    let follow = |next| if next == Next::Menu { menu::run(app) } else { Ok(()) };
    let play = |name: &str, others: &[_]| commands::play::run(app, &app.find(name, others)?);
    if let Some(game) = game {
        return follow(play(&game, &cli::command_names())?);
    }
    match command {
        None => menu::run(app),
        Some(Command::Play { game }) => follow(play(&game, &[])?),
        Some(Command::Rules(args)) => commands::rules::run(app, &args),
        Some(Command::Resume(args)) => follow(commands::resume::run(app, &args)?),
        Some(Command::Replay { file }) => commands::replay::run(app, &file),
        Some(Command::Review { file }) => commands::review::run(app, file.as_deref()),
        Some(Command::History) => commands::history::run(app),
        Some(Command::Practice(args)) => commands::practice::run(app, &args),
        Some(Command::Odds(args)) => commands::odds::run(app, &args),
        Some(Command::Simulate(args)) => commands::simulate::run(app, &args),
        Some(Command::Contest(args)) => commands::contest::run(app, &args),
        Some(Command::Serve { port, lan, public_url }) => {
            commands::serve::run(app, port, lan, public_url)
        }
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut definition(), app.program, &mut script);
            terminal::write(&String::from_utf8_lossy(&script))
        }
    }
}
