//! What a game tells its players.

use dice_core::{Face, Hand, Seat};

use crate::{Bid, Placed, Raises, Raising, ShownMove};

/// A round of bidding, as one player knows it.
pub trait Round: Copy {
    /// The player's seat.
    fn seat(self) -> Seat;

    /// The player's own dice.
    fn hand(self) -> Hand;

    /// How many seats there are.
    fn seats(self) -> usize;

    /// How many dice a seat holds.
    fn held(self, seat: Seat) -> u32;

    /// How many dice are on the table, the player's included.
    fn dice(self) -> u32;

    /// The face that counts for every bid, if there is one.
    fn wild(self) -> Option<Face>;

    /// The bids so far, oldest first.
    fn bids(&self) -> &[Placed];

    /// How a bidder who holds `dice` raises in a round with `wild` wild.
    fn raising(self, dice: u32, wild: Option<Face>) -> Raising;

    /// What a call decides.
    fn stakes(self) -> Stakes;

    /// Whether the game has calls of exact, now or in other rounds.
    fn has_exact_calls(self) -> bool {
        false
    }

    /// What the player may do now.
    fn turn(self) -> Turn {
        Turn::Own
    }

    /// The moves of some earlier rounds, each round whole, oldest first.
    fn earlier_moves(&self) -> &[ShownMove] {
        &[]
    }
}

/// What a call decides, and who may make one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stakes {
    /// Whoever is right wins the game, and everyone else loses.
    Game {
        /// Whether players may call out of turn.
        anyone_calls: bool,
    },
    /// Whoever is wrong loses a die.
    Die {
        /// How many dice the player would regain by rightly calling the bid exact, or `None` if
        /// that call isn't allowed.
        exact_regains: Option<u32>,
    },
}

/// What a player may do now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// It is their turn.
    Own,
    /// It isn't, but they may call all the same.
    MayCall,
    /// They have no move.
    Waiting,
}

/// Someone who bids.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Bidder {
    pub(super) seat: Seat,
    pub(super) dice: u32,
}

pub(super) fn last_bid(round: impl Round) -> Option<Bid> {
    round.bids().last().map(|placed| placed.bid)
}

pub(super) fn raises(round: impl Round) -> Raises {
    raises_after(round, last_bid(round))
}

pub(super) fn raises_after(round: impl Round, last: Option<Bid>) -> Raises {
    round.raising(round.held(round.seat()), round.wild()).after(last, round.dice())
}

/// The others who have dice, in the order of play after the player.
pub(super) fn rivals(round: impl Round) -> impl Iterator<Item = Bidder> {
    let others = round.seat().others(round.seats());
    others.map(move |seat| Bidder { seat, dice: round.held(seat) }).filter(|rival| rival.dice > 0)
}

/// Whether more than two play for a game that only the two in a showdown can win.
pub(super) fn is_a_race(round: impl Round) -> bool {
    round.seats() > 2 && matches!(round.stakes(), Stakes::Game { .. })
}

/// How many have dice, the player included.
pub(super) fn players(round: impl Round) -> f32 {
    1.0 + rivals(round).count() as f32
}

/// How many of the unseen dice must count for `bid` to be true.
pub(super) fn needed(round: impl Round, bid: Bid) -> u32 {
    bid.quantity.saturating_sub(bid.count_in(round.hand(), round.wild()))
}

/// How many dice the player can't see.
pub(super) fn unseen(round: impl Round) -> u32 {
    round.dice().saturating_sub(round.hand().len())
}
