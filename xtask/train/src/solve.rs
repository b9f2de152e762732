//! Self-play by regret matching (CFR+), the two players learning in turn.

use crate::lanes::{LANES, Lanes};
use crate::round::Round;
use crate::sweep::{ByMove, Plan, SLIP, sweep};

/// How likely the other player is taken to be to make any one bid. Where several histories lead to
/// one position, this makes the shorter count for more.
pub(crate) const ANY_BID: f32 = 0.15;

/// Both players' average strategies after so many `iterations`.
pub(crate) fn solve(round: &Round, iterations: u32) -> [ByMove; 2] {
    let mut learners = [0, 1].map(|player| Learner::new(round, player));
    // Each first answers a random bidder, so that no position is left without a sensible move.
    let mut random = [1, 0].map(|other| Some(Plan::all(round, other, &learners[other].strategy)));
    for iteration in 1..=iterations {
        for (player, other) in [(0, 1), (1, 0)] {
            let latest = || Plan::all(round, other, &learners[other].strategy);
            let plans = random[player].take().unwrap_or_else(latest);
            learners[player].learn(&plans, iteration as f32);
        }
    }
    learners.map(|mut learner| {
        learner.sums.iter_mut().for_each(|block| normalise(round, learner.player, block));
        learner.sums
    })
}

struct Learner<'a> {
    round: &'a Round,
    player: usize,
    strategy: ByMove,
    regrets: ByMove,
    /// The strategies so far, the later ones counting for more.
    sums: ByMove,
}

impl<'a> Learner<'a> {
    fn new(round: &'a Round, player: usize) -> Self {
        let blocks = round.hands[player].len().div_ceil(LANES);
        let filled = |value| vec![vec![Lanes::all(value); round.moves[player].len()]; blocks];
        let mut strategy = filled(1.0);
        strategy.iter_mut().for_each(|block| normalise(round, player, block));
        Self { round, player, strategy, regrets: filled(0.0), sums: filled(0.0) }
    }

    fn learn(&mut self, plans: &[Plan], iteration: f32) {
        let (round, player) = (self.round, self.player);
        let lateness = Lanes::all(iteration * iteration * iteration);
        let blocks = self.strategy.iter_mut().zip(&mut self.regrets).zip(&mut self.sums);
        for (block, ((strategy, regrets), sums)) in blocks.enumerate() {
            let gains = sweep(round, player, block, strategy, plans).gains;
            let reach = own_reach(round, player, strategy, |_| ANY_BID);
            for (node, position) in round.turns(player) {
                let moves = position.moves.clone();
                let shares = moves.clone().map(|mv| strategy[mv] * gains[mv]);
                let expected = shares.fold(Lanes::ZERO, |sum, share| sum + share);
                // Regrets are counterfactual: they leave out the player's own part in getting here.
                let scale = Lanes::all(1.0).with(reach[node], |one, reach| one / (reach + 1e-20));
                let weight = reach[node] * lateness;
                for mv in moves {
                    sums[mv] += weight * strategy[mv];
                    regrets[mv] = (regrets[mv] + (gains[mv] - expected) * scale).positive();
                    strategy[mv] = regrets[mv];
                }
            }
            normalise(round, player, strategy);
        }
    }
}

/// For each node, how far the player's own moves lead there, if each of the other's moves has the
/// chance that `others` gives it.
pub(crate) fn own_reach(
    round: &Round,
    player: usize,
    strategy: &[Lanes],
    others: impl Fn(usize) -> f32,
) -> Vec<Lanes> {
    let mut reach = vec![Lanes::ZERO; round.nodes()];
    reach[0] = Lanes::all(1.0);
    for (node, position) in round.positions.iter().enumerate() {
        let (mover, here) = (position.memory.mover, reach[node].positive());
        for mv in position.moves.clone() {
            let share = if mover == player { strategy[mv] + SLIP } else { Lanes::all(others(mv)) };
            reach[round.moves[mover][mv]] += here * share;
        }
    }
    reach
}

/// Makes each position's weights add up to 1. Where all are 0, its first move gets it all.
fn normalise(round: &Round, player: usize, weights: &mut [Lanes]) {
    for (_, position) in round.turns(player) {
        let weights = &mut weights[position.moves.clone()];
        let total = weights.iter().fold(Lanes::ZERO, |sum, &weight| sum + weight);
        let scale = total.with(total, |total, _| if total > 0.0 { 1.0 / total } else { 0.0 });
        weights.iter_mut().for_each(|weight| *weight = *weight * scale);
        weights[0] = weights[0].with(total, |first, total| if total > 0.0 { first } else { 1.0 });
    }
}
