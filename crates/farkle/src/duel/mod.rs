//! Farkle for two, solved for the chance of winning.
//!
//! Totals only grow, so pairs of totals are solved by falling sum, and those of one sum don't
//! depend on each other. A farkle leads from a pair to its mirror and back, which makes one fixed
//! point for the two. Only the chances at the start of a turn are kept: any turn can be planned
//! from them in a fraction of a millisecond.

mod fixed_point;

use std::array;
use std::hash::{DefaultHasher, Hash, Hasher};

use dice_core::{Interrupted, Workshop};
use fixed_point::FixedPoint;
use rayon::prelude::*;

use crate::Rules;
use crate::rules::DICE;
use crate::turn::{Chase, Rolls};

/// How many pairs are solved side by side. Eight fill half of a processor's vector registers.
const LANES: usize = 8;

/// The chance of the player who is about to roll, for every pair of totals below the goal.
pub(crate) struct Duel {
    unit: u64,
    /// The goal, in units.
    goal: usize,
    chances: Vec<f64>,
}

impl Duel {
    pub(crate) fn chance(&self, mine: u64, theirs: u64) -> f64 {
        self.at((mine / self.unit) as usize, (theirs / self.unit) as usize)
    }

    fn at(&self, mine: usize, theirs: usize) -> f64 {
        self.chances[mine * self.goal + theirs]
    }
}

/// A pair of totals in units: that of the player on turn, then the other's.
type Pair = (usize, usize);

pub(crate) struct Solver<'a> {
    rules: &'a Rules,
    rolls: &'a Rolls,
    chase: &'a Chase,
    /// How far past the goal a turn is followed. To lose by banking there, both players would
    /// have to make a turn of one in 100,000.
    overshoot: usize,
    duel: Duel,
}

impl<'a> Solver<'a> {
    /// The most stakes that a solve may visit, over all its pairs: for a player who waits to play,
    /// and for one who asked for the odds. The standard game has 9 million.
    pub(crate) const QUICK: usize = 19_000_000;
    pub(crate) const PATIENT: usize = 100_000_000;

    /// A solver, unless these rules are beyond it or its `budget`.
    pub(crate) fn new(
        rules: &'a Rules,
        rolls: &'a Rolls,
        chase: &'a Chase,
        budget: usize,
    ) -> Option<Self> {
        let (goal, least) = (rolls.units_for(rules.goal.into()), rules.least_bank(false));
        let overshoot = if rules.final_round { chase.units_rarer_than(1e-5)? } else { 0 };
        let stakes = (goal / 2).max(rolls.units_for(rules.least_bank(true))) + overshoot / 2;
        // With a penalty totals can fall, and where nobody opens the fixed point is lost in noise.
        let is_solvable = rules.three_farkles == 0 && chase.reaching(least) > 1e-3;
        let is_quick = (goal * (goal + 2 * LANES)).saturating_mul(stakes) <= budget;
        (is_solvable && is_quick && rolls.is_exact).then(|| {
            let duel = Duel { unit: rolls.unit, goal, chances: vec![0.5; goal * goal] };
            Self { rules, rolls, chase, overshoot, duel }
        })
    }

    /// The solution of an earlier run, or else a fresh one.
    pub(crate) fn load_or_solve(self, workshop: &dyn Workshop) -> Result<Duel, Interrupted> {
        match workshop.load(&self.name()) {
            Some(bytes) if bytes.len() == size_of_val(&self.duel.chances[..]) => {
                let chances = bytes.as_chunks().0.iter().copied().map(f64::from_le_bytes);
                Ok(Duel { chances: chances.collect(), ..self.duel })
            }
            _ => self.solve(workshop),
        }
    }

