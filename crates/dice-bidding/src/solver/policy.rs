//! A strategy as it is measured, stored and played.

use std::iter::repeat;

use super::fork::Fork;
use super::tree::Tree;

/// A whole-number weight for each move of each class at each fork. A class with none calls.
///
/// The rounding comes before the measuring, so the exploitability is that of what is played.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Policy {
    pub(super) weights: Vec<u16>,
}

impl Policy {
    pub(super) fn always_calling(tree: &Tree) -> Self {
        Self { weights: vec![0; tree.slots()] }
    }

    /// The policy that makes each move in proportion to its number in `played`.
    pub(super) fn rounding(played: &[f32], tree: &Tree, scratch: &mut [f32]) -> Self {
        let mut policy = Self::always_calling(tree);
        for fork in tree.forks().iter().filter_map(|&id| tree.fork(id)) {
            let (shares, scratch) = scratch.split_at_mut(fork.slots().len());
            shares.copy_from_slice(&played[fork.slots()]);
            fork.share_out(repeat(u16::MAX.into()), shares, scratch);
            policy.set(fork, shares);
        }
        policy
    }

    /// Sets the weights at a fork, rounded.
    pub(super) fn set(&mut self, fork: Fork<'_>, rows: &[f32]) {
        for (weight, exact) in self.weights[fork.slots()].iter_mut().zip(rows) {
            *weight = (exact + 0.5) as u16;
        }
    }

    /// Fills `rows` with each class's `reach`, shared out among its moves.
    pub(super) fn share_out(
        &self,
        fork: Fork<'_>,
        reach: &[f32],
        rows: &mut [f32],
        scratch: &mut [f32],
    ) {
        for (entry, &weight) in rows.iter_mut().zip(&self.weights[fork.slots()]) {
            *entry = weight.into();
        }
        fork.share_out(reach.iter().copied(), rows, scratch);
    }
}
