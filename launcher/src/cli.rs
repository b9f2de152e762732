//! The command line. Scripts rely on every name here.

use std::ffi::OsStr;
use std::path::PathBuf;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Args, Parser, Subcommand, value_parser};
use dice_core::{Face, NotAFace, Rulebook, words};

use crate::games;

const EXAMPLES: &str = "\
Examples:
  dice                                        Pick a game from the menu
  dice play liars-dice --players Ann,Bob,Cy   Three friends at one keyboard
  dice play dudo --players Ann,bot:expert     Against the computer
  dice play magic13 --set goal=30             A shorter game
  dice serve --lan                            Everyone on their own phone
  dice odds farkle                            When to bank
  dice simulate lcr --players 4 --games 1000000";

/// Dice games for the terminal and the browser. Without a command, shows the menu
#[derive(Parser)]
#[command(name = "dice", version, after_help = EXAMPLES)]
pub(crate) struct Cli {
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
        #[arg(value_parser = GameName)]
        game: Rulebook,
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
    /// Show past games, each player's record, and how often each face came up
    History,
    /// Compute a game's exact chances
    Odds(OddsArgs),
    /// Let computer players play each other many times
    Simulate(SimulateArgs),
    /// Start the browser table
    Serve {
        /// The port to listen on; 0 takes any that is free
        #[arg(long, value_name = "N", default_value_t = DEFAULT_PORT)]
        port: u16,
        /// Let other devices join. Only for a network that you trust
        #[arg(long)]
        lan: bool,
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
    #[arg(value_parser = GameName, required_unless_present = "export")]
    pub(crate) game: Option<Rulebook>,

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
pub(crate) struct OddsArgs {
    /// Which game
    #[arg(value_parser = GameName)]
    pub(crate) game: Rulebook,

    /// How near to perfect play a game of bluff is solved
    #[arg(long, value_name = "X", default_value = "0.001", value_parser = positive)]
    pub(crate) exploitability: f64,
}

#[derive(Args)]
pub(crate) struct SimulateArgs {
    /// Which game
    #[arg(value_parser = GameName)]
    pub(crate) game: Rulebook,

    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    #[arg(value_parser = value_parser!(u64).range(1..=10u64.pow(15)))]
    pub(crate) games: u64,

    /// How many threads to use; by default one for each core
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub(crate) threads: Option<u16>,
}

#[derive(Args)]
pub(crate) struct Options {
    /// A count, or a list such as Ann,Bob,bot:expert (levels: random, casual, expert)
    #[arg(long, global = true, value_name = "WHO", allow_negative_numbers = true)]
    pub(crate) players: Option<String>,

    /// How many dice, in a game that asks
    #[arg(long, global = true, value_name = "N", allow_negative_numbers = true)]
    pub(crate) dice: Option<String>,

    /// A house rule, such as goal=30, or magic13.goal=30 for that game alone. Repeatable
    #[arg(long = "set", global = true, value_name = "KEY=VALUE")]
    pub(crate) settings: Vec<String>,

    /// Where the rules files are; also DICE_RULES_DIR
    #[arg(long, global = true, value_name = "DIR")]
    pub(crate) rules_dir: Option<PathBuf>,

    /// Get the same dice for the same moves
    #[arg(long, global = true, value_name = "N")]
    pub(crate) seed: Option<u64>,

    /// Use these faces, such as 3,3,4,6, instead of random ones
    #[arg(long, global = true, value_name = "FACES", value_parser = rolls, conflicts_with = "seed")]
    pub(crate) rolls: Option<Rolls>,

    /// Keep the game in this file. At a terminal, games are saved anyway, under DICE_DATA_DIR
    #[arg(long, global = true, value_name = "FILE")]
    pub(crate) save: Option<PathBuf>,

    /// Line mode: numbered choices and typed moves
    #[arg(long, global = true)]
    pub(crate) plain: bool,

    /// Draw with ASCII characters only
    #[arg(long, global = true)]
    pub(crate) ascii: bool,

    /// Write JSON, one object a line
    #[arg(long, global = true)]
    pub(crate) json: bool,
}

impl Options {
    /// What a flag answers to the setup question with this key.
    pub(crate) fn answer(&self, key: &str) -> Option<&str> {
        self.dice.as_deref().filter(|_| key == "dice")
    }
}

#[derive(Clone)]
pub(crate) struct Rolls(pub(crate) Vec<Face>);

fn rolls(text: &str) -> Result<Rolls, NotAFace> {
    Face::list(text).map(Rolls)
}

fn positive(text: &str) -> Result<f64, &'static str> {
    let number = text.parse().ok().filter(|x: &f64| *x > 0.0 && x.is_finite());
    number.ok_or("give a number above 0, such as 0.001")
}

/// Reads a game's name in any spelling, and offers the ids to `--help` and completions.
#[derive(Clone)]
struct GameName;

impl TypedValueParser for GameName {
    type Value = Rulebook;

    fn parse_ref(
        &self,
        _: &clap::Command,
        _: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Rulebook, clap::Error> {
        let typed = value.to_string_lossy();
        games::find(&typed).map_err(|problem| {
            let message = format!("{}: {problem}\n", words::quote(&typed));
            clap::Error::raw(ErrorKind::InvalidValue, message)
        })
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(games::all().into_iter().map(|game| PossibleValue::new(game.info().id))))
    }
}
