//! What a rival's moves have given away, now that the hands behind them have been shown.
//!
//! A *plain* player goes by their own dice, in a way that hardly varies. Three things are learnt of
//! each rival: the chance of a bid at which they call, what draws them to a face, and how high they
//! go on it. The rival counts as plain as far as that foretold their moves better than loose play.

use dice_core::{Face, Seat};

use super::hands::{Support, support};
use super::lanes::{self, logistic};
use super::outlook::Outlook;
use super::round::Round;
use crate::{Action, Bid};

/// How often a plain player does something else.
const SLIP: f32 = 0.03;
/// The chance that a rival changes their ways between two moves. It keeps the player hard to bait.
const CHANGE: f32 = 0.04;

/// The chance of a bid, by their own dice, below which they call.
const THRESHOLDS: [f32; 8] = [0.5, 0.42, 0.34, 0.26, 0.18, 0.1, 0.58, 0.68];
/// How much they like a face: for each die to spare, for each die held, and for being the last bid's.
const TASTES: [[f32; 3]; 6] = [
    [4.0, 0.0, 0.0],
    [4.0, 0.0, 2.0],
    [2.0, 3.0, 0.0],
    [0.0, 4.0, 0.0],
    [1.0, 1.0, 4.0],
    [0.0, 2.0, 12.0],
];
/// The like for loose play.
const LOOSE_TASTE: [f32; 3] = [0.6, 0.2, 0.3];
/// What they go up to: this share of their own dice, and this of what the others should have.
const HEIGHTS: [[f32; 2]; 5] = [[1.0, 0.0], [0.0, 0.0], [1.0, 0.5], [1.0, 1.0], [0.0, 1.0]];

/// What has been learnt of one rival.
#[derive(Clone)]
pub(super) struct Tells {
    /// The chance that they are plain.
    pub(super) plainness: f32,
    /// If they are, the chance of each of the [`THRESHOLDS`], [`TASTES`] and [`HEIGHTS`].
    thresholds: [f32; THRESHOLDS.len()],
    tastes: [f32; TASTES.len()],
    heights: [f32; HEIGHTS.len()],
}

impl Tells {
    /// Of a stranger, who is plain at this chance.
    pub(super) fn stranger(plainness: f32) -> Self {
        Self { plainness, thresholds: hunch(), tastes: hunch(), heights: hunch() }
    }

    /// Learns from the moves of `rival` in earlier rounds.
    pub(super) fn learn(mut self, round: impl Round, rival: Seat) -> Self {
        let (at_first, mut last) = (self.plainness, None);
        for shown in round.earlier_moves() {
            if shown.seat == rival && shown.action != Action::Exact {
                let dice = [shown.hand.len(), shown.dice];
                let outlook = Outlook::new(last, shown.raising, dice, shown.wild);
                self.note(&outlook, support(shown.hand, shown.wild), shown.action);
                self.plainness += CHANGE * (at_first - self.plainness);
            }
            last = if let Action::Bid(bid) = shown.action { Some(bid) } else { None };
        }
        self
    }

    fn note(&mut self, outlook: &Outlook, hand: Support, action: Action) {
        let (mut plain, mut loose) = (1.0, 1.0);
        let own = |bid: Bid| usize::from(hand[bid.face.index()]);
        if let Some(last) = outlook.last.filter(|_| outlook.has_raises()) {
            let chance = outlook.chance(last, own(last));
            let fit = |calls: f32| if action == Action::Liar { calls } else { 1.0 - calls };
            plain *= weigh(&mut self.thresholds, THRESHOLDS.map(|it| fit(calls(it, chance))));
            loose *= fit(SLIP + 0.9 * logistic(8.0 * (0.4 - chance)));
        }
        if let Action::Bid(bid) = action {
            let face = |taste| {
                let liking = |face: Face| outlook.liking(taste, face, hand[face.index()].into());
                with_slips(Face::ALL.map(liking))[bid.face.index()]
            };
            let lowest = outlook.lowest[bid.face.index()].unwrap_or(bid);
            let stray = 0.5 * lanes::power(0.5, (bid.quantity - lowest.quantity).min(4));
            let is_usual = |height| outlook.usual(height, lowest, own(bid)) == bid;
            let height = |it| (1.0 - SLIP) * f32::from(is_usual(it)) + SLIP * stray;
            plain *= weigh(&mut self.tastes, TASTES.map(face));
            plain *= weigh(&mut self.heights, HEIGHTS.map(height));
            // Where the lowest raise is in doubt already, hardly anyone goes higher.
            let stays_low = bid == lowest && outlook.chance(lowest, own(bid)) < 0.8;
            loose *= face(LOOSE_TASTE) * if stays_low { 0.85 } else { stray };
        }
        let plain = self.plainness * plain;
        self.plainness = plain / (plain + (1.0 - self.plainness) * loose);
    }

