//! The hands that a player may hold.

use std::sync::OnceLock;

use dice_core::{Face, Hand, Rng};

use super::lanes::{LANES, dot};
use crate::{Bid, MOST_DICE_EACH};

/// With up to so many dice every hand is weighed, and with more a sample.
pub(super) const MOST_LISTED: u32 = 6;
const SAMPLE: usize = 480;

/// How many dice of a hand count for a bid on each face.
pub(super) type Support = [u8; 6];

pub(super) fn support(hand: Hand, wild: Option<Face>) -> Support {
    Face::ALL.map(|face| Bid { quantity: 1, face }.count_in(hand, wild) as u8)
}

/// The hands of some number of dice. A *range* is a weight for each of them.
pub(super) struct Hands {
    pub(super) dice: u32,
    /// In order, and padded to whole lanes with hands that have no chance.
    pub(super) list: Vec<Hand>,
    pub(super) supports: Vec<Support>,
    /// The range of a player who has told nothing.
    pub(super) chances: Vec<f32>,
    /// The [`counts`](Self::counts) of that range.
    pub(super) usual_counts: [Vec<f32>; 6],
    /// By face and number of dice, 1 for each hand in which so many or more count.
    has: [Vec<Vec<f32>>; 6],
}

impl Hands {
    pub(super) fn of(dice: u32, wild: Option<Face>) -> &'static Self {
        static ALL: [[OnceLock<Hands>; 7]; MOST_DICE_EACH as usize + 1] =
            [const { [const { OnceLock::new() }; _] }; _];
        ALL[dice as usize][wild.map_or(6, Face::index)].get_or_init(|| Self::new(dice, wild))
    }

    fn new(dice: u32, wild: Option<Face>) -> Self {
        let mut hands = if dice <= MOST_LISTED { Hand::all(dice) } else { sample(dice) };
        hands.sort_by_key(|&(hand, _)| hand);
        hands.resize(hands.len().next_multiple_of(LANES), (hands[hands.len() - 1].0, 0.0));
        let supports: Vec<_> = hands.iter().map(|&(hand, _)| support(hand, wild)).collect();
        let has = |face: Face, count| {
            supports.iter().map(|it| f32::from(u32::from(it[face.index()]) >= count)).collect()
        };
        let this = Self {
            dice,
            list: hands.iter().map(|&(hand, _)| hand).collect(),
            chances: hands.iter().map(|&(_, chance)| chance as f32).collect(),
            usual_counts: Default::default(),
            has: Face::ALL.map(|face| (0..=dice).map(|count| has(face, count)).collect()),
            supports,
        };
        Self { usual_counts: this.counts(&this.chances), ..this }
    }

    /// The weight in `range` of the hands in which `count` dice or more count for `face`.
    #[inline]
    pub(super) fn at_least(&self, face: Face, count: u32, range: &[f32]) -> f32 {
        self.has[face.index()].get(count as usize).map_or(0.0, |has| dot(has, range))
    }

    pub(super) fn len(&self) -> usize {
        self.list.len()
    }

    /// The place of a hand in a range, where every hand is listed.
    pub(super) fn place(&self, hand: Hand) -> usize {
        self.list.partition_point(|&other| other < hand)
    }

    /// For each face, the weight in `range` of each number of dice that count for it.
    pub(super) fn counts(&self, range: &[f32]) -> [Vec<f32>; 6] {
        let mut counts = Face::ALL.map(|_| vec![0.0; self.dice as usize + 1]);
        for (support, weight) in self.supports.iter().zip(range) {
            counts.iter_mut().zip(support).for_each(|(by, &own)| by[usize::from(own)] += weight);
        }
        counts
    }

    /// For each hand, the entry of `by_count` for its number of dice that count for `face`.
    pub(super) fn look_up(&self, face: Face, by_count: &[f32]) -> impl Iterator<Item = f32> {
        self.supports.iter().map(move |support| by_count[usize::from(support[face.index()])])
    }
}

/// Each roll is taken with its faces turned every way, so that the sample favours none.
fn sample(dice: u32) -> Vec<(Hand, f64)> {
    let mut rng = Rng::new(0);
    let turned = |roll: Hand, by: usize| {
        let hand = roll.faces().map(|face| Face::ALL[(face.index() + by) % 6]).collect();
        (hand, 1.0 / SAMPLE as f64)
    };
    let rolls = (0..SAMPLE / 6).map(|_| rng.roll_hand(dice));
    rolls.flat_map(|roll| (0..6).map(move |by| turned(roll, by))).collect()
}
