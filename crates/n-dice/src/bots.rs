//! The computer players. No move changes the odds, so all that they decide is when to end.

use dice_core::{Bot, Bots, Rng, Strategy};

use crate::{Move, NDice, Rules, odds};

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
            "{}: no move changes the odds. A round is worth {:.1} points on average, and yours \
             have made {}.",
            if chosen == Some(Move::End) { "End when you like" } else { "Roll on" },
            odds::expected_points(game.dice.len() as u32, &game.bonus),
            game.average(),
        )
    }
}
