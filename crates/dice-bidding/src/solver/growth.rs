//! Where the tree is worth growing.
//!
//! At a leaf the strategy always calls. That is good enough unless a best response goes there and
//! gains by raising, which it does at very few of the game's histories.

use super::classes::Side;
use super::fork::{Branch, NodeId};
use super::policy::Policy;
use super::tree::Tree;

/// The leaves at which `response` wins more than `tolerance` a game from `policy` by raising.
pub(super) fn costly_leaves(
    tree: &Tree,
    policy: &Policy,
    response: &Policy,
    tolerance: f32,
    scratch: &mut [f32],
) -> Vec<NodeId> {
    let mut search = LeafSearch { tree, policy, response, tolerance, costly: Vec::new() };
    for responder_opens in [true, false] {
        search.visit(Tree::ROOT, responder_opens, tree.deals(), scratch);
    }
    search.costly
}

struct LeafSearch<'a> {
    tree: &'a Tree,
    policy: &'a Policy,
    response: &'a Policy,
    tolerance: f32,
    costly: Vec<NodeId>,
}

impl LeafSearch<'_> {
    /// `reaches` are those of the player on turn and of the other.
    fn visit(&mut self, id: NodeId, responds: bool, reaches: [&[f32]; 2], scratch: &mut [f32]) {
        let [mover, waiter] = reaches;
        // The most that can be gained is a loss turned into a win, from −1 to 1.
        if 2.0 * mover.iter().sum::<f32>() * waiter.iter().sum::<f32>() <= self.tolerance {
            return;
        }
        let Some(fork) = self.tree.fork(id) else {
            if responds && self.gain(id, reaches, scratch) > self.tolerance {
                self.costly.push(id);
            }
            return;
        };
        let (rows, scratch) = scratch.split_at_mut(fork.slots().len());
        if responds { self.response } else { self.policy }.share_out(fork, mover, rows, scratch);
        let (finer_waiter, scratch) = scratch.split_at_mut(fork.finer.len());
        fork.finer.split(waiter, finer_waiter);
        for Branch { child, row, is_fresh } in fork.branches() {
            let waiter = if is_fresh { &*finer_waiter } else { waiter };
            self.visit(child, !responds, [waiter, &rows[row]], scratch);
        }
    }

    fn gain(&self, leaf: NodeId, [mover, waiter]: [&[f32]; 2], scratch: &mut [f32]) -> f32 {
        let (call, scratch) = scratch.split_at_mut(mover.len());
        let (best, scratch) = scratch.split_at_mut(mover.len());
        self.tree.showdown(leaf, Side::Caller, waiter, call);
        self.tree.best_at_leaf(leaf, waiter, best, scratch);
        mover.iter().zip(best).zip(call).map(|((reach, best), call)| reach * (*best - *call)).sum()
    }
}
