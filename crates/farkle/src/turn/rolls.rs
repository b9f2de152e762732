//! What the dice can bring, and the loop in which every solver spends its time.
//!
//! The loop solves `N` turns side by side. They take the same path through the rolls, so the
//! compiler turns each step into a few vector instructions.

use std::array;
use std::collections::{BTreeMap, BTreeSet};

use dice_core::Hand;

use crate::game::after_keeping;
use crate::rules::DICE;
use crate::{Keep, Rules};

/// The cells of one stake in a table of worths: one for each number of dice to roll.
const CELLS: usize = DICE as usize;

/// How many stakes above its ceiling a table holds at most. Higher ones are rare, and asked for.
const MARGIN: usize = 500;

/// What each number of dice can bring.
pub(crate) struct Rolls {
    /// By the number of dice, less one.
    prospects: [Vec<Prospect>; CELLS],
    risks: [f64; CELLS],
    /// The most units that one roll can add.
    longest_step: usize,
    /// The step by which stakes are taken to grow.
    pub(crate) unit: u64,
    /// Whether every score is a whole number of units.
    pub(crate) is_exact: bool,
    /// A stake from which banking beats rolling on in expected points, whatever the dice.
    pub(crate) always_bank: u64,
}

/// The rolls that offer the same keeps.
struct Prospect {
    chance: f64,
    /// For each keep, how many cells further on in the table it leads.
    keeps: Vec<usize>,
}

impl Rolls {
    /// Scores are rounded if that is what it takes to tell about `most_stakes` stakes apart.
    pub(crate) fn new(rules: &Rules, most_stakes: u64) -> Self {
        let rolls: [_; CELLS] = array::from_fn(|index| Hand::all(index as u32 + 1));
        let (mut risks, mut gains) = ([0.0; CELLS], [0.0; CELLS]);
        for (index, rolls) in rolls.iter().enumerate() {
            for &(roll, chance) in rolls {
                match rules.best_keep(roll) {
                    Some(keep) => gains[index] += chance * f64::from(keep.points),
                    None => risks[index] += chance,
                }
            }
        }
        let break_even = gains.iter().zip(risks).map(|(gain, risk)| (gain / risk).ceil() as u64);
        let always_bank = break_even.fold(1, u64::max);
        let finest = always_bank.max(rules.least_bank(false) / 4).div_ceil(most_stakes);
        let is_exact = rules.unit() >= finest;
        let unit = if is_exact { rules.unit() } else { round_number(finest) };
        let prospects = rolls.map(|rolls| prospects(rules, &rolls, unit));
        let keeps = prospects.iter().flatten().flat_map(|prospect| &prospect.keeps);
        let longest_step = keeps.fold(0, |longest, cells| longest.max(cells / CELLS));
        Self { prospects, risks, longest_step, unit, is_exact, always_bank }
    }

    pub(crate) fn points(&self, units: usize) -> u64 {
        units as u64 * self.unit
    }

    /// The fewest units that make these points.
    pub(crate) fn units_for(&self, points: u64) -> usize {
        points.div_ceil(self.unit) as usize
    }

    /// The units nearest to these points.
    pub(crate) fn nearest(&self, points: u64) -> usize {
        ((points + self.unit / 2) / self.unit) as usize
    }

    /// The chance that nothing scores.
    pub(crate) fn risk(&self, dice: u32) -> f64 {
        self.risks[dice as usize - 1]
    }

    /// Whether banking for this chance of winning beats rolling, even were every roll but a farkle
    /// to win the game.
    pub(crate) fn is_enough(&self, banking: f64, farkle: f64) -> bool {
        banking >= 1.0 - self.risk(DICE) * (1.0 - farkle)
    }

    /// The table of what each stake is worth with each number of dice, to a player who banks from
    /// `ceiling` on. Where banking isn't allowed, `bank` gives no more than `farkle`.
    pub(crate) fn solve<const N: usize>(
        &self,
        ceiling: usize,
        farkle: [f64; N],
        bank: impl Fn(usize) -> [f64; N],
    ) -> Vec<[f64; N]> {
        let stakes = 0..=ceiling + self.longest_step.min(MARGIN);
        let mut best = Vec::from_iter(stakes.map(|stake| [bank(stake); CELLS])).into_flattened();
        for stake in (0..ceiling).rev() {
            for (cell, dice) in (stake * CELLS..).zip(1..=DICE) {
                best[cell] = greater(best[cell], self.roll(stake, dice, &best, farkle, &bank));
            }
        }
        best
    }

    /// What rolling `dice` is worth, given the table for every higher stake.
    #[inline]
    pub(crate) fn roll<const N: usize>(
        &self,
        stake: usize,
        dice: u32,
        best: &[[f64; N]],
        farkle: [f64; N],
        bank: &impl Fn(usize) -> [f64; N],
    ) -> [f64; N] {
        let ahead = best.get(stake * CELLS..).unwrap_or_default();
        // A loop that might call `bank` can't keep its sums in registers, and takes twice as long.
        if ahead.len() / CELLS > self.longest_step {
            return self.average(dice, farkle, |cells| ahead[cells]);
        }
        let or_banked =
            |cells| ahead.get(cells).copied().unwrap_or_else(|| bank(stake + cells / CELLS));
        self.average(dice, farkle, or_banked)
    }

    /// The worth of each roll's best keep, weighed by its chance.
    #[inline(never)]
    fn average<const N: usize>(
        &self,
        dice: u32,
        farkle: [f64; N],
        after: impl Fn(usize) -> [f64; N],
    ) -> [f64; N] {
        let mut sum = farkle.map(|worth| worth * self.risk(dice));
        for Prospect { chance, keeps } in &self.prospects[dice as usize - 1] {
            let kept = keeps.iter().fold(farkle, |kept, &cells| greater(kept, after(cells)));
            sum = array::from_fn(|lane| sum[lane] + chance * kept[lane]);
        }
        sum
    }
}

/// `f64::max` by lane, without its care for NaN, which costs several instructions.
#[inline]
fn greater<const N: usize>(a: [f64; N], b: [f64; N]) -> [f64; N] {
    array::from_fn(|lane| if a[lane] > b[lane] { a[lane] } else { b[lane] })
}

fn prospects(rules: &Rules, rolls: &[(Hand, f64)], unit: u64) -> Vec<Prospect> {
    let mut chances = BTreeMap::new();
    for &(roll, chance) in rolls {
        // A keep that scores less than another with as many dice still counts: near the goal, it can
        // be better to stay short of it than to give the other player the last turn.
        let cells = |keep: Keep| {
            let units = ((u64::from(keep.points) + unit / 2) / unit).max(1) as usize;
            units * CELLS + after_keeping(roll.len(), keep.dice.len()) as usize - 1
        };
        *chances.entry(BTreeSet::from_iter(rules.keeps(roll).map(cells))).or_default() += chance;
    }
    let scoring = chances.into_iter().filter(|(keeps, _)| !keeps.is_empty());
    scoring.map(|(keeps, chance)| Prospect { chance, keeps: Vec::from_iter(keeps) }).collect()
}

/// The first of 5, 10, 50, 100... that is at least `least`. Most scores are multiples of those.
fn round_number(least: u64) -> u64 {
    let power = 10u64.pow((least - 1).max(1).ilog10() + 1);
    if power / 2 >= least { power / 2 } else { power }
}
