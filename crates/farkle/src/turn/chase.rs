//! The best chance of making a given number of points in one turn.

use std::sync::Arc;

use super::Rolls;
use crate::rules::DICE;

/// A chance too small to change any figure. Every greater need is given it.
const NEGLIGIBLE: f64 = 1e-10;

/// The most units for which the chance is computed.
const FURTHEST: usize = 1 << 14;

pub(crate) struct Chase {
    rolls: Arc<Rolls>,
    /// By the units that must be made.
    reaching: Vec<f64>,
    /// The same, where making just so many is worth half.
    passing: Vec<f64>,
}

impl Chase {
    pub(crate) fn new(rolls: &Arc<Rolls>) -> Self {
        // A head start on one far target is the same as a nearer target.
        let chances = |far: usize, level: f64| {
            let bank = |stake| [if stake == far { level } else { f64::from(stake > far) }];
            let best = rolls.solve(far + 1, [0.0], bank);
            let chance = |stake| rolls.roll(stake, DICE, &best, [0.0], &bank)[0];
            Vec::from_iter((0..=far).rev().map(chance))
        };
        let mut reaching = chances(128, 1.0);
        while let far @ ..FURTHEST = reaching.len() - 1
            && reaching[far] > NEGLIGIBLE
        {
            reaching = chances(2 * far, 1.0);
        }
        let passing = chances(reaching.len() - 1, 0.5);
        Self { rolls: Arc::clone(rolls), reaching, passing }
    }

    /// The chance of making at least these points.
    pub(crate) fn reaching(&self, points: u64) -> f64 {
        at(&self.reaching, self.rolls.units_for(points))
    }

    /// The chance that a last turn wins from `gap` behind, a tie counting half, for a player who
    /// can't bank less than `least`.
    pub(crate) fn passing(&self, gap: u64, least: u64) -> f64 {
        if gap < least { self.reaching(least) } else { at(&self.passing, self.rolls.nearest(gap)) }
    }

    /// The fewest units that a turn makes with less than this chance, if that many were computed.
    pub(crate) fn units_rarer_than(&self, chance: f64) -> Option<usize> {
        self.reaching.iter().position(|&reached| reached < chance)
    }

    /// The greatest stake that is worth planning for.
    pub(crate) fn horizon(&self) -> u64 {
        self.rolls.points(self.reaching.len())
    }
}

fn at(chances: &[f64], units: usize) -> f64 {
    chances.get(units).map_or(NEGLIGIBLE, |chance| chance.max(NEGLIGIBLE))
}
