//! What is known about a game before it is played.

use crate::{Players, SetupError};

/// A game's name and nature.
///
/// ```
/// # use dice_core::Info;
/// const INFO: Info = Info::new("pig", "Pig", "Roll on, but never a one").at_least(2);
/// assert_eq!(INFO.for_whom(), "2+ players");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Info {
    /// The name on the command line, of the rules files and in saved games: `liars-dice`.
    pub id: &'static str,
    /// The name that people read: `Liar's Dice`.
    pub title: &'static str,
    /// Other names by which the command line knows it.
    pub aliases: &'static [&'static str],
    /// What the game is, in at most 34 characters so that it fits a narrow menu.
    pub pitch: &'static str,
    /// The fewest players.
    pub min_players: usize,
    /// The most players.
    pub max_players: usize,
    /// Whether players hold dice that the others must not see.
    pub has_secrets: bool,
    /// Whether the rules are shown before setup.
    pub opens_with_rules: bool,
    /// Whether there is never more than one legal move, so that the game can play itself out.
    pub is_pure_luck: bool,
    /// What real dice show for the faces 1 to 6, if they have no pips: `. . . L C R`.
    pub sides: Option<&'static str>,
}

impl Info {
    /// A game without secrets, for any number of players.
    pub const fn new(id: &'static str, title: &'static str, pitch: &'static str) -> Self {
        Self {
            id,
            title,
            aliases: &[],
            pitch,
            min_players: 1,
            max_players: Players::LIMIT,
            has_secrets: false,
            opens_with_rules: false,
            is_pure_luck: false,
            sides: None,
        }
    }

    /// Sets the [`aliases`](Self::aliases).
    pub const fn also_called(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }

    /// Sets the fewest players.
    pub const fn at_least(self, min_players: usize) -> Self {
        Self { min_players, ..self }
    }

    /// Sets the most players.
    pub const fn at_most(self, max_players: usize) -> Self {
        Self { max_players, ..self }
    }

    /// Sets [`has_secrets`](Self::has_secrets).
    pub const fn with_secrets(self) -> Self {
        Self { has_secrets: true, ..self }
    }

    /// Sets [`opens_with_rules`](Self::opens_with_rules).
    pub const fn rules_first(self) -> Self {
        Self { opens_with_rules: true, ..self }
    }

    /// Sets [`is_pure_luck`](Self::is_pure_luck).
    pub const fn pure_luck(self) -> Self {
        Self { is_pure_luck: true, ..self }
    }

    /// Sets the [`sides`](Self::sides): six characters, parted by spaces.
    pub const fn with_sides(self, sides: &'static str) -> Self {
        Self { sides: Some(sides), ..self }
    }

    /// How many play when nobody says: two, if the game allows it.
    pub fn usual_players(&self) -> usize {
        self.min_players.max(2).min(self.max_players)
    }

    /// The number of players in words, such as `1 player` or `2+ players`.
    pub fn for_whom(&self) -> String {
        match (self.min_players, self.max_players) {
            (1, 1) => "1 player".into(),
            (min, max) if min == max => format!("{min} players"),
            (min, Players::LIMIT) => format!("{min}+ players"),
            (min, max) => format!("{min}-{max} players"),
        }
    }

    /// Checks a number of players.
    ///
    /// # Errors
    /// If the game is for more, or for fewer.
    pub fn admit(&self, players: usize) -> Result<(), SetupError> {
        if players < self.min_players {
            Err(SetupError::TooFewPlayers { game: self.title, min: self.min_players })
        } else if players > self.max_players {
            Err(SetupError::TooManyPlayers { game: self.title, max: self.max_players })
        } else {
            Ok(())
        }
    }
}
