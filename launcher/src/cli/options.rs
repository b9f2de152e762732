//! The flags that commands share. Any of them may stand before or after the command's name.

use std::env;
use std::path::PathBuf;

use clap::{ArgMatches, Args};
use dice_core::{Face, NotAFace};

#[derive(Args)]
pub(crate) struct Options {
    /// A count, or a list such as Ann,Bob,bot:expert (levels: random, casual, skilled, expert)
    #[arg(long, global = true, value_name = "WHO", allow_negative_numbers = true)]
    pub(crate) players: Option<String>,

    /// How many dice, in a game that asks
    #[arg(long, global = true, value_name = "N", allow_negative_numbers = true)]
    pub(crate) dice: Option<String>,

    /// The answer to one of a game's setup questions, such as dice=4. Repeatable
    #[arg(long = "answer", value_name = "KEY=N", value_parser = answer)]
    answers: Vec<(String, String)>,

    /// A house rule, such as goal=30, or magic13.goal=30 for that game alone. Repeatable
    #[arg(long = "set", value_name = "KEY=VALUE")]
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

    /// Roll your own dice and type the faces, in a game without secrets
    #[arg(long, global = true, conflicts_with_all = ["seed", "rolls"])]
    pub(crate) real_dice: bool,

    /// Get a word of warning before a costly move
    #[arg(long, global = true)]
    pub(crate) tutor: bool,

    /// Keep the game in this file. At a terminal, games are saved anyway, under DICE_DATA_DIR
    #[arg(long, global = true, value_name = "FILE")]
    pub(crate) save: Option<PathBuf>,

    /// Line mode: numbered choices and typed moves
    #[arg(long, global = true)]
    pub(crate) plain: bool,

    /// Line mode with no pictures, bars or ruled lines, for screen readers; also DICE_NO_ART
    #[arg(long, global = true)]
    pub(crate) no_art: bool,

    /// Draw with ASCII characters only
    #[arg(long, global = true)]
    pub(crate) ascii: bool,

    /// Write JSON, one object a line
    #[arg(long, global = true)]
    pub(crate) json: bool,
}

impl Options {
    /// Adds what follows the command's name, and the environment. The repeatable flags aren't
    /// `global`, as clap would then drop those that come before the name.
    pub(super) fn complete(&mut self, after_command: Option<&ArgMatches>) {
        if let Some(matches) = after_command {
            self.settings.extend(matches.get_many("settings").into_iter().flatten().cloned());
            self.answers.extend(matches.get_many("answers").into_iter().flatten().cloned());
        }
        self.no_art |= env::var_os("DICE_NO_ART").is_some_and(|value| !value.is_empty());
        self.plain |= self.no_art;
    }

    /// The keys and answers of `--dice` and of each `--answer`.
    pub(crate) fn answers(&self) -> impl Iterator<Item = (&str, &str)> {
        let dice = self.dice.iter().map(|count| ("dice", &count[..]));
        dice.chain(self.answers.iter().map(|(key, answer)| (&key[..], &answer[..])))
    }

    /// What the flags answer to the setup question with this key. The last to do so holds.
    pub(crate) fn answer(&self, key: &str) -> Option<&str> {
        self.answers().filter(|(given, _)| *given == key).last().map(|(_, answer)| answer)
    }
}

#[derive(Clone)]
pub(crate) struct Rolls(pub(crate) Vec<Face>);

fn rolls(text: &str) -> Result<Rolls, NotAFace> {
    Face::list(text).map(Rolls)
}

fn answer(text: &str) -> Result<(String, String), &'static str> {
    let (key, answer) = text.split_once('=').ok_or("give KEY=N, as in dice=4")?;
    Ok((key.trim().to_lowercase(), answer.to_owned()))
}
