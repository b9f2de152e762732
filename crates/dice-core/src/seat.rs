//! A place at the table.

use serde::Serialize;

use crate::{Refusal, say};

/// A place at the table, counted from 0 in the order of play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Seat(u32);

impl Seat {
    /// The seat that opens the game.
    pub const FIRST: Self = Self(0);

    /// The seat with this index.
    #[inline]
    pub const fn new(index: usize) -> Self {
        Self(if index > u32::MAX as usize { u32::MAX } else { index as u32 })
    }

    /// Every seat at a table of `seats`, in order.
    #[inline]
    pub fn all(seats: usize) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..Self::new(seats).0).map(Self)
    }

    /// The seat's place, from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The seat after this one at a table of `seats`.
    #[inline]
    pub const fn next(self, seats: usize) -> Self {
        if self.index() + 1 < seats { Self(self.0 + 1) } else { Self::FIRST }
    }

    /// The seat before this one at a table of `seats`.
    #[inline]
    pub const fn previous(self, seats: usize) -> Self {
        if self.0 > 0 { Self(self.0 - 1) } else { Self::new(seats.saturating_sub(1)) }
    }

    /// The other seats at a table of `seats`, in the order of play after this one.
    #[inline]
    pub fn others(self, seats: usize) -> impl Iterator<Item = Self> + Clone {
        (self.index() + 1..seats).chain(0..self.index()).map(Self::new)
    }

    /// Checks that this is the seat on turn, as given by [`Game::turn`](crate::Game::turn).
    ///
    /// # Errors
    /// If it is another's turn, or the game is over.
    #[inline]
    pub fn must_have(self, turn: Option<Self>) -> Result<(), Refusal> {
        if turn == Some(self) { Ok(()) } else { Err(out_of_turn(turn)) }
    }
}

#[cold]
fn out_of_turn(turn: Option<Seat>) -> Refusal {
    match turn {
        Some(seat) => Refusal::new(say!["It is ", seat, "'s turn."]),
        None => Refusal::new("The game is over."),
    }
}