    pub(crate) fn solve(mut self, workshop: &dyn Workshop) -> Result<Duel, Interrupted> {
        let (goal, mut done) = (self.duel.goal, 0);
        for sum in (0..2 * goal - 1).rev() {
            workshop.progress(done as f64 / (goal * (goal + 1) / 2) as f64)?;
            let lower_totals = sum.saturating_sub(goal - 1)..=sum / 2;
            let pairs = Vec::from_iter(lower_totals.map(|lower| (lower, sum - lower)));
            let settled: Vec<_> = pairs.par_chunks(LANES).map(|pairs| self.settle(pairs)).collect();
            for (&(a, b), &[first, mirror]) in pairs.iter().zip(settled.as_flattened()) {
                self.duel.chances[a * goal + b] = first;
                self.duel.chances[b * goal + a] = mirror;
            }
            done += pairs.len();
        }
        let bytes = self.duel.chances.iter().flat_map(|chance| chance.to_le_bytes());
        workshop.store(&self.name(), &Vec::from_iter(bytes));
        Ok(self.duel)
    }

    fn name(&self) -> String {
        let mut hasher = DefaultHasher::new();
        self.rules.hash(&mut hasher);
        format!("farkle-1-{:016x}", hasher.finish())
    }

    /// The chances of each pair and of its mirror.
    fn settle(&self, pairs: &[Pair]) -> [[f64; 2]; LANES] {
        let pairs: [Pair; LANES] = array::from_fn(|lane| pairs[lane.min(pairs.len() - 1)]);
        let (turn, reply) = (self.turns(pairs), self.turns(pairs.map(|(a, b)| (b, a))));
        let mut points = pairs.map(|pair| FixedPoint::near(self.guess(pair)));
        loop {
            let mirror = reply(points.each_ref().map(|point| 1.0 - point.guess));
            let first = turn(mirror.map(|chance| 1.0 - chance));
            let settled: [_; LANES] = array::from_fn(|lane| points[lane].step(first[lane]));
            if settled == [true; LANES] {
                return array::from_fn(|lane| [first[lane], mirror[lane]]);
            }
        }
    }

    /// Carries on the slope of the pairs already solved.
    fn guess(&self, (a, b): Pair) -> f64 {
        let [next_a, next_b] = [a, b].map(|total| (total + 1).min(self.duel.goal - 1));
        self.duel.at(next_a, b) + self.duel.at(a, next_b) - self.duel.at(next_a, next_b)
    }

    /// The chances of the players who start a turn at these totals, given those after a farkle.
    fn turns(&self, pairs: [Pair; LANES]) -> impl Fn([f64; LANES]) -> [f64; LANES] {
        let to_finish = |(mine, _): Pair| (self.duel.goal - mine).max(self.least_bank(mine));
        let finish = pairs.map(to_finish).into_iter().fold(0, usize::max);
        let banking = move |stake| pairs.map(|pair| self.banking(pair, stake));
        let furthest = finish + self.overshoot;
        let known = Vec::from_iter((0..furthest).map(banking));
        move |farkle| {
            let bank = |stake| known.get(stake).copied().unwrap_or_else(|| banking(stake));
            let is_enough = |&stake: &usize| {
                (0..LANES).all(|lane| self.rolls.is_enough(known[stake][lane], farkle[lane]))
            };
            let ceiling = (finish..furthest).find(is_enough).unwrap_or(furthest);
            let best = self.rolls.solve(ceiling, farkle, bank);
            self.rolls.roll(0, DICE, &best, farkle, &bank)
        }
    }

    /// The chance after banking `stake`, or 0 if that isn't allowed.
    fn banking(&self, (mine, theirs): Pair, stake: usize) -> f64 {
        let total = mine + stake;
        if stake < self.least_bank(mine) {
            0.0
        } else if total < self.duel.goal {
            1.0 - self.duel.at(theirs, total)
        } else if self.rules.final_round {
            let least = self.rules.least_bank(theirs > 0);
            1.0 - self.chase.passing(self.rolls.points(total - theirs), least)
        } else {
            1.0
        }
    }

    fn least_bank(&self, total: usize) -> usize {
        self.rolls.units_for(self.rules.least_bank(total > 0)).max(1)
    }
}
