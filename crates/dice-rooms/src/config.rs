//! What a shell chooses for all its tables.

use std::time::Duration;

use dice_core::{DiceSource, Rulebook};

use crate::{Base, Limits};

/// A game or an edition on the home page.
#[derive(Clone, Debug)]
pub struct OfferedGame {
    /// The rules that a new table starts from.
    pub rulebook: Rulebook,
    /// Why no new game of it can start.
    pub fault: Option<String>,
}

/// The settings. The default has no games yet.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Config {
    /// The games, in the order of the home page.
    pub games: Vec<OfferedGame>,
    /// Where dice come from. A seed grows by one with each game.
    pub dice: DiceSource,
    /// The bounds on what visitors can ask.
    pub limits: Limits,
    /// How long a computer player takes over a plain move. Its other pauses are multiples of it.
    pub computer_pause: Duration,
    /// What every address begins with.
    pub base: Base,
    /// Whether strangers can come, so that nobody is trusted to leave room for others.
    pub is_public: bool,
    /// Whether tables are reached only by their links, whose codes are too long to guess.
    pub has_long_codes: bool,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            games: Vec::new(),
            dice: DiceSource::Random,
            limits: Limits::STANDARD,
            computer_pause: Duration::from_millis(1200),
            base: Base::default(),
            is_public: false,
            has_long_codes: false,
        }
    }
}
