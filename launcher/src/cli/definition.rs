//! Fits the command line to a program's games, and gives each command the shared flags it uses.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, CommandFactory, FromArgMatches};
use dice_core::words;

use super::{Cli, Command};
use crate::games::Games;

const EXAMPLES: &str = "\
Examples:
  dice                                        Pick a game from the menu
  dice liars-dice --players Ann,Bob,Cy        Three friends at one keyboard
  dice dudo --players Ann,bot:expert          Against the computer
  dice magic13 --set goal=30                  A shorter game
  dice serve --lan                            Everyone on their own phone
  dice review                                 Where the last game was won and lost
  dice odds farkle                            When to bank
  dice simulate lcr --players 4 --games 1000000";

/// Whether a command, or a mode of one, makes use of a shared flag.
fn uses(command: &str, flag: &str) -> bool {
    let own = match command {
        "" | "play" => return true,
        "completions" => return false,
        "rules" => "set rules-dir",
        "rules --export" | "replay" | "review" => "rules-dir",
        "resume" => "rolls tutor rules-dir",
        "history" => "players",
        "practice" => "players set rules-dir seed",
        "odds" => "players dice answer set rules-dir",
        "simulate" | "contest" => "players dice answer set rules-dir seed",
        "serve" => "set rules-dir seed rolls",
        _ => "",
    };
    own.split(' ').chain(["plain", "no-art", "ascii", "json"]).any(|own| own == flag)
}

/// What a shared flag means to one command, where that isn't what it means in play.
fn own_help(command: &str, flag: &str) -> Option<&'static str> {
    Some(match (command, flag) {
        ("history", "players") => "Only the games and records of these players, such as Ann,Bob",
        ("practice", "players") => "Whose mistakes; by default the name last used",
        ("practice", "seed") => "Get the same fresh positions again",
        ("odds", "players") => "How many play",
        ("odds", "dice") => "How many dice: all those on the table, in a game with secret hands",
        ("simulate", "players") => {
            r#"A count, or a list such as "bot:expert,exec:python3 mybot.py""#
        }
        ("simulate", "seed") => {
            "Get the same result again. With --csv it gives other dice than without"
        }
        ("contest", "players") => {
            r#"The entrants, such as "Ann=exec:python3 ann.py,skilled,expert""#
        }
        ("contest", "seed") => "Get the same result again",
        ("resume", "rolls") => "More faces for a game that began with --rolls",
        _ => return None,
    })
}

/// The command line of a program with these games.
pub(crate) fn definition(program: &'static str, games: &Games) -> clap::Command {
    let ids = games.all().iter().map(|game| game.info().id);
    let ids = GameName(ids.chain(games.editions().iter().copied()).collect());
    let name_games =
        |arg: Arg| if arg.get_id() == "game" { arg.value_parser(ids.clone()) } else { arg };
    let root = Cli::command().name(program).mut_args(name_games).override_usage(format!(
        "{program} [OPTIONS] [GAME]\n       {program} [OPTIONS] <COMMAND>"
    ));
    let shared: Vec<_> = root.get_arguments().filter(|arg| !arg.is_positional()).cloned().collect();
    let root = root.mut_subcommands(|command| {
        let name = command.get_name().to_owned();
        command.mut_args(name_games).args(shared.iter().zip(100..).map(|(arg, place)| {
            let flag = arg.get_long().unwrap_or_default();
            let arg = arg.clone().hide(!uses(&name, flag)).display_order(place);
            own_help(&name, flag).into_iter().fold(arg, Arg::help)
        }))
    });
    if program == "dice" { root.after_help(EXAMPLES) } else { root }
}

/// The name of each command, which no edition can have.
pub(crate) fn command_names() -> Vec<String> {
    let root = Cli::command();
    let names = root.get_subcommands().map(clap::Command::get_name);
    names.chain(["help", "quit", "back"]).map(str::to_owned).collect()
}

/// Reads the process's arguments, or ends it with the reason why not.
pub(crate) fn parse(mut definition: clap::Command) -> Cli {
    let matches = definition.get_matches_mut();
    let mut cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let (name, after) = matches.subcommand().map_or(("", None), |(name, sub)| (name, Some(sub)));
    if let (Some(game), Some(_)) = (&cli.game, after) {
        let problem = format!("{} can't stand before the command {name}", words::quote(game));
        definition.error(ErrorKind::ArgumentConflict, problem).exit();
    }
    cli.options.complete(after);

    let mode = match &cli.command {
        Some(Command::Rules(args)) if args.export.is_some() => "rules --export",
        Some(Command::Resume(args)) if args.list => "resume --list",
        Some(Command::Resume(args)) if args.discard => "resume --discard",
        _ => name,
    };
    let is_given = |arg: &&Arg| {
        let source = |matches: &ArgMatches| matches.value_source(arg.get_id().as_str());
        [&matches].into_iter().chain(after).any(|m| source(m) == Some(ValueSource::CommandLine))
    };
    let flags = definition.get_arguments();
    let flags = flags.filter(|arg| !matches!(arg.get_long(), None | Some("help" | "version")));
    let mut given = flags.filter(is_given).filter_map(Arg::get_long);
    if let Some(flag) = given.find(|flag| !uses(mode, flag)) {
        let program = definition.get_name();
        let problem = format!("--{flag} has no effect on \"{program} {mode}\". Leave it out.\n");
        clap::Error::raw(ErrorKind::ArgumentConflict, problem).exit();
    }
    cli
}

/// Takes any spelling of a game's name, and offers the ids to `--help` and completions.
#[derive(Clone)]
struct GameName(Vec<&'static str>);

impl TypedValueParser for GameName {
    type Value = String;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().map(PossibleValue::new)))
    }
}
