//! What one viewer knows.

use dice_bidding::{Bid, Placed, Raises, Raising, ShownMove};
use dice_core::{Face, Hand, Seat};

use crate::{CalzaBy, Rules};

/// All of a match but the dice under the cups.
#[derive(Clone, Debug)]
pub(crate) struct Public {
    pub(crate) rules: Rules,
    /// How many dice each seat holds.
    pub(crate) held: Vec<u32>,
    pub(crate) has_been_down_to_one: Vec<bool>,
    /// The round in which each seat lost its last die, or 0.
    pub(crate) out_in_round: Vec<u32>,
    pub(crate) round: u32,
    pub(crate) palifico: bool,
    /// How many dice were rolled this round.
    pub(crate) dice: u32,
    pub(crate) bids: Vec<Placed>,
    pub(crate) turn: Option<Seat>,
    /// The moves of the last few rounds, by which the expert sizes up its rivals.
    pub(crate) earlier: Vec<ShownMove>,
}

impl Public {
    pub(crate) fn new(rules: Rules, seats: usize) -> Self {
        Self {
            rules,
            held: vec![0; seats],
            has_been_down_to_one: vec![false; seats],
            out_in_round: vec![0; seats],
            round: 0,
            palifico: false,
            dice: 0,
            bids: Vec::new(),
            turn: None,
            earlier: Vec::new(),
        }
    }

    #[inline]
    pub(crate) fn wild(&self) -> Option<Face> {
        self.rules.wild_face(self.palifico)
    }

    #[inline]
    pub(crate) fn raising(&self, seat: Seat) -> Raising {
        self.rules.raising(self.palifico, self.held[seat.index()])
    }

    /// Whether `seat` may call the last bid exactly right now.
    #[inline]
    pub(crate) fn may_call_exact(&self, seat: Seat) -> bool {
        let in_time = |turn| match self.rules.calza_by {
            CalzaBy::Turn => turn == seat,
            CalzaBy::Anyone => true,
            CalzaBy::Others => turn != seat,
        };
        self.rules.calza
            && !self.palifico
            && self.turn.is_some_and(in_time)
            && self.bids.last().is_some_and(|last| last.seat != seat)
            && self.held[seat.index()] > 0
    }

    #[inline]
    pub(crate) fn next_with_dice(&self, seat: Seat) -> Option<Seat> {
        seat.others(self.held.len()).find(|other| self.held[other.index()] > 0)
    }
}

/// What one viewer knows of a match of Dudo.
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    pub(crate) public: &'a Public,
    pub(crate) own: Option<(Seat, Hand)>,
}

impl<'a> View<'a> {
    /// The rules in force.
    pub fn rules(self) -> &'a Rules {
        &self.public.rules
    }

    /// How many dice each seat holds.
    pub fn held(self) -> &'a [u32] {
        &self.public.held
    }

    /// How many dice are on the table.
    pub fn dice(self) -> u32 {
        self.public.dice
    }

    /// The viewer's seat; `None` for someone who only watches.
    pub fn seat(self) -> Option<Seat> {
        self.own.map(|(seat, _)| seat)
    }

    /// The viewer's dice; none for someone who only watches.
    pub fn hand(self) -> Hand {
        self.own.map_or(Hand::EMPTY, |(_, hand)| hand)
    }

    /// The face that is wild in this round.
    pub fn wild(self) -> Option<Face> {
        self.public.wild()
    }

    /// This round's bids, oldest first.
    pub fn bids(self) -> &'a [Placed] {
        &self.public.bids
    }

    /// The bid to beat.
    pub fn last_bid(self) -> Option<Bid> {
        self.bids().last().map(|placed| placed.bid)
    }

    /// The bids that the player on turn may make.
    pub fn raises(self) -> Raises {
        self.raises_after(self.last_bid())
    }

    /// The bids that the player on turn could make after `last` in this round.
    pub fn raises_after(self, last: Option<Bid>) -> Raises {
        let raising = self.public.raising(self.public.turn.unwrap_or_default());
        raising.after(last, self.dice())
    }

    /// Whether the player on turn may call the last bid exactly right.
    pub fn may_call_exact(self) -> bool {
        self.public.turn.is_some_and(|turn| self.public.may_call_exact(turn))
    }
}
