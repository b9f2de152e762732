//! A player from outside.

use dice_core::{Seat, Table};

use crate::Played;

/// A player from outside, such as another program. It has one game at a time, and gets its games
/// in the same order whatever the threads, so it may learn from them.
pub trait Guest: Send {
    /// Sits down to a new game.
    ///
    /// # Errors
    /// If it can't.
    fn begin(&mut self, table: &Table, seat: Seat) -> Result<(), Halt>;

    /// Hears what `seat` may know of the table's [news](Table::news).
    fn hear(&mut self, table: &Table, seat: Seat);

    /// Makes the move of `seat`, or waits if it isn't on turn.
    ///
    /// # Errors
    /// If it does neither.
    fn play(&mut self, table: &mut Table, seat: Seat) -> Result<Answer, Halt>;

    /// Hears how the game ended, unless it was by its own fault.
    fn end(&mut self, table: &Table, played: &Played);
}

/// What a [`Guest`] did when it was asked for a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// It made one.
    Moved,
    /// It passed up a chance to move out of turn.
    Waited,
}

/// Why a [`Guest`] doesn't play on.
#[derive(Clone, Debug)]
pub enum Halt {
    /// It failed.
    Fault(Fault),
    /// The series is to stop.
    Interrupted,
}

/// What a [`Guest`] did wrong.
#[derive(Clone, Debug, Default)]
pub struct Fault {
    /// The rest of a sentence that starts with its name: `gave no answer within 5 s.`
    pub cause: String,
    /// Lines that help to find the mistake.
    pub evidence: Vec<String>,
}
