//! The computer players. No move changes the odds, so all that they decide is when to end.

use dice_core::{Appraisal, Bot, Bots, Rng, Seat, Strategy};

use crate::scene::parted;
use crate::{Move, NDice, Rules};

impl Bots for NDice {
    fn casual(_: &Rules) -> Bot<Self> {
        Bot::new(TenRounds)
    }

    /// A simulated game is one round, which `start` has already played.
    #[inline]
    fn trial_is_over(&self) -> bool {
        true
    }
}

struct TenRounds;

impl Strategy<NDice> for TenRounds {
    fn choose(&self, game: &NDice, _: &mut Rng) -> Move {
        if game.rounds() < 10 { Move::Roll } else { Move::End }
    }

    fn explain(&self, game: &NDice, chosen: Option<Move>) -> String {
        format!(
            "{}: no move changes the odds. A round is worth {} points on average, and yours \
             have made {}.",
            if chosen == Some(Move::End) { "End when you like" } else { "Roll on" },
            parted(&format!("{:.1}", game.par())),
            parted(&game.average()),
        )
    }

    fn appraise(&self, game: &NDice, _: Seat, _: Option<Move>) -> Option<Appraisal> {
        Some(Appraisal::new(game.balance() as f64 - game.par() * game.rounds() as f64, true))
    }
}