    /// If they are plain, how often they call a bid that has this `chance` by their own dice.
    pub(super) fn calls(&self, chance: f32) -> f32 {
        let thresholds = THRESHOLDS.iter().zip(&self.thresholds);
        thresholds.map(|(&threshold, weight)| weight * calls(threshold, chance)).sum()
    }

    /// What they do at a turn, if they are plain.
    pub(super) fn forecast(&self, outlook: &Outlook) -> Forecast {
        let (taste, height) = (likeliest(TASTES, self.tastes), likeliest(HEIGHTS, self.heights));
        let counts = || 0..=outlook.held as usize;
        let calls = |own| match outlook.last {
            Some(last) if outlook.has_raises() => self.calls(outlook.chance(last, own)),
            last => f32::from(last.is_some()),
        };
        let raises = |face: Face| {
            let usual = |own| outlook.lowest[face.index()].map(|it| outlook.usual(height, it, own));
            counts().map(|own| (usual(own), outlook.liking(taste, face, own))).collect()
        };
        let face = outlook.last.map_or(Face::ONE, |last| last.face);
        Forecast { face, calls: counts().map(calls).collect(), raises: Face::ALL.map(raises) }
    }
}

/// A plain player's answer to one bid. Its vectors go by how many of their dice count.
pub(super) struct Forecast {
    /// The face of that bid.
    face: Face,
    calls: Vec<f32>,
    /// By face, the raise that they would make, and how much they like it.
    raises: [Vec<(Option<Bid>, f32)>; 6],
}

impl Forecast {
    pub(super) fn calls(&self, hand: Support) -> f32 {
        self.calls[usize::from(hand[self.face.index()])]
    }

    /// By face, the raise that they would make with `hand`, and its chance.
    #[inline]
    pub(super) fn raises(&self, hand: Support) -> [(Option<Bid>, f32); 6] {
        let raises: [_; 6] = std::array::from_fn(|face| self.raises[face][usize::from(hand[face])]);
        let (chances, passes) = (with_slips(raises.map(|it| it.1)), 1.0 - self.calls(hand));
        std::array::from_fn(|face| (raises[face].0, passes * chances[face]))
    }
}

/// The chance of a raise on each face, from how much each is liked.
#[inline]
fn with_slips(likings: [f32; 6]) -> [f32; 6] {
    let faces = likings.iter().filter(|&&liking| liking > 0.0).count().max(1) as f32;
    let scale = (1.0 - SLIP) / likings.iter().sum::<f32>().max(f32::MIN_POSITIVE);
    likings.map(|liking| if liking > 0.0 { liking * scale + SLIP / faces } else { 0.0 })
}

fn calls(threshold: f32, chance: f32) -> f32 {
    SLIP / 2.0 + (1.0 - SLIP) * logistic(50.0 * (threshold - chance))
}

/// Chances that fall from the first to the last.
fn hunch<const N: usize>() -> [f32; N] {
    let mut chances = std::array::from_fn(|rank| 1.0 / (rank + 1) as f32);
    lanes::normalise(&mut chances);
    chances
}

/// Bayes's rule. Gives the chance that what was seen had beforehand.
fn weigh<const N: usize>(chances: &mut [f32; N], fits: [f32; N]) -> f32 {
    chances.iter_mut().zip(fits).for_each(|(chance, fit)| *chance *= fit);
    lanes::normalise(chances)
}

fn likeliest<T: Copy, const N: usize>(all: [T; N], chances: [f32; N]) -> T {
    all[(1..N).fold(0, |best, index| if chances[index] > chances[best] { index } else { best })]
}
