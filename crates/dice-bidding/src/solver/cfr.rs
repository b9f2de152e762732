//! Counterfactual regret minimisation: self-play whose average nears an equilibrium.

use std::iter::repeat;

use super::classes::Side;
use super::fork::{Fork, NodeId, combine};
use super::tree::Tree;

/// Two players who learn from each other, by Brown and Sandholm's discounted CFR with α = 1.5,
/// β = 0 and γ = 4. It uses only arithmetic that every platform rounds alike.
#[derive(Default)]
pub(super) struct SelfPlay {
    iterations: u32,
    /// How much better each move would have done. Moves are made in proportion to it.
    regrets: Vec<f32>,
    /// How often each move has been made, with later iterations counting for more.
    played: Vec<f32>,
}

impl SelfPlay {
    /// The weights of the average strategy.
    pub(super) fn played(&self) -> &[f32] {
        &self.played
    }

    /// Lets each player in turn learn from the other. The tree may have grown since the last time.
    pub(super) fn iterate(&mut self, tree: &Tree, scratch: &mut [f32]) {
        self.regrets.resize(tree.slots(), 0.0);
        self.played.resize(tree.slots(), 0.0);
        self.iterations += 1;
        let t = self.iterations as f32;
        let mut iteration = Iteration {
            tree,
            regrets: &mut self.regrets,
            played: &mut self.played,
            discount: t * t.sqrt() / (t * t.sqrt() + 1.0),
            weight: t * t * t * t,
        };
        let (values, scratch) = scratch.split_at_mut(tree.deals()[0].len());
        iteration.on_turn(Tree::ROOT, tree.deals()[1], values, scratch);
        iteration.waiting(Tree::ROOT, tree.deals()[0], values, scratch);
    }
}

/// One iteration. In each walk one player learns, and the other's play is added to the average.
struct Iteration<'a> {
    tree: &'a Tree,
    regrets: &'a mut [f32],
    played: &'a mut [f32],
    /// How much of a positive regret is kept.
    discount: f32,
    /// How much this iteration counts in the average.
    weight: f32,
}

impl Iteration<'_> {
    fn on_turn(&mut self, id: NodeId, reach: &[f32], values: &mut [f32], scratch: &mut [f32]) {
        let Some(fork) = self.tree.fork(id) else {
            return self.tree.showdown(id, Side::Caller, reach, values);
        };
        let (outcomes, scratch) = scratch.split_at_mut(fork.slots().len());
        fork.try_every_move(reach, outcomes, scratch, |child, reach, values, scratch| {
            self.waiting(child, reach, values, scratch);
        });

        let (shares, scratch) = scratch.split_at_mut(outcomes.len());
        self.share_out(fork, repeat(1.0), shares, scratch);
        combine(shares, outcomes, |chance, outcome| chance * outcome);
        fork.fold(shares, values, scratch, |sum, part| sum + part);

        fork.apply(outcomes, values, scratch, |outcome, value| outcome - value);
        let discount = self.discount;
        combine(&mut self.regrets[fork.slots()], outcomes, |regret, gain| {
            let regret = regret * if regret > 0.0 { discount } else { 0.5 } + gain;
            // Halved for ever, it would turn subnormal, which many processors are very slow with.
            if regret.abs() < 1e-20 { 0.0 } else { regret }
        });
    }

    fn waiting(&mut self, id: NodeId, reach: &[f32], values: &mut [f32], scratch: &mut [f32]) {
        let Some(fork) = self.tree.fork(id) else {
            return self.tree.showdown(id, Side::Bidder, reach, values);
        };
        let (reaches, scratch) = scratch.split_at_mut(fork.slots().len());
        self.share_out(fork, reach.iter().copied(), reaches, scratch);
        let weight = self.weight;
        combine(&mut self.played[fork.slots()], reaches, |played, reach| played + weight * reach);
        fork.await_move(reaches, values, scratch, |child, reach, values, scratch| {
            self.on_turn(child, reach, values, scratch);
        });
    }

    /// Shares out `whole` by the current strategy.
    fn share_out(
        &self,
        fork: Fork<'_>,
        whole: impl Iterator<Item = f32>,
        rows: &mut [f32],
        scratch: &mut [f32],
    ) {
        combine(rows, &self.regrets[fork.slots()], |_, regret| regret.max(0.0));
        fork.share_out(whole, rows, scratch);
    }
}
