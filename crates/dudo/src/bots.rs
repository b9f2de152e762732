//! The computer players.

use dice_bidding::tactics::Player;
use dice_core::{Bot, Bots, Interrupted, Rng, Seat, Workshop};

use crate::players::{Bluffer, Casual};
use crate::{Dudo, Move, Rules, View};

impl Bots for Dudo {
    fn random_move(view: View<'_>, _: Seat, rng: &mut Rng) -> Move {
        let raises = view.raises();
        let bids = raises.count();
        let calls = u32::from(view.last_bid().is_some()) + u32::from(view.may_call_exact());
        let index = rng.below(bids + calls);
        raises.nth(index).map_or(if index == bids { Move::Liar } else { Move::Exact }, Move::Bid)
    }

    fn casual(_: &Rules) -> Bot<Self> {
        Bot::new(Casual)
    }

    fn skilled(_: &Rules, _: usize, _: &dyn Workshop) -> Result<Bot<Self>, Interrupted> {
        Ok(Bot::new(Bluffer(Player::skilled(0.075))))
    }

    fn expert(_: &Rules, _: usize, _: &dyn Workshop) -> Result<Bot<Self>, Interrupted> {
        Ok(Bot::new(Bluffer(Player::EXPERT)))
    }
}
