//! A guest's faults, and when they are too many.

use crate::{Fault, Fixture};

/// A guest is withdrawn once its forfeits outnumber its sound games by this many, over any stretch.
/// One that fails every fifth game at random gets there about once in two million games.
const PATIENCE: u32 = 10;

/// The same for one that has yet to give a single answer.
const PATIENCE_AT_FIRST: u32 = 5;

/// How a player behaved.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Conduct {
    /// How many games it lost by a fault, those that were later struck out included.
    pub forfeits: u64,
    /// The first of them.
    pub first_forfeit: Option<Forfeit>,
    /// Whether it failed so often that all its games were struck out.
    pub is_withdrawn: bool,
    /// Whether it ever gave an answer that the game took.
    pub has_answered: bool,
    /// Its forfeits less its sound games, over the latest stretch in which that is most.
    arrears: u32,
    pub(crate) latest_game: Option<Fixture>,
}

/// A game that was lost by a fault.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Forfeit {
    /// The game.
    pub fixture: Fixture,
    /// The fault.
    pub fault: Fault,
}

impl Conduct {
    /// A game in which it was never asked for a move says nothing in its favour.
    pub(crate) fn note_game(&mut self, fixture: &Fixture, has_answered: bool, is_sound: bool) {
        self.latest_game = Some(fixture.clone());
        self.has_answered |= has_answered;
        self.arrears = self.arrears.saturating_sub((has_answered && is_sound).into());
    }

    pub(crate) fn note_forfeit(&mut self, fixture: &Fixture, fault: Fault) {
        self.forfeits += 1;
        self.arrears += 1;
        self.first_forfeit.get_or_insert_with(|| Forfeit { fixture: fixture.clone(), fault });
    }

    pub(crate) fn keeps_failing(&self) -> bool {
        self.arrears >= if self.has_answered { PATIENCE } else { PATIENCE_AT_FIRST }
    }
}
