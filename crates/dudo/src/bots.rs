//! The computer players.

use dice_core::{Bots, Odds, Rng, Seat};

use crate::{Dudo, Move, View};

impl Bots for Dudo {
    fn random_move(view: View<'_>, _: Seat, rng: &mut Rng) -> Move {
        let (raises, bids) = (view.raises(), view.raises().count());
        let calls = u32::from(view.last_bid().is_some()) + u32::from(view.may_call_exact());
        let index = rng.below(bids + calls);
        raises.nth(index).map_or(if index == bids { Move::Liar } else { Move::Exact }, Move::Bid)
    }
}

impl Odds for Dudo {}
