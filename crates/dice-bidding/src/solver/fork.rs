//! The arithmetic of one choice, for all hands at once.
//!
//! Walks of the tree take a `reach`, the chance that the opponent is dealt each class of hands and
//! bids their way to the node, and give `values`, what each of one's own classes wins from there.
//! They cut their vectors from one `scratch` buffer, so that nothing is allocated on the way.

use std::ops::Range;

use super::classes::{Classes, Side};
use crate::Bid;

/// A node's place in its tree.
pub(super) type NodeId = u32;

/// A history at which the player on turn has a choice.
///
/// Its numbers are a row for the call and a row for each raise, with an entry for each class of
/// hands. Raises that name a new face come last, and have the longer rows of the finer classes: an
/// entry there stands for naming any face of which the hand has that many.
#[derive(Clone, Copy)]
pub(super) struct Fork<'a> {
    pub(super) last: Option<Bid>,
    pub(super) first_slot: usize,
    pub(super) first_child: NodeId,
    /// How many raises are on a face already named.
    pub(super) familiar: usize,
    /// How many name a new face.
    pub(super) fresh: usize,
    pub(super) classes: &'a Classes,
    /// The classes once a new face is named.
    pub(super) finer: &'a Classes,
}

/// A raise at a [`Fork`].
pub(super) struct Branch {
    pub(super) child: NodeId,
    /// Where its row lies among the fork's numbers.
    pub(super) row: Range<usize>,
    pub(super) is_fresh: bool,
}

impl Fork<'_> {
    /// Where its numbers lie in a strategy.
    pub(super) fn slots(self) -> Range<usize> {
        self.first_slot..self.first_slot + self.fresh_start() + self.fresh * self.finer.len()
    }

    fn fresh_start(self) -> usize {
        (1 + self.familiar) * self.classes.len()
    }

    pub(super) fn branches(self) -> impl Iterator<Item = Branch> {
        let mut end = self.classes.len();
        (0..self.familiar + self.fresh).map(move |index| {
            let (start, is_fresh) = (end, index >= self.familiar);
            end += if is_fresh { self.finer.len() } else { self.classes.len() };
            Branch { child: self.first_child + index as NodeId, row: start..end, is_fresh }
        })
    }

    /// For the player on turn, fills `outcomes` with the values of every move. `walk` gives those
    /// of a child.
    #[inline]
    pub(super) fn try_every_move(
        self,
        reach: &[f32],
        outcomes: &mut [f32],
        scratch: &mut [f32],
        mut walk: impl FnMut(NodeId, &[f32], &mut [f32], &mut [f32]),
    ) {
        self.classes.showdown(self.last, Side::Caller, reach, &mut outcomes[..reach.len()]);
        let (finer_reach, scratch) = scratch.split_at_mut(self.finer.len());
        if self.fresh > 0 {
            self.finer.split(reach, finer_reach);
        }
        for Branch { child, row, is_fresh } in self.branches() {
            walk(child, if is_fresh { finer_reach } else { reach }, &mut outcomes[row], scratch);
        }
    }

    /// For the player who waits, sums the values over the opponent's moves, whose rows of reaches
    /// are in `reaches`. `walk` gives the values of a child.
    #[inline]
    pub(super) fn await_move(
        self,
        reaches: &[f32],
        values: &mut [f32],
        scratch: &mut [f32],
        mut walk: impl FnMut(NodeId, &[f32], &mut [f32], &mut [f32]),
    ) {
        self.classes.showdown(self.last, Side::Bidder, &reaches[..values.len()], values);
        for Branch { child, row, is_fresh } in self.branches() {
            let reach = &reaches[row];
            if reach.iter().fold(0, |bits, reach| bits | reach.to_bits()) == 0 {
                continue;
            }
            let (outcome, scratch) = scratch.split_at_mut(reach.len());
            walk(child, reach, outcome, scratch);
            if is_fresh {
                self.finer.add_mean(outcome, values);
            } else {
                combine(values, outcome, |sum, part| sum + part);
            }
        }
    }

    /// Folds each class's entries, over all its moves, into one.
    #[inline]
    pub(super) fn fold(
        self,
        rows: &[f32],
        folded: &mut [f32],
        scratch: &mut [f32],
        by: impl Fn(f32, f32) -> f32 + Copy,
    ) {
        let fold = |rows: &[f32], folded: &mut [f32]| {
            let (first, mut rows) = rows.split_at(folded.len());
            folded.copy_from_slice(first);
            while let Some(row) = rows.split_off(..folded.len()) {
                combine(folded, row, by);
            }
        };
        let (familiar, fresh) = rows.split_at(self.fresh_start());
        fold(familiar, folded);
        if self.fresh > 0 {
            let finer = &mut scratch[..self.finer.len()];
            fold(fresh, finer);
            self.finer.merge(finer, folded, by);
        }
    }

    /// Combines each entry with its class's number in `by_class`.
    #[inline]
    pub(super) fn apply(
        self,
        rows: &mut [f32],
        by_class: &[f32],
        scratch: &mut [f32],
        by: impl Fn(f32, f32) -> f32 + Copy,
    ) {
        let apply = |mut rows: &mut [f32], by_class: &[f32]| {
            while let Some(row) = rows.split_off_mut(..by_class.len()) {
                combine(row, by_class, by);
            }
        };
        let (familiar, fresh) = rows.split_at_mut(self.fresh_start());
        apply(familiar, by_class);
        if self.fresh > 0 {
            let finer = &mut scratch[..self.finer.len()];
            self.finer.inherit(by_class, finer);
            apply(fresh, finer);
        }
    }

    /// Shares out each class's number in `whole` among its moves, in proportion to their weights in
    /// `rows`. A class with no weight on any move calls.
    #[inline]
    pub(super) fn share_out(
        self,
        whole: impl Iterator<Item = f32>,
        rows: &mut [f32],
        scratch: &mut [f32],
    ) {
        /// Below this, a division could overflow.
        const NEGLIGIBLE: f32 = 1e-30;
        let (scales, scratch) = scratch.split_at_mut(self.classes.len());
        self.fold(rows, scales, scratch, |sum, part| sum + part);
        for ((scale, call), whole) in scales.iter_mut().zip(rows.iter_mut()).zip(whole) {
            let filler = if *scale < NEGLIGIBLE { 1.0 } else { 0.0 };
            *call += filler;
            *scale = whole / (*scale + filler);
        }
        self.apply(rows, scales, scratch, |weight, scale| weight * scale);
    }
}

#[inline]
pub(super) fn combine(target: &mut [f32], other: &[f32], by: impl Fn(f32, f32) -> f32) {
    target.iter_mut().zip(other).for_each(|(target, &other)| *target = by(*target, other));
}
