//! All that is settled before a game.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};

use dice_core::{DiceSource, Players, Rulebook};

use crate::Tally;

/// A game that is yet to [start](crate::Session::start).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Plan {
    /// The game and its rules.
    pub rulebook: Rulebook,
    /// Who plays, the opener first.
    pub players: Players,
    /// The answers to the game's questions, by key. One that is left out gets its usual answer.
    pub answers: BTreeMap<String, u32>,
    /// Where the evening's dice come from.
    pub dice: DiceSource,
    /// How many games have had those dice before. Each takes the next seed, or the given rolls
    /// from their start.
    pub earlier_games: u64,
    /// Whether people are warned before a costly move.
    pub tutor: bool,
    /// The wins of the games before.
    pub tally: Tally,
}

impl Plan {
    /// A first game, with random dice.
    pub fn new(rulebook: Rulebook, players: Players) -> Self {
        Self {
            rulebook,
            players,
            answers: BTreeMap::new(),
            dice: DiceSource::Random,
            earlier_games: 0,
            tutor: false,
            tally: Tally::default(),
        }
    }

    /// The same, with the seats turned so that `opener` has the first.
    pub fn opened_by(self, opener: Opener) -> Self {
        let mut list: Vec<_> = self.players.iter().cloned().collect();
        list.rotate_left(opener.shift(self.players.count()));
        Self { players: Players::new(list).expect("the same players have the same names"), ..self }
    }

    pub(crate) fn own_dice(&self) -> DiceSource {
        match self.dice {
            DiceSource::Seed(seed) => DiceSource::Seed(seed.wrapping_add(self.earlier_games)),
            ref dice => dice.clone(),
        }
    }
}

/// Who opens a game. Everyone keeps their neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opener {
    /// The player in the first seat.
    Same,
    /// The player after them, as in a rematch.
    Next,
    /// Anyone.
    Random,
}

impl Opener {
    /// By how many places a table of `seats` is rotated to the left.
    pub fn shift(self, seats: usize) -> usize {
        let places = match self {
            Self::Same => 0,
            Self::Next => 1,
            Self::Random => RandomState::new().hash_one(()) as usize,
        };
        places % seats.max(1)
    }
}
