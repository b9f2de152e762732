//! The rule of thumb.

use std::cmp::Reverse;

use super::chance::{boldest, chance};
use super::round::{Round, last_bid, raises};
use crate::{Action, Bid};

/// Bids with this chance or more count as equally certain. Otherwise a table of thousands would
/// count up from one.
const CERTAIN: f64 = 1.0 - 1e-9;

/// Calls when the bid is less than even given the player's own dice, and otherwise makes the
/// likeliest raise. Among certain bids it takes the highest.
pub fn casual(round: impl Round) -> Action {
    if doubts(round) {
        return Action::Liar;
    }
    let bid = likeliest_raise(round).map(|likeliest| boldest(round, likeliest, CERTAIN));
    bid.map_or(Action::Liar, Action::Bid)
}

/// Whether there is a bid, and it is less than even given the player's own dice.
pub fn doubts(round: impl Round) -> bool {
    last_bid(round).is_some_and(|bid| chance(round, bid) < 0.5)
}

/// The lowest raise on the face where that is likeliest, given the player's own dice.
pub(super) fn likeliest_raise(round: impl Round) -> Option<Bid> {
    let (hand, wild, raises) = (round.hand(), round.wild(), raises(round));
    let spare = |bid: &Bid| i64::from(bid.count_in(hand, wild)) - i64::from(bid.quantity);
    // Unseen dice favour all faces alike but the wild one, so only two chances need working out.
    let is_wild = |bid: &Bid| Some(bid.face) == wild;
    let plain = raises.lowest().filter(|bid| !is_wild(bid)).min_by_key(|bid| Reverse(spare(bid)));
    match (plain, raises.lowest().find(is_wild)) {
        (Some(plain), Some(wild)) if chance(round, wild) > chance(round, plain) => Some(wild),
        (plain, wild) => plain.or(wild),
    }
}
