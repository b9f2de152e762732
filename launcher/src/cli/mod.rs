//! The command line. Scripts rely on every name here.

mod definition;
mod options;

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, value_parser};
pub(crate) use definition::{command_names, definition, parse};
use dice_core::{Face, Hand};
pub(crate) use options::Options;

/// Dice games for the terminal and the browser. Without a command, shows the menu
#[derive(Parser)]
#[command(version)]
pub(crate) struct Cli {
    /// A game to play at once: short for "play GAME"
    pub(crate) game: Option<String>,

    #[command(subcommand)]
    pub(crate) command: Option<Command>,

    #[command(flatten)]
    pub(crate) options: Options,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Play one game
    Play {
        /// Which game
        game: String,
    },
    /// Show a game's rules, or copy the rules files for editing
    Rules(RulesArgs),
    /// Go on with a saved game
    Resume(ResumeArgs),
    /// Show a saved game from its start
    Replay {
        /// The game's file
        file: PathBuf,
    },
    /// Grade the moves of a finished game, and see how much was luck
    Review {
        /// The game's file; by default the latest finished game
        file: Option<PathBuf>,
    },
    /// Show past games, and each player's record, progress and habits
    History,
    /// Try positions and have them graded, your own mistakes first
    Practice(PracticeArgs),
    /// Compute a game's exact chances
    Odds(OddsArgs),
    /// Let computer players, or your own programs, play each other many times
    Simulate(SimulateArgs),
    /// Rank many programs and levels, which meet at small tables
    Contest(ContestArgs),
    /// Start the browser table
    Serve {
        /// The port to listen on; 0 takes any that is free
        #[arg(long, value_name = "N", default_value_t = DEFAULT_PORT)]
        port: u16,
        /// Let other devices join. Only for a network that you trust
        #[arg(long)]
        lan: bool,
        /// The address at which a proxy or tunnel offers the table, such as https://dice.example
        #[arg(long, value_name = "URL")]
        #[allow(rustdoc::bare_urls, reason = "this is help text")]
        public_url: Option<dice_web::PublicUrl>,
    },
    /// Print shell completions
    Completions {
        /// Which shell
        shell: clap_complete::Shell,
    },
}

/// The browser table's port, unless another is given.
pub(crate) const DEFAULT_PORT: u16 = 6060;

#[derive(Args)]
pub(crate) struct RulesArgs {
    /// Which game
    #[arg(required_unless_present = "export")]
    pub(crate) game: Option<String>,

    /// Copy the built-in files into DIR, by default your own rules folder. Overwrites nothing
    #[arg(long, value_name = "DIR")]
    pub(crate) export: Option<Option<PathBuf>>,
}

#[derive(Args)]
pub(crate) struct ResumeArgs {
    /// The game's file; by default the latest unfinished game
    pub(crate) file: Option<PathBuf>,

    /// List the unfinished games instead
    #[arg(long, conflicts_with_all = ["file", "discard"])]
    pub(crate) list: bool,

    /// Delete the game instead
    #[arg(long, requires = "file")]
    pub(crate) discard: bool,
}

#[derive(Args)]
pub(crate) struct PracticeArgs {
    /// Which game; by default any
    pub(crate) game: Option<String>,

    /// How many positions
    #[arg(long, value_name = "N", default_value_t = dice_coach::Practice::USUAL_LENGTH)]
    #[arg(value_parser = value_parser!(u16).range(1..=10_000))]
    pub(crate) positions: u16,
}

#[derive(Args)]
pub(crate) struct OddsArgs {
    /// Which game
    pub(crate) game: String,

    /// Your own dice, such as 1,3,3,5,6, in a game with secret hands
    #[arg(long, value_name = "FACES", value_parser = hand)]
    pub(crate) hand: Option<Hand>,

    /// How near to perfect play a game of bluff is solved; by default 0.001
    #[arg(long, value_name = "X", value_parser = positive)]
    pub(crate) exploitability: Option<f64>,
}

#[derive(Args)]
pub(crate) struct SimulateArgs {
    /// Which game
    pub(crate) game: String,

    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    #[arg(value_parser = value_parser!(u64).range(1..=10u64.pow(15)))]
    pub(crate) games: u64,

    /// Let the players change seats and neighbours from game to game, and report by player
    #[arg(long)]
    pub(crate) rotate: bool,

    #[command(flatten)]
    pub(crate) series: SeriesArgs,
}

#[derive(Args)]
pub(crate) struct ContestArgs {
    /// Which game
    pub(crate) game: String,

    /// How many sit at a table; by default the fewest that make a contest
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(2..=100))]
    pub(crate) seats: Option<u16>,

    /// How many games to play in all, rounded up to be fair; by default 500 for each entrant
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=10u64.pow(9)))]
    pub(crate) games: Option<u64>,

    #[command(flatten)]
    pub(crate) series: SeriesArgs,
}

#[derive(Args)]
pub(crate) struct SeriesArgs {
    /// How many threads to use; by default one for each core
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub(crate) threads: Option<u16>,

    /// Write a row for each game to this file, with the seed that replays it
    #[arg(long, value_name = "FILE")]
    pub(crate) csv: Option<PathBuf>,

    /// How long an exec: player may take over a move; by default 5
    #[arg(long, value_name = "SECONDS", value_parser = positive)]
    pub(crate) move_time: Option<f64>,
}

fn positive(text: &str) -> Result<f64, &'static str> {
    let number = text.parse().ok().filter(|x: &f64| *x > 0.0 && x.is_finite());
    number.ok_or("give a number above 0, such as 0.001")
}

/// Reads faces with or without anything between them: `1,3,3`, `1 3 3` or `133`.
pub(crate) fn hand(text: &str) -> Result<Hand, String> {
    let faces = text.chars().filter(|&c| c != ',' && !c.is_whitespace());
    let faces = faces.map(|c| c.to_digit(10).and_then(Face::new));
    let faces = faces.collect::<Option<Vec<_>>>().filter(|faces| (1..=100).contains(&faces.len()));
    let faces = faces.ok_or("Give 1 to 100 faces from 1 to 6, such as 1,3,3,5,6.")?;
    Ok(faces.into_iter().collect())
}
