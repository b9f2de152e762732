//! The best way to play one turn, for any measure of what its end is worth.
//!
//! The stake only grows within a turn, so its worth is filled in from the highest stake down.
//! Stakes are counted in [units](Rolls::unit).

mod chase;
mod rolls;

use std::sync::Arc;

pub(crate) use chase::Chase;
pub(crate) use rolls::Rolls;

use crate::rules::DICE;

/// What banking a stake is worth, or `None` if it isn't allowed.
pub(crate) trait Bank: Fn(u64) -> Option<f64> + Send + Sync + 'static {}

impl<F: Fn(u64) -> Option<f64> + Send + Sync + 'static> Bank for F {}

/// What rolling on and banking are worth at each stake.
pub(crate) struct Plan {
    rolls: Arc<Rolls>,
    farkle: f64,
    bank: Box<dyn Bank>,
    /// What [`Rolls::solve`] gave.
    best: Vec<[f64; 1]>,
}

impl Plan {
    /// The best plan if a farkle is worth `farkle`, and from a stake of `ceiling` the player banks.
    pub(crate) fn new(rolls: &Arc<Rolls>, ceiling: u64, farkle: f64, bank: impl Bank) -> Self {
        let banking = |units| [bank(rolls.points(units)).unwrap_or(farkle)];
        let best = rolls.solve(rolls.units_for(ceiling), [farkle], banking);
        Self { rolls: Arc::clone(rolls), farkle, bank: Box::new(bank), best }
    }

    /// The plan with the most expected points, for a player who can't bank less than `least` and
    /// whom a farkle costs `penalty` besides the stake.
    pub(crate) fn for_points(rolls: &Arc<Rolls>, least: u64, penalty: f64) -> Self {
        let bank = move |stake| (stake >= least).then_some(stake as f64);
        Self::new(rolls, rolls.always_bank.max(least), -penalty, bank)
    }

    /// What the whole turn is worth.
    pub(crate) fn opening(&self) -> f64 {
        self.rolling(0, DICE)
    }

    /// What rolling `dice` is worth, with best play after it.
    pub(crate) fn rolling(&self, stake: u64, dice: u32) -> f64 {
        let banking = |units| [self.banking(self.rolls.points(units)).unwrap_or(self.farkle)];
        let units = self.rolls.nearest(stake);
        self.rolls.roll(units, dice, &self.best, [self.farkle], &banking)[0]
    }

    pub(crate) fn banking(&self, stake: u64) -> Option<f64> {
        (self.bank)(stake)
    }

    /// The better of the two.
    pub(crate) fn worth(&self, stake: u64, dice: u32) -> f64 {
        self.rolling(stake, dice).max(self.banking(stake).unwrap_or(f64::MIN))
    }

    pub(crate) fn banks(&self, stake: u64, dice: u32) -> bool {
        self.banking(stake) >= Some(self.rolling(stake, dice))
    }

    /// The least stake that is banked, with each number of dice left to roll.
    pub(crate) fn thresholds(&self) -> [u64; DICE as usize] {
        std::array::from_fn(|index| {
            let mut stakes = (1..).map(|units| self.rolls.points(units));
            stakes.find(|&stake| self.banks(stake, index as u32 + 1)).unwrap_or_default()
        })
    }
}
