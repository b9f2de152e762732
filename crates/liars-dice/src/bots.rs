//! The computer players.

use dice_bidding::solver::Solution;
use dice_bidding::{Bid, Raises};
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
            (Some(last), Raise::FaceFirst) => {
                let raises = face_first_raises(last, view.dice);
                return raises.nth(rng.below(raises.count() + 1)).map_or(Move::Liar, Move::Bid);
            }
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
        Ok(Bot::new(Expert { solution }))
    }
}

/// Kept out of line, and given no view, so that the simulator's loop can hold that in registers.
#[cold]
fn face_first_raises(last: Bid, dice: u32) -> Raises {
    Raise::FaceFirst.raising().after(Some(last), dice)
}
