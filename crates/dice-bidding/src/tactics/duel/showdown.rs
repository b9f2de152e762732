//! What a call is worth to each hand, against a range.

use super::lattice::{Position, Terms};
use crate::tactics::hands::MOST_LISTED;
use crate::tactics::worths::Worths;
use crate::{Action, Bid};

/// One for each number of dice that may count, and one more.
type ByCount = [f32; MOST_LISTED as usize + 2];

/// A call at a position.
pub(super) struct Showdown<'a> {
    terms: &'a Terms,
    call: Action,
    bid: Bid,
    caller: usize,
}

impl<'a> Showdown<'a> {
    pub(super) fn new(terms: &'a Terms, at: &Position, call: Action) -> Self {
        Self { terms, call, bid: at.last.expect("a call follows a bid"), caller: at.side }
    }

    /// What it is worth to each of the caller's hands, if the bidder holds `range`.
    pub(super) fn for_caller(&self, range: &[f32]) -> Vec<f32> {
        let (_, worths) = self.weigh(self.terms.other(self.caller), range);
        self.terms.hands(self.caller).look_up(self.bid.face, &worths).collect()
    }

    /// Adds what it is worth to each of the bidder's hands that those of `range` make it.
    pub(super) fn add_for_bidder(&self, range: &[f32], sums: &mut [f32]) {
        let (called, worths) = self.weigh(self.caller, range);
        let worths =
            self.terms.hands(self.terms.other(self.caller)).look_up(self.bid.face, &worths);
        sums.iter_mut().zip(worths).for_each(|(sum, worth)| *sum += called * (1.0 - worth));
    }

    /// The weight of the `range` of `side`, and the caller's worth by the other side's count.
    fn weigh(&self, side: usize, range: &[f32]) -> (f32, ByCount) {
        let (hands, Bid { quantity, face }) = (self.terms.hands(side), self.bid);
        let tail: ByCount = std::array::from_fn(|count| hands.at_least(face, count as u32, range));
        let (scale, prize) = (tail[0].max(1e-37).recip(), self.terms.prize(self.caller));
        let reaches = |quantity: u32, own| {
            tail.get((quantity as usize).saturating_sub(own)).map_or(0.0, |tail| tail * scale)
        };
        let worth = |own| {
            Worths::of_call(self.call, reaches(quantity, own), reaches(quantity + 1, own), prize)
        };
        (tail[0], std::array::from_fn(worth))
    }
}
