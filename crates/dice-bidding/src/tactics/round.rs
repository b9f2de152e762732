//! What a game tells its players.

use dice_core::{Face, Hand, Seat};

use crate::{Action, Bid, Placed, Raises, Raising, ShownMove};

/// A round of bidding, as one player knows it.
pub trait Round: Copy {
    /// The player's seat.
    fn seat(self) -> Seat;

    /// The player's own dice, or none to go by what everyone knows.
    fn hand(self) -> Hand;

    /// How many seats there are.
    fn seats(self) -> usize;

    /// The seat on turn.
    fn turn(self) -> Seat;

    /// How many dice a seat holds.
    fn held(self, seat: Seat) -> u32;

    /// How many dice are on the table, the player's included.
    fn dice(self) -> u32;

    /// The face that counts for every bid, if there is one.
    fn wild(self) -> Option<Face>;

    /// The bids so far, oldest first.
    fn bids(&self) -> &[Placed];

    /// How a seat raises.
    fn raising(self, seat: Seat) -> Raising;

    /// What a call decides.
    fn stakes(self) -> Stakes;

    /// The moves of some earlier rounds, each round whole, oldest first.
    fn earlier_moves(&self) -> &[ShownMove] {
        &[]
    }
}

/// What a call decides, and who may make one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stakes {
    /// Whoever is right wins the game, and everyone else loses.
    Game {
        /// Whether players may call out of turn.
        anyone_calls: bool,
    },
    /// Whoever is wrong loses a die.
    Die {
        /// The call of exact, if the game has one.
        exact: Option<ExactCall>,
    },
}

/// Who may call a bid exactly right in this round, and to what end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExactCall {
    /// Whether the player on turn may.
    pub on_turn: bool,
    /// Whether the others may, but for the bidder.
    pub out_of_turn: bool,
    /// What a right call earns.
    pub prize: Prize,
}

/// What a right call of exact earns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prize {
    /// The caller regains a die, up to this many.
    Regain(u32),
    /// The bidder loses a die.
    BidderLoses,
    /// Everyone else loses a die.
    OthersLose,
}

impl Stakes {
    /// The calls that are open to a player who didn't make the last bid.
    pub(super) fn calls(self, is_on_turn: bool) -> impl Iterator<Item = Action> {
        let (liar, exact) = match self {
            Self::Game { anyone_calls } => (is_on_turn || anyone_calls, false),
            Self::Die { exact } => {
                let allows = |it: ExactCall| if is_on_turn { it.on_turn } else { it.out_of_turn };
                (is_on_turn, exact.is_some_and(allows))
            }
        };
        liar.then_some(Action::Liar).into_iter().chain(exact.then_some(Action::Exact))
    }
}

pub(super) fn is_on_turn(round: impl Round) -> bool {
    round.turn() == round.seat()
}

pub(super) fn last_bid(round: impl Round) -> Option<Bid> {
    round.bids().last().map(|placed| placed.bid)
}

/// The calls that the player may make now.
pub(super) fn calls(round: impl Round) -> impl Iterator<Item = Action> {
    let may_call = round.bids().last().is_some_and(|last| last.seat != round.seat());
    let may_call = may_call && round.held(round.seat()) > 0;
    round.stakes().calls(is_on_turn(round)).filter(move |_| may_call)
}

/// The bids that the player could make on turn.
pub(super) fn raises(round: impl Round) -> Raises {
    raises_after(round, round.seat(), last_bid(round))
}

pub(super) fn raises_after(round: impl Round, seat: Seat, last: Option<Bid>) -> Raises {
    round.raising(seat).after(last, round.dice())
}

/// The others who have dice, in the order of play after `seat`.
pub(super) fn rivals(round: impl Round, seat: Seat) -> impl Iterator<Item = Seat> {
    seat.others(round.seats()).filter(move |&rival| round.held(rival) > 0)
}

/// How many have dice.
pub(super) fn players(round: impl Round) -> u32 {
    match round.stakes() {
        Stakes::Game { .. } => round.seats() as u32,
        Stakes::Die { .. } => 1 + rivals(round, round.turn()).count() as u32,
    }
}

/// How many of the player's own dice count for `bid`.
pub(super) fn own_count(round: impl Round, bid: Bid) -> u32 {
    bid.count_in(round.hand(), round.wild())
}

/// How many of the unseen dice must count for `bid` to be true.
pub(super) fn needed(round: impl Round, bid: Bid) -> u32 {
    bid.quantity.saturating_sub(own_count(round, bid))
}

/// How many dice the player can't see.
pub(super) fn unseen(round: impl Round) -> u32 {
    round.dice().saturating_sub(round.hand().len())
}
