//! The exact best response to a policy, in the whole game.

use super::classes::Side;
use super::fork::NodeId;
use super::policy::Policy;
use super::tree::Tree;

/// Perfect play against a known policy. It isn't bound by the tree: it may raise at a leaf too.
pub(super) struct BestResponse {
    /// What it wins at a payoff of ±1: as the opener, and as the other player.
    pub(super) winnings: [f64; 2],
    /// Its moves at the forks.
    pub(super) moves: Policy,
}

impl BestResponse {
    pub(super) fn to(policy: &Policy, tree: &Tree, scratch: &mut [f32]) -> Self {
        let mut responder = Responder::to(policy, tree);
        let [opener, other] = tree.deals();
        let (values, scratch) = scratch.split_at_mut(opener.len());
        let mean = |values: &[f32], deal: &[f32]| {
            values.iter().zip(deal).map(|(value, chance)| f64::from(value * chance)).sum()
        };
        responder.on_turn(Tree::ROOT, other, values, scratch);
        let as_opener = mean(values, opener);
        responder.waiting(Tree::ROOT, opener, values, scratch);
        Self { winnings: [as_opener, mean(values, other)], moves: responder.moves }
    }

    /// What it wins on average over the two seats: 0 against an equilibrium.
    pub(super) fn exploitability(&self) -> f64 {
        (self.winnings[0] + self.winnings[1]).max(0.0) / 2.0
    }

    /// The middle of the two bounds that it puts on the opener's payoff under perfect play.
    pub(super) fn value(&self) -> f64 {
        (self.winnings[0] - self.winnings[1]) / 2.0
    }
}

/// Walks the tree as the perfect player.
pub(super) struct Responder<'a> {
    tree: &'a Tree,
    policy: &'a Policy,
    moves: Policy,
}

impl<'a> Responder<'a> {
    pub(super) fn to(policy: &'a Policy, tree: &'a Tree) -> Self {
        Self { tree, policy, moves: Policy::always_calling(tree) }
    }

    pub(super) fn on_turn(
        &mut self,
        id: NodeId,
        reach: &[f32],
        values: &mut [f32],
        scratch: &mut [f32],
    ) {
        let Some(fork) = self.tree.fork(id) else {
            return self.tree.best_at_leaf(id, reach, values, scratch);
        };
        let (outcomes, scratch) = scratch.split_at_mut(fork.slots().len());
        fork.try_every_move(reach, outcomes, scratch, |child, reach, values, scratch| {
            self.waiting(child, reach, values, scratch);
        });
        fork.fold(outcomes, values, scratch, f32::max);
        fork.apply(outcomes, values, scratch, |outcome, best| f32::from(outcome == best));
        self.moves.set(fork, outcomes);
    }

    pub(super) fn waiting(
        &mut self,
        id: NodeId,
        reach: &[f32],
        values: &mut [f32],
        scratch: &mut [f32],
    ) {
        let Some(fork) = self.tree.fork(id) else {
            return self.tree.showdown(id, Side::Bidder, reach, values);
        };
        let (reaches, scratch) = scratch.split_at_mut(fork.slots().len());
        self.policy.share_out(fork, reach, reaches, scratch);
        fork.await_move(reaches, values, scratch, |child, reach, values, scratch| {
            self.on_turn(child, reach, values, scratch);
        });
    }
}
