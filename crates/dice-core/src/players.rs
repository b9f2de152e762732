//! Who sits at the table.

use std::collections::HashMap;
use std::str::FromStr;
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use crate::{Level, Seat, SetupError, words};

/// A person or a computer player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    name: String,
    level: Option<Level>,
}

impl Player {
    /// The most characters in a name.
    pub const LONGEST_NAME: usize = 24;

    /// A person. Spare spaces in the name are dropped, and its accents are composed (NFC).
    ///
    /// # Errors
    /// If the name is empty, too long, or holds control characters.
    pub fn human(name: &str) -> Result<Self, SetupError> {
        // Far more than a name has, so that a huge one costs nothing to refuse.
        let start = words::single_spaced(name).take(8 * Self::LONGEST_NAME);
        Self::must_be_printable(name)?;
        Self::as_written(&start.nfc().collect::<String>())
    }

    /// A person whose name is kept to the letter, as a saved game has it.
    pub(crate) fn as_written(name: &str) -> Result<Self, SetupError> {
        Self::must_be_printable(name)?;
        if name.chars().count() > Self::LONGEST_NAME {
            return Err(SetupError::LongName(words::quote(name)));
        }
        Ok(Self { name: name.to_owned(), level: None })
    }

    pub(crate) fn composed(&self) -> Self {
        Self::human(&self.name).map_or_else(|_| self.clone(), |it| it.played_by(self.level))
    }

    fn must_be_printable(name: &str) -> Result<(), SetupError> {
        let is_blank = |c: char| {
            c.is_whitespace() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
        };
        if name.chars().all(is_blank) {
            return Err(SetupError::EmptyName);
        }
        if !name.trim().chars().all(words::is_printable) {
            return Err(SetupError::UnprintableName(words::quote(name)));
        }
        Ok(())
    }

    /// A computer player, named after its level.
    pub fn computer(level: Level) -> Self {
        Self { name: words::capital(level.name()), level: Some(level) }
    }

    /// The name, which is safe to print.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The level of a computer player, or `None` for a person.
    pub fn level(&self) -> Option<Level> {
        self.level
    }

    /// The same name, for a computer player of this level or for a person.
    pub fn played_by(self, level: Option<Level>) -> Self {
        Self { level, ..self }
    }
}

/// Reads `bot:LEVEL` or a person's name.
impl FromStr for Player {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Self, SetupError> {
        match text.trim_start().split_once(':') {
            Some((bot, level)) if bot.eq_ignore_ascii_case("bot") => {
                Ok(Self::computer(level.trim().to_lowercase().parse()?))
            }
            Some((exec, _)) if exec.eq_ignore_ascii_case("exec") => {
                Err(SetupError::Program(words::quote(text.trim())))
            }
            _ => Self::human(text),
        }
    }
}

/// The players in seat order, each with a name of their own.
///
/// ```
/// # use dice_core::{Players, Seat};
/// let players: Players = "Ann, bot:expert, bot:expert".parse()?;
/// assert_eq!(players.name(Seat::new(2)), "Expert 2");
/// assert_eq!(players.find("ann"), Some(Seat::FIRST));
/// assert_eq!("3".parse::<Players>()?.name(Seat::new(2)), "Player 3");
/// # Ok::<(), dice_core::SetupError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Players {
    // Shared, as a table and its record each hold up to a million.
    list: Arc<Vec<Player>>,
    seats: Arc<HashMap<String, Seat>>,
    humans: usize,
}

impl Players {
    /// The most players at any table. It guards memory, and is no rule of a game.
    pub const LIMIT: usize = 1_000_000;

    /// Seats these players. Computer players whose name is taken get a number after it.
    ///
    /// # Errors
    /// If two people share a name, whatever its case.
    pub fn new(mut list: Vec<Player>) -> Result<Self, SetupError> {
        let mut seats = HashMap::with_capacity(list.len());
        for (index, human) in list.iter().enumerate().filter(|(_, p)| p.level.is_none()) {
            if seats.insert(human.name.to_lowercase(), Seat::new(index)).is_some() {
                return Err(SetupError::RepeatedName(words::quote(&human.name)));
            }
        }
        let humans = seats.len();
        let mut numbers = HashMap::new();
        for (index, computer) in list.iter_mut().enumerate().filter(|(_, p)| p.level.is_some()) {
            let stem = computer.name.clone();
            let number = numbers.entry(stem.clone()).or_insert(1);
            while seats.contains_key(&computer.name.to_lowercase()) {
                *number += 1;
                computer.name = format!("{stem} {number}");
            }
            seats.insert(computer.name.to_lowercase(), Seat::new(index));
        }
        Ok(Self { list: list.into(), seats: seats.into(), humans })
    }

    /// The name of someone who gave none: `Player 1` for the first seat.
    pub fn default_name(seat: Seat) -> String {
        format!("Player {}", seat.index() + 1)
    }

    /// How many play.
    pub fn count(&self) -> usize {
        self.list.len()
    }

    /// How many of them are people.
    pub fn humans(&self) -> usize {
        self.humans
    }

    /// The seats of the people, in order.
    pub fn people(&self) -> impl Iterator<Item = Seat> {
        Seat::all(self.count()).filter(|&seat| self.level(seat).is_none())
    }

    /// The players in seat order.
    pub fn iter(&self) -> impl Iterator<Item = &Player> {
        self.list.iter()
    }

    /// The name at a seat; empty if there is no such seat.
    pub fn name(&self, seat: Seat) -> &str {
        self.list.get(seat.index()).map_or("", Player::name)
    }

    /// The level of the computer player at a seat, if one sits there.
    pub fn level(&self, seat: Seat) -> Option<Level> {
        self.list.get(seat.index()).and_then(Player::level)
    }

    /// The seat of the player with this name, whatever its case and spacing.
    pub fn find(&self, name: &str) -> Option<Seat> {
        self.seats.get(&words::fold(name)).copied()
    }

    /// Lets the computer play a seat, or a person again. False if there is no such seat.
    pub(crate) fn hand_over(&mut self, seat: Seat, level: Option<Level>) -> bool {
        let Some(player) = Arc::make_mut(&mut self.list).get_mut(seat.index()) else {
            return false;
        };
        self.humans += usize::from(level.is_none());
        self.humans -= usize::from(std::mem::replace(&mut player.level, level).is_none());
        true
    }
}

/// Reads a count, or a list of [`Player`]s parted by commas.
impl FromStr for Players {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Self, SetupError> {
        let text = text.trim();
        let looks_like_a_count = text.chars().any(|c| c.is_ascii_digit())
            && text.chars().all(|c| c.is_ascii_digit() || "+-.".contains(c));
        if text.split(',').nth(Self::LIMIT).is_some() {
            return Err(SetupError::TooManyPlayers { game: "A table", max: Self::LIMIT });
        } else if !looks_like_a_count {
            return Self::new(text.split(',').map(str::parse).collect::<Result<_, _>>()?);
        }
        let count = text.parse().ok().filter(|&count| count <= Self::LIMIT);
        let count = count.ok_or_else(|| SetupError::Count(words::quote(text)))?;
        let unnamed = |seat| Player { name: Self::default_name(seat), level: None };
        Self::new(Seat::all(count).map(unnamed).collect())
    }
}
