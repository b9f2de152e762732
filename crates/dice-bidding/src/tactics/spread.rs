//! How many dice may count for a face.

use super::chance::Unseen;

/// The most dice that a [`Spread`] can count.
pub(super) const MOST_DICE: u32 = 127;

/// A weight for each number of dice that may count. The weights add up to less than 1 when they are
/// the chances of each count together with something else, such as that nobody calls.
#[derive(Clone)]
pub(super) struct Spread {
    weights: [f32; MOST_DICE as usize + 1],
    dice: usize,
}

impl Spread {
    /// No weight yet on any count of `dice` dice.
    pub(super) fn empty(dice: u32) -> Self {
        Self { weights: [0.0; _], dice: dice.min(MOST_DICE) as usize }
    }

    pub(super) fn from_fn(dice: u32, weight: impl Fn(u32) -> f32) -> Self {
        let mut spread = Self::empty(dice);
        (0..=dice).for_each(|count| spread.add(count, weight(count)));
        spread
    }

    pub(super) fn binomial(dice: u32, unseen: Unseen) -> Self {
        let mut spread = Self::empty(dice);
        unseen.weigh(|count, weight| spread.add(count, weight as f32));
        let total = spread.total();
        Self::from_fn(dice, |count| spread.get(count) / total)
    }

    pub(super) fn get(&self, count: u32) -> f32 {
        self.weights.get(count as usize).copied().unwrap_or(0.0)
    }

    pub(super) fn add(&mut self, count: u32, weight: f32) {
        if let Some(sum) = self.weights.get_mut(count as usize) {
            *sum += weight;
        }
    }

    pub(super) fn at_least(&self, count: u32) -> f32 {
        self.weights[..=self.dice].iter().skip(count as usize).sum()
    }

    pub(super) fn total(&self) -> f32 {
        self.at_least(0)
    }

    /// The highest count that is reached half the time or more.
    pub(super) fn median(&self) -> u32 {
        (1..=self.dice as u32).take_while(|&count| self.at_least(count) >= 0.5).count() as u32
    }

    /// For each count, the weight of that count or more.
    pub(super) fn tails(&self) -> Self {
        let mut tails = self.clone();
        (0..self.dice).rev().for_each(|count| tails.weights[count] += tails.weights[count + 1]);
        tails
    }

    /// These weights moved a `share` of the way to `other`'s.
    pub(super) fn towards(&self, other: &Self, share: f32) -> Self {
        let blend = |count| (1.0 - share) * self.get(count) + share * other.get(count);
        Self::from_fn(self.dice as u32, blend)
    }

    /// The count of these dice and some others together.
    pub(super) fn plus(&self, other: &Self) -> Self {
        let mut sum = Self::empty((self.dice + other.dice) as u32);
        for (count, weight) in other.weights[..=other.dice].iter().enumerate() {
            let sums = sum.weights[count..].iter_mut().zip(&self.weights[..=self.dice]);
            sums.for_each(|(sum, own)| *sum += own * weight);
        }
        sum
    }
}
