//! The hands that a rival may hold.

use dice_core::{Face, Hand, Rng};

use super::spread::Spread;
use crate::Bid;

/// How many hands are weighed: all that five dice can make, or a sample for more dice.
const WEIGHED: usize = 252;

/// How many dice of a hand count for a bid on each face.
pub(super) type Support = [u8; 6];

pub(super) fn support(hand: Hand, wild: Option<Face>) -> Support {
    Face::ALL.map(|face| Bid { quantity: 1, face }.count_in(hand, wild) as u8)
}

/// The hands to weigh and their chances, by the number of dice held.
pub(super) struct Hands(Vec<Vec<(Hand, f64)>>);

impl Hands {
    pub(super) fn up_to(most_dice: u32) -> Self {
        let mut rng = Rng::new(0);
        let mut sample = |dice| ((0..dice).map(|_| rng.roll()).collect(), 1.0 / WEIGHED as f64);
        let hands = |dice| match dice {
            0..=5 => Hand::all(dice),
            _ => (0..WEIGHED).map(|_| sample(dice)).collect(),
        };
        Self((0..=most_dice).map(hands).collect())
    }

    /// What is known of `dice` dice before their owner has bid.
    pub(super) fn unread(&self, dice: u32, wild: Option<Face>) -> Reading {
        let hands = self.0.get(dice as usize).map_or(&[][..], Vec::as_slice);
        let mut reading = Reading { hands: [([0; 6], 0.0); _], len: hands.len(), dice };
        for (entry, &(hand, chance)) in reading.hands.iter_mut().zip(hands) {
            *entry = (support(hand, wild), chance as f32);
        }
        reading
    }
}

/// The hands that one player may hold, each with a weight.
pub(super) struct Reading {
    hands: [(Support, f32); WEIGHED],
    len: usize,
    dice: u32,
}

impl Reading {
    pub(super) fn hands(&self) -> &[(Support, f32)] {
        &self.hands[..self.len]
    }

    /// Multiplies each hand's weight by its `factor`.
    pub(super) fn weigh(&mut self, factor: impl Fn(Support) -> f32) {
        self.hands[..self.len].iter_mut().for_each(|(hand, weight)| *weight *= factor(*hand));
    }

    /// Makes the weights add up to 1, and gives what they added up to before.
    pub(super) fn normalise(&mut self) -> f32 {
        let total = self.hands().iter().map(|(_, weight)| weight).sum::<f32>().max(1e-30);
        self.weigh(|_| total.recip());
        total
    }

    /// The weight of each count, by face.
    pub(super) fn counts(&self) -> [Spread; 6] {
        let mut counts = Face::ALL.map(|_| Spread::empty(self.dice));
        for &(hand, weight) in self.hands() {
            counts.iter_mut().zip(hand).for_each(|(spread, own)| spread.add(own.into(), weight));
        }
        counts
    }
}
