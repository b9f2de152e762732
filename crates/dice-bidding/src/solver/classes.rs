//! Hands that the bids so far give no reason to tell apart.
//!
//! While only the quantity ranks a bid, the faces that nobody has named are interchangeable. So the
//! solver calls the first face named "one", the second "two" and so on, and sorts the counts of the
//! rest. Besides saving work, this keeps rounding errors from breaking the symmetry.

use std::collections::BTreeMap;

use dice_core::{Face, Hand};

use crate::Bid;

/// The classes of hands once some number of faces have been named. The solver's vectors have one
/// entry for each.
pub(super) struct Classes {
    named: usize,
    /// One hand of each class, in order.
    hands: Vec<Hand>,
    /// The chance of rolling each class.
    chances: Vec<f32>,
    /// The class that each was part of before the last face was named.
    origins: Vec<u16>,
    /// How much of that class's chance each has.
    shares: Vec<f32>,
    /// For each face, how many dice of each class count for a bid on it.
    counts: [Vec<u8>; 6],
}

/// A player's part in a showdown.
#[derive(Clone, Copy)]
pub(super) enum Side {
    Bidder,
    Caller,
}

impl Classes {
    /// The most dice in a hand.
    pub(super) const MOST_DICE: u32 = 7;

    /// The classes of both players' hands with none to six faces named.
    pub(super) fn all(dice: [u32; 2], wild: Option<Face>) -> Vec<Self> {
        let mut rolls = Hand::all(dice[0]);
        if dice[1] != dice[0] {
            rolls.extend(Hand::all(dice[1]));
        }
        let mut all: Vec<Self> = Vec::new();
        for named in 0..=Face::ALL.len() {
            let mut classes = BTreeMap::new();
            for &(hand, chance) in &rolls {
                *classes.entry(representative(hand, named)).or_insert(0.0) += chance;
            }
            let (hands, chances): (Vec<_>, Vec<_>) =
                classes.into_iter().map(|(hand, chance)| (hand, chance as f32)).unzip();
            let (origins, shares) = all.last().map_or_else(Default::default, |before| {
                let origins = hands.iter().map(|&hand| before.class_of(hand));
                let link = |(origin, chance)| (origin as u16, chance / before.chances[origin]);
                origins.zip(&chances).map(link).unzip()
            });
            let counts = Face::ALL.map(|face| {
                let bid = Bid { quantity: 1, face };
                hands.iter().map(|&hand| bid.count_in(hand, wild) as u8).collect()
            });
            all.push(Self { named, hands, chances, origins, shares, counts });
        }
        all
    }

    /// The chance of each class for a player who rolls `dice` dice.
    pub(super) fn deal(&self, dice: u32) -> Vec<f32> {
        let chance = |(hand, &chance): (&Hand, _)| if hand.len() == dice { chance } else { 0.0 };
        self.hands.iter().zip(&self.chances).map(chance).collect()
    }

    pub(super) fn len(&self) -> usize {
        self.hands.len()
    }

    pub(super) fn class_of(&self, hand: Hand) -> usize {
        let class = representative(hand, self.named);
        self.hands.partition_point(|&other| other < class)
    }

    /// Gives each class the entry of the class that it came from.
    pub(super) fn inherit(&self, before: &[f32], after: &mut [f32]) {
        for (after, &origin) in after.iter_mut().zip(&self.origins) {
            *after = before[usize::from(origin)];
        }
    }

    /// Shares out the chance of each earlier class among its parts.
    pub(super) fn split(&self, before: &[f32], after: &mut [f32]) {
        for ((after, &origin), share) in after.iter_mut().zip(&self.origins).zip(&self.shares) {
            *after = before[usize::from(origin)] * share;
        }
    }

    /// Merges each class's entry into that of the class that it came from.
    pub(super) fn merge(&self, after: &[f32], before: &mut [f32], by: impl Fn(f32, f32) -> f32) {
        for (&after, &origin) in after.iter().zip(&self.origins) {
            let before = &mut before[usize::from(origin)];
            *before = by(*before, after);
        }
    }

    /// Adds to each earlier class the mean of its parts' values.
    pub(super) fn add_mean(&self, after: &[f32], before: &mut [f32]) {
        for ((after, &origin), share) in after.iter().zip(&self.origins).zip(&self.shares) {
            before[usize::from(origin)] += after * share;
        }
    }

    /// What each class wins when `bid` is called, against an opponent who gets there with each
    /// class at the chance in `reach`. A win pays 1 and a loss −1.
    pub(super) fn showdown(&self, bid: Option<Bid>, side: Side, reach: &[f32], values: &mut [f32]) {
        const COUNTS: usize = Classes::MOST_DICE as usize + 1;
        // To call before there is a bid is to give up, which spares the opening a special case.
        let bid = bid.unwrap_or(Bid { quantity: 0, face: Face::ONE });
        let stake = match side {
            Side::Bidder => 1.0,
            Side::Caller => -1.0,
        };
        let counts = &self.counts[bid.face.index()];
        // Only the count matters, so this takes two passes and not one for each pair of hands.
        // Neighbours often have the same count: with one tally, each sum would wait for the last.
        let mut tallies = [[0.0; COUNTS]; 4];
        let mut tally = |counts: &[u8], reach: &[f32]| {
            for ((tally, &count), reach) in tallies.iter_mut().zip(counts).zip(reach) {
                tally[usize::from(count) % COUNTS] += reach;
            }
        };
        let (fours, more_fours) = (counts.as_chunks::<4>(), reach.as_chunks::<4>());
        fours.0.iter().zip(more_fours.0).for_each(|(counts, reach)| tally(counts, reach));
        tally(fours.1, more_fours.1);
        let mut at_least = [0.0; COUNTS + 1];
        for count in (0..COUNTS).rev() {
            at_least[count] = at_least[count + 1] + tallies.iter().map(|t| t[count]).sum::<f32>();
        }
        let by_count: [f32; COUNTS] = std::array::from_fn(|own| {
            let needed = (bid.quantity as usize).saturating_sub(own).min(COUNTS);
            stake * (2.0 * at_least[needed] - at_least[0])
        });
        for (value, &count) in values.iter_mut().zip(counts) {
            *value = by_count[usize::from(count) % COUNTS];
        }
    }
}

/// The hand that stands for all those that differ from `hand` only in which unnamed face is which.
fn representative(hand: Hand, named: usize) -> Hand {
    let mut counts = hand.counts();
    counts[named..].sort_unstable();
    Face::ALL.into_iter().zip(counts).fold(Hand::EMPTY, |hand, (face, n)| hand.with(face, n))
}
