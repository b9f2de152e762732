//! Near-perfect play of a [`Duel`].
//!
//! Self-play improves a strategy on a small tree of histories. Every few iterations an
//! exact best response in the whole game measures how far from perfect the strategy is, and
//! shows where the tree needs to grow.

mod advice;
mod cache;
mod cfr;
mod classes;
mod duel;
mod fork;
mod growth;
mod policy;
mod response;
#[cfg(test)]
mod tests;
mod tree;
mod worth;

use dice_core::{Interrupted, Workshop};

pub use advice::Advice;
use cfr::SelfPlay;
pub use duel::Duel;
use policy::Policy;
use response::BestResponse;
use tree::Tree;

/// The exploitability that the expert is solved to.
const EXPERT_EXPLOITABILITY: f64 = 0.001;
/// A measurement costs about as much as two iterations.
const ITERATIONS_BETWEEN_MEASUREMENTS: u32 = 8;
/// A leaf is opened when it accounts for more than this share of the exploitability.
const COSTLY_SHARE: f64 = 0.002;
/// The most numbers to update before giving up, so that no solve goes on for ever.
const MOST_WORK: u64 = 10_000_000_000;

/// A strategy for both seats.
pub struct Solution {
    tree: Tree,
    policy: Policy,
}

/// What the best responses to a solution prove.
#[derive(Clone, Copy, Debug)]
pub struct Proof {
    /// The opener's payoff under perfect play, at stakes of ±1, give or take the exploitability.
    pub value: f64,
    /// The mean of what the two best responses win.
    pub exploitability: f64,
}

impl Solution {
    /// The expert's solution, from the workshop's store if it is there; `None` if the rules are too
    /// large to solve in a second or two.
    ///
    /// # Errors
    /// If `workshop` interrupts.
    pub fn for_expert(duel: &Duel, workshop: &dyn Workshop) -> Result<Option<Self>, Interrupted> {
        if !duel.is_quick() {
            return Ok(None);
        }
        let name = cache::name(duel);
        if let Some(stored) = workshop.load(&name).and_then(|bytes| cache::decode(duel, &bytes)) {
            return Ok(Some(stored));
        }
        let solved = Self::solve(duel, EXPERT_EXPLOITABILITY, workshop)?;
        Ok(solved.map(|(solution, _)| solution).inspect(|solution| {
            workshop.store(&name, &cache::encode(solution));
        }))
    }

    /// The game that this solves.
    pub fn duel(&self) -> Duel {
        self.tree.duel
    }

    /// Solves afresh, to an exploitability of `target` or less; `None` if that is out of reach.
    ///
    /// # Errors
    /// If `workshop` interrupts.
    pub fn solve(
        duel: &Duel,
        target: f64,
        workshop: &dyn Workshop,
    ) -> Result<Option<(Self, Proof)>, Interrupted> {
        if !duel.finest_exploitability().is_some_and(|finest| target >= finest) {
            return Ok(None);
        }
        let mut tree = Tree::new(duel);
        let (mut play, scratch) = (SelfPlay::default(), &mut tree.scratch());
        let (mut work, mut done) = (0, 0.0_f64);
        for round in 1.. {
            // At first the tree is far too small to be worth many iterations.
            for _ in 0..if round < 8 { 1 } else { ITERATIONS_BETWEEN_MEASUREMENTS } {
                workshop.progress(done)?;
                play.iterate(&tree, scratch);
                work += tree.cost();
            }
            let policy = Policy::rounding(play.played(), &tree, scratch);
            let response = BestResponse::to(&policy, &tree, scratch);
            let exploitability = response.exploitability();
            if exploitability <= target {
                let proof = Proof { value: response.value(), exploitability };
                return Ok(Some((Self { tree, policy }, proof)));
            } else if work > MOST_WORK {
                break;
            }
            let tolerance = (COSTLY_SHARE * exploitability) as f32;
            for leaf in growth::costly_leaves(&tree, &policy, &response.moves, tolerance, scratch) {
                tree.open(leaf);
            }
            // Exploitability falls about in inverse proportion to the work done.
            done = done.max(target / exploitability);
        }
        Ok(None)
    }
}
