//! The balanced strategy for a round for two, solved when it is first met.

use std::ops::Range;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use dice_core::{Seat, Unattended};

use super::lattice::{Lattice, Terms};
use super::training::train;
use crate::solver::{Duel, Solution};
use crate::{Action, Bid, Placed};

/// How many numbers a solve may train, and how many times over in all. Work is counted and not
/// timed, so that a seed gives the same game on every machine.
const SIZE: usize = 1_000_000;
const WORK: usize = 50_000_000;
/// With so few dice on the table, a proof is as quick to come by.
const FEW_DICE: u32 = 3;
/// How many plans are kept. A match for two meets fewer than half as many.
const KEPT: usize = 48;

/// Each of a player's moves, and how often each of their hands makes it.
pub(super) type Policy = Vec<(Action, Vec<f32>)>;

pub(super) struct Plan {
    terms: Terms,
    kind: Kind,
}

enum Kind {
    /// By the side that opens.
    Proven(Vec<Solution>),
    /// With the shares by position, move and hand, in 255ths.
    Trained(Lattice, Vec<Vec<u8>>),
}

type Slot = Arc<OnceLock<Arc<Plan>>>;

impl Plan {
    pub(super) fn of(terms: Terms) -> Arc<Self> {
        /// The one used last comes last.
        static PLANS: Mutex<Vec<(Terms, Slot)>> = Mutex::new(Vec::new());
        let mut plans = PLANS.lock().unwrap_or_else(PoisonError::into_inner);
        let known = plans.iter().rposition(|(other, _)| *other == terms);
        let slot = known.map(|place| plans.remove(place).1).unwrap_or_default();
        if plans.len() == KEPT {
            plans.remove(0);
        }
        plans.push((terms, Arc::clone(&slot)));
        drop(plans);
        Arc::clone(slot.get_or_init(|| Arc::new(Self::solve(terms))))
    }

    fn solve(terms: Terms) -> Self {
        let Terms { dice, wild, raising, prizes, effort } = terms;
        let prove = |opener| {
            let duel = Duel { dice: [dice[opener], dice[terms.other(opener)]], raising, wild };
            let is_small = dice[0] + dice[1] <= FEW_DICE && prizes.is_none();
            is_small.then(|| Solution::for_expert(&duel, &Unattended))?.ok()?
        };
        let proven: Option<_> = (0..terms.sides()).map(prove).collect();
        let kind = proven.map(Kind::Proven).unwrap_or_else(|| {
            let lattice = Lattice::of(&terms, effort * SIZE);
            let shares = train(&terms, &lattice, effort * WORK);
            Kind::Trained(lattice, shares)
        });
        Self { terms, kind }
    }

    /// The moves of `side` after `bids`, for the hands at `places`. A hand may have none.
    pub(super) fn moves(&self, side: usize, bids: &[Bid], places: Range<usize>) -> Policy {
        let mut policy = Policy::new();
        match &self.kind {
            Kind::Trained(lattice, shares) => {
                let Some(at) = lattice.find(side, bids) else { return policy };
                let by_move = shares[at].chunks(self.terms.hands(side).len());
                for (&(mv, _), shares) in lattice.positions[at].moves.iter().zip(by_move) {
                    let shares = &shares[places.clone()];
                    if shares.iter().any(|&share| share > 0) {
                        policy.push((mv, shares.iter().map(|&it| f32::from(it) / 255.0).collect()));
                    }
                }
            }
            Kind::Proven(solutions) => {
                let opener =
                    if bids.len().is_multiple_of(2) { side } else { self.terms.other(side) };
                let bids: Vec<_> =
                    bids.iter().map(|&bid| Placed { seat: Seat::FIRST, bid }).collect();
                let hands = &self.terms.hands(side).list[places];
                for (place, &hand) in hands.iter().enumerate() {
                    for (mv, share) in
                        solutions[opener].advice(hand, &bids).iter().flat_map(|it| it.moves())
                    {
                        shares_of(&mut policy, mv, hands.len())[place] = share as f32;
                    }
                }
            }
        }
        policy
    }
}

/// The shares of a move, which are added as zeros if they aren't there yet.
pub(super) fn shares_of(policy: &mut Policy, mv: Action, hands: usize) -> &mut [f32] {
    let index = policy.iter().position(|(other, _)| *other == mv).unwrap_or_else(|| {
        policy.push((mv, vec![0.0; hands]));
        policy.len() - 1
    });
    &mut policy[index].1
}
