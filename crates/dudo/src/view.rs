//! What one viewer knows.

use dice_bidding::{Bid, Placed, Raises, ShownMove};
use dice_core::{Face, Hand, Seat};

use crate::{Rules, raise};

/// All of a match but the dice under the cups.
#[derive(Clone, Debug)]
pub(crate) struct Public {
    pub(crate) rules: Rules,
    /// How many dice each seat holds.
    pub(crate) held: Vec<u32>,
    pub(crate) has_been_down_to_one: Vec<bool>,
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
        (!self.palifico).then_some(Face::ONE)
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

    /// The wild face: ones, except in a palifico round.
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

    /// The bids that could follow `last` in this round.
    pub fn raises_after(self, last: Option<Bid>) -> Raises {
        Raises::new(self.dice(), |face| raise::least(last, face, self.public.palifico))
    }

    /// Whether the player on turn may call the last bid exactly right.
    pub fn may_call_exact(self) -> bool {
        self.public.rules.calza && !self.public.palifico && self.last_bid().is_some()
    }
}
