//! How likely a bid is, by the dice alone.

use dice_core::Face;

use super::round::{Round, needed, unseen};
use crate::Bid;

/// The chance that `bid` is true, given the player's own dice and reading nothing into any bid.
pub fn chance(round: impl Round, bid: Bid) -> f64 {
    Unseen::new(unseen(round), bid.face, round.wild()).at_least(needed(round, bid))
}

/// The chance that a bid is exactly right, from the `chance` that any bid is true.
pub(super) fn exactly(bid: Bid, chance: impl Fn(Bid) -> f64) -> f64 {
    (chance(bid) - chance(Bid { quantity: bid.quantity + 1, ..bid })).max(0.0)
}

/// The highest bid on the face of `lowest` whose [`chance`] is `least` or more, or else `lowest`.
pub(super) fn boldest(round: impl Round, lowest: Bid, least: f64) -> Bid {
    let is_likely = |quantity| chance(round, Bid { quantity, ..lowest }) >= least;
    let (mut likely, mut unlikely) = (lowest.quantity, round.dice() + 1);
    if is_likely(likely + 1) {
        while likely + 1 < unlikely {
            let middle = likely.midpoint(unlikely);
            *(if is_likely(middle) { &mut likely } else { &mut unlikely }) = middle;
        }
    }
    Bid { quantity: likely, ..lowest }
}

/// Dice of which nothing is known, counted for one face: a binomial distribution.
#[derive(Clone, Copy)]
pub(super) struct Unseen {
    dice: u32,
    /// The chance that one die counts.
    each: f64,
}

impl Unseen {
    pub(super) fn new(dice: u32, face: Face, wild: Option<Face>) -> Self {
        let sides = if wild.is_some_and(|wild| wild != face) { 2.0 } else { 1.0 };
        Self { dice, each: sides / 6.0 }
    }

    pub(super) fn mean(self) -> f64 {
        f64::from(self.dice) * self.each
    }

    pub(super) fn deviation(self) -> f64 {
        (self.mean() * (1.0 - self.each)).sqrt()
    }

    /// The chance that `needed` or more count. It is 0 or 1 only when that is certain.
    pub(super) fn at_least(self, needed: u32) -> f64 {
        if needed == 0 || needed > self.dice {
            return f64::from(needed == 0);
        }
        let (mut enough, mut all) = (0.0, 0.0);
        self.weigh(|count, weight| {
            all += weight;
            enough += if count >= needed { weight } else { 0.0 };
        });
        (enough / all).clamp(f64::MIN_POSITIVE, 1.0_f64.next_down())
    }

    /// Gives each count a weight in proportion to its chance, leaving out the vanishingly rare.
    /// Working outwards from the likeliest count, nothing overflows, and millions of dice take only
    /// thousands of steps.
    pub(super) fn weigh(self, mut visit: impl FnMut(u32, f64)) {
        const NEGLIGIBLE: f64 = 1e-17;
        let (dice, odds) = (self.dice, self.each / (1.0 - self.each));
        let mode = (self.mean() + self.each) as u32;
        visit(mode, 1.0);
        let (mut count, mut weight) = (mode, 1.0);
        while count < dice && weight > NEGLIGIBLE {
            weight *= odds * f64::from(dice - count) / f64::from(count + 1);
            count += 1;
            visit(count, weight);
        }
        (count, weight) = (mode, 1.0);
        while count > 0 && weight > NEGLIGIBLE {
            weight *= f64::from(count) / (odds * f64::from(dice - count + 1));
            count -= 1;
            visit(count, weight);
        }
    }
}
