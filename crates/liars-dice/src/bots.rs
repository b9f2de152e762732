//! The computer players.

use dice_bidding::Bid;
use dice_bidding::solver::Solution;
use dice_core::{Bot, Bots, Face, Interrupted, Rng, Seat, Workshop};

use crate::players::{Casual, Expert, Skilled};
use crate::round::duel;
use crate::{LiarsDice, Move, Raise, Rules, View};

impl Bots for LiarsDice {
    #[inline(always)]
    fn random_move(view: View<'_>, _: Seat, rng: &mut Rng) -> Move {
        // In order of quantity and then face, the legal bids are all those from some rank on. One
        // rank more stands for the call.
        let ranks = 6 * view.dice;
        let (first, calls) = match (view.last_bid(), view.rules.raise) {
            (None, _) => (0, 0),
            (Some(last), Raise::Quantity) => (6 * last.quantity, 1),
            (Some(last), Raise::QuantityOrFace) => (6 * (last.quantity - 1) + last.face.pips(), 1),
            (Some(_), Raise::FaceFirst) => return raise_or_call(view, rng),
        };
        match first + rng.below(ranks - first + calls) {
            rank if rank == ranks => Move::Liar,
            rank => Move::Bid(Bid {
                quantity: rank / 6 + 1,
                face: Face::new(rank % 6 + 1).unwrap_or(Face::ONE),
            }),
        }
    }

    fn casual(_: &Rules) -> Bot<Self> {
        Bot::new(Casual)
    }

    fn skilled(_: &Rules, _: usize, _: &dyn Workshop) -> Result<Bot<Self>, Interrupted> {
        Ok(Bot::new(Skilled))
    }

    fn expert(rules: &Rules, seats: usize, shop: &dyn Workshop) -> Result<Bot<Self>, Interrupted> {
        let solution = if seats == 2 { Solution::for_expert(&duel(rules), shop)? } else { None };
        Ok(Bot::new(Expert(solution)))
    }
}

/// Any legal move after a bid. It is kept out of line, as the simulator's loop is slower with it.
#[cold]
fn raise_or_call(view: View<'_>, rng: &mut Rng) -> Move {
    let raises = view.raises();
    raises.nth(rng.below(raises.count() + 1)).map_or(Move::Liar, Move::Bid)
}
