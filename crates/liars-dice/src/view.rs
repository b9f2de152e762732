//! What one viewer knows.

use dice_bidding::{Bid, Placed, Raises};
use dice_core::{Hand, Seat};

use crate::{Challenge, Rules};

/// What one viewer knows of a game of Liar's Dice.
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    pub(crate) rules: &'a Rules,
    pub(crate) seats: usize,
    pub(crate) dice: u32,
    pub(crate) own: Option<(Seat, Hand)>,
    pub(crate) bids: &'a [Placed],
    pub(crate) turn: Option<Seat>,
    /// Everyone's dice, once a call has shown them.
    pub(crate) shown: Option<&'a [Hand]>,
}

impl<'a> View<'a> {
    /// The rules in force.
    pub fn rules(self) -> &'a Rules {
        self.rules
    }

    /// How many play.
    pub fn seats(self) -> usize {
        self.seats
    }

    /// How many dice are on the table.
    pub fn dice(self) -> u32 {
        self.dice
    }

    /// The viewer's seat; `None` for someone who only watches.
    pub fn seat(self) -> Option<Seat> {
        self.own.map(|(seat, _)| seat)
    }

    /// The viewer's dice; none for someone who only watches.
    pub fn hand(self) -> Hand {
        self.own.map_or(Hand::EMPTY, |(_, hand)| hand)
    }

    /// The bids so far, oldest first.
    pub fn bids(self) -> &'a [Placed] {
        self.bids
    }

    /// The bid to beat.
    #[inline]
    pub fn last_bid(self) -> Option<Bid> {
        self.bids.last().map(|placed| placed.bid)
    }

    /// The bids that the player on turn may make.
    pub fn raises(self) -> Raises {
        self.rules.raise.raising().after(self.last_bid(), self.dice)
    }

    /// Whether `seat` may call liar now.
    #[inline]
    pub(crate) fn may_call(self, seat: Seat) -> bool {
        let in_time =
            self.turn.is_some_and(|turn| turn == seat || self.rules.challenge == Challenge::Anyone);
        in_time && self.bids.last().is_some_and(|last| last.seat != seat)
    }
}
