//! The best way to play a turn, for any measure of what its end is worth.
//!
//! Points at stake only grow within a turn, so the worth of rolling is filled in from the highest
//! stake down. Stakes are counted in units of the scores' greatest common divisor.

use std::collections::BTreeMap;

use dice_core::Hand;

use crate::Rules;
use crate::game::after_keeping;
use crate::rules::DICE;

/// The most stakes that are told apart. Beyond it the unit grows, and plans are no longer exact.
const MOST_STAKES: u64 = 200_000;

/// What each number of dice can bring.
pub(crate) struct Rolls {
    /// By the number of dice, less one.
    by_dice: Vec<Vec<Prospect>>,
    /// The most units that one roll can add.
    longest_step: usize,
    unit: u64,
    is_exact: bool,
    /// A stake from which banking beats rolling on in expected points, whatever the dice.
    pub(crate) always_bank: u64,
}

/// Rolls that leave the same options: the most units for each number of dice left to roll.
struct Prospect {
    chance: f64,
    options: Vec<(usize, u32)>,
}

impl Rolls {
    pub(crate) fn new(score: &Rules) -> Self {
        // Rolling on risks the stake for the best keep, and gains nothing after it from here on.
        let break_even = |dice| {
            let (mut gain, mut risk) = (0.0, 0.0);
            for (roll, chance) in Hand::all(dice) {
                match score.best_keep(roll) {
                    Some(keep) => gain += chance * f64::from(keep.points),
                    None => risk += chance,
                }
            }
            (gain / risk).ceil() as u64
        };
        let always_bank = (1..=DICE).map(break_even).fold(1, u64::max);
        let exact_unit = score.unit();
        let unit = exact_unit.max(always_bank.div_ceil(MOST_STAKES));
        let by_dice: Vec<_> = (1..=DICE).map(|dice| prospects(score, dice, unit)).collect();
        let options = by_dice.iter().flatten().flat_map(|prospect| &prospect.options);
        let longest_step = options.map(|&(units, _)| units).fold(0, usize::max);
        Self { by_dice, longest_step, unit, is_exact: unit == exact_unit, always_bank }
    }

    pub(crate) fn is_exact(&self) -> bool {
        self.is_exact
    }

    /// The smallest step by which a stake grows.
    pub(crate) fn unit(&self) -> u64 {
        self.unit
    }

    /// The chance that nothing scores.
    pub(crate) fn risk(&self, dice: u32) -> f64 {
        let prospects = self.by_dice[dice as usize - 1].iter();
        prospects.filter(|prospect| prospect.options.is_empty()).map(|p| p.chance).sum()
    }

    /// The plan with the most expected points, for a player who can't bank less than `least`.
    pub(crate) fn for_points(&self, least: u64) -> Plan<impl Bank + use<>> {
        let bank = move |stake| (stake >= least).then_some(stake as f64);
        self.plan(0, self.always_bank.max(least), 0.0, bank)
    }

    /// The best plan from a stake of `floor` on, if banking is worth `bank(stake)`, a farkle is
    /// worth `farkle`, and from `ceiling` on the player banks.
    pub(crate) fn plan<B: Bank>(&self, floor: u64, ceiling: u64, farkle: f64, bank: B) -> Plan<B> {
        let stakes = (ceiling.saturating_sub(floor).div_ceil(self.unit) + 1).min(4 * MOST_STAKES);
        let mut rolling = vec![[0.0; DICE as usize]; stakes as usize];
        let banked = |at: usize| bank(floor + at as u64 * self.unit);
        // `best` reaches on past the ceiling by the most that one roll can add.
        let best = (0..rolling.len() + self.longest_step).map(|at| banked(at).unwrap_or(farkle));
        let mut best: Vec<_> = best.map(|banked| [banked; DICE as usize]).collect();
        for at in (0..rolling.len()).rev() {
            let after = |&(units, dice): &(usize, u32)| best[at + units][dice as usize - 1];
            let worth = |prospect: &Prospect| {
                let best_keep = prospect.options.iter().map(after).reduce(greater);
                prospect.chance * best_keep.unwrap_or(farkle)
            };
            rolling[at] = std::array::from_fn(|dice| self.by_dice[dice].iter().map(worth).sum());
            let banked = banked(at).unwrap_or(f64::MIN);
            best[at] = rolling[at].map(|rolling| greater(rolling, banked));
        }
        Plan { floor, unit: self.unit, rolling, bank }
    }
}

fn prospects(score: &Rules, dice: u32, unit: u64) -> Vec<Prospect> {
    let mut chances = BTreeMap::new();
    for (roll, chance) in Hand::all(dice) {
        let mut options = BTreeMap::new();
        for keep in score.keeps(roll) {
            let units = options.entry(after_keeping(dice, keep.dice.len())).or_default();
            *units = (u64::from(keep.points).div_ceil(unit) as usize).max(*units);
        }
        let options: Vec<_> = options.into_iter().map(|(dice, units)| (units, dice)).collect();
        *chances.entry(options).or_default() += chance;
    }
    chances.into_iter().map(|(options, chance)| Prospect { chance, options }).collect()
}

/// `f64::max` without its care for NaN, which costs several instructions in the hottest loop.
fn greater(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}

/// What banking a stake is worth, or `None` if it isn't allowed.
pub(crate) trait Bank: Fn(u64) -> Option<f64> + Send + Sync {}

impl<F: Fn(u64) -> Option<f64> + Send + Sync> Bank for F {}

/// What rolling on and banking are worth at each stake.
pub(crate) struct Plan<B: ?Sized> {
    floor: u64,
    unit: u64,
    rolling: Vec<[f64; DICE as usize]>,
    bank: B,
}

impl<B: Bank + ?Sized> Plan<B> {
    /// What rolling `dice` is worth with best play after it, or `None` above the plan's ceiling.
    pub(crate) fn rolling(&self, stake: u64, dice: u32) -> Option<f64> {
        let at = stake.saturating_sub(self.floor) / self.unit;
        self.rolling.get(at as usize).map(|by_dice| by_dice[dice as usize - 1])
    }

    pub(crate) fn banking(&self, stake: u64) -> Option<f64> {
        (self.bank)(stake)
    }

    /// The better of the two.
    pub(crate) fn worth(&self, stake: u64, dice: u32) -> f64 {
        self.rolling(stake, dice).into_iter().chain(self.banking(stake)).fold(0.0, f64::max)
    }

    pub(crate) fn banks(&self, stake: u64, dice: u32) -> bool {
        self.banking(stake) >= self.rolling(stake, dice)
    }
}
