//! What is settled before play: how many sit down, and the answers to a game's own questions.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::{BadRule, Game, Players, Rules, words};

/// A whole number that a game asks for before play. It drives prompts, flags and forms alike.
///
/// ```
/// # use dice_core::Question;
/// let question = Question::new("dice", "How many dice?", 3..=6, 4);
/// assert_eq!(question.read(" 5 "), Ok(5));
/// assert!(question.read("4.5").is_err());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Question {
    /// One lower-case word under which the answer is kept.
    pub key: &'static str,
    /// The question.
    pub prompt: &'static str,
    /// The answers that are allowed.
    pub range: RangeInclusive<u32>,
    /// The answer to suggest.
    pub usual: u32,
}

impl Question {
    /// A question. `usual` is moved into the range if it lies outside.
    pub fn new(
        key: &'static str,
        prompt: &'static str,
        range: RangeInclusive<u32>,
        usual: u32,
    ) -> Self {
        Self { key, prompt, usual: usual.max(*range.start()).min(*range.end()), range }
    }

    /// Reads a typed answer.
    ///
    /// # Errors
    /// If it is anything but a whole number in the range.
    pub fn read(&self, typed: &str) -> Result<u32, SetupError> {
        let typed = typed.trim();
        typed.parse().ok().filter(|n| self.range.contains(n)).ok_or_else(|| SetupError::Answer {
            key: self.key,
            given: if typed.is_empty() { String::new() } else { words::quote(typed) },
            range: self.range.clone(),
        })
    }
}

/// How many play, and the answers to the game's questions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    seats: usize,
    pub(crate) answers: BTreeMap<String, u32>,
}

impl Setup {
    /// A table of `seats`, with the usual answer to every question.
    pub fn new(seats: usize) -> Self {
        Self { seats, answers: BTreeMap::new() }
    }

    /// Answers the question with this key.
    pub fn with(mut self, key: &str, answer: u32) -> Self {
        self.answers.insert(key.to_owned(), answer);
        self
    }

    /// How many play.
    pub fn seats(&self) -> usize {
        self.seats
    }

    /// The answer to a question: the one given, or else the usual one.
    ///
    /// # Errors
    /// If the one given is out of range.
    pub fn answer(&self, question: &Question) -> Result<u32, SetupError> {
        self.answers.get(question.key).map_or(Ok(question.usual), |n| question.read(&n.to_string()))
    }

    /// The checks with which every [`Game::new`] begins.
    ///
    /// # Errors
    /// If the rules make no game, or it isn't for this many players.
    pub fn check<G: Game>(&self, rules: &G::Rules) -> Result<(), SetupError> {
        rules.check()?;
        G::INFO.admit(self.seats)
    }
}

/// Why a game can't begin.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The game is for more players.
    #[error("{game} needs at least {}. Add more players.", words::count(*.min as u64, "player"))]
    TooFewPlayers {
        /// The game's title.
        game: &'static str,
        /// The fewest it takes.
        min: usize,
    },
    /// The game is for fewer players.
    #[error("{game} seats at most {}.", words::count(*.max as u64, "player"))]
    TooManyPlayers {
        /// The game's title.
        game: &'static str,
        /// The most it takes.
        max: usize,
    },
    /// What stands for a number of players is none.
    #[error(
        "{0} is no number of players. Give a whole number up to {limit}, or names such as Ann,Bob.",
        limit = words::digits(Players::LIMIT as u64)
    )]
    Count(String),
    /// A name has nothing to see in it.
    #[error("A name can't be empty.")]
    EmptyName,
    /// A name is too long.
    #[error("The name {0} is too long: at most {limit} characters.", limit = crate::Player::LONGEST_NAME)]
    LongName(String),
    /// A name holds control characters.
    #[error("The name {0} has a control character in it. Leave that out.")]
    UnprintableName(String),
    /// A program was named where a person or a computer player should be.
    #[error(
        "{0} is a program, which can play only in a simulation or a contest. Seat a person or bot:LEVEL."
    )]
    Program(String),
    /// Two players have one name.
    #[error("Two players are called {0}. Give each their own name.")]
    RepeatedName(String),
    /// No computer player has this level.
    #[error(
        "There is no computer player {0}. Choose bot:random, bot:casual, bot:skilled or bot:expert."
    )]
    Level(String),
    /// The answer to a [`Question`] isn't allowed.
    #[error("Give a whole number from {} to {} for the {key}{}.", range.start(), range.end(), if given.is_empty() { String::new() } else { format!(", not {given}") })]
    Answer {
        /// The question's key.
        key: &'static str,
        /// The answer, as a message quotes it; empty if there was none.
        given: String,
        /// The answers that are allowed.
        range: RangeInclusive<u32>,
    },
    /// The table would hold more dice than the game can.
    #[error("That puts more than {} on the table. Seat fewer players or give each fewer dice.", words::count(*.0, "die"))]
    TooManyDice(u32),
    /// The rules make no game.
    #[error(transparent)]
    Rules(#[from] BadRule),
    /// A [`DiceSource::Rolls`](crate::DiceSource::Rolls) is too short for the opening roll.
    #[error("The given rolls ran out before the game could start. Give more.")]
    OutOfRolls,
    /// The players and their opening roll don't fit in a [`Record`](crate::Record).
    #[error("This table is too large to record in {} MiB. Seat fewer players or give each fewer dice.", crate::Record::LIMIT >> 20)]
    TooLong,
    /// [`DiceSource::Real`](crate::DiceSource::Real) was asked for in the game with this title.
    #[error("{0} has secret dice, so it can't be played with real ones typed in.")]
    SecretDice(&'static str),
}
