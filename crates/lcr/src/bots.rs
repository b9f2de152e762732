//! The computer players, who have nothing to decide.

use dice_core::{Bot, Bots, Game, Rng, Seat, Strategy, words};

use crate::rules::MOST_DICE;
use crate::{Lcr, Roll, Rules};

impl Bots for Lcr {
    #[inline]
    fn random_move(_: &Self, _: Seat, _: &mut Rng) -> Roll {
        Roll
    }

    fn casual(_: &Rules) -> Bot<Self> {
        Bot::new(Roller)
    }
}

struct Roller;

impl Strategy<Lcr> for Roller {
    fn choose(&self, _: &Lcr, _: &mut Rng) -> Roll {
        Roll
    }

    fn explain(&self, game: &Lcr, _: Option<Roll>) -> String {
        let dice = game.turn().map_or(0, |seat| game.score(seat)).min(MOST_DICE.into());
        let all_dots = words::percent(0.5f64.powi(dice as i32));
        format!("Roll: there is no other move. You keep every chip {all_dots} of the time.")
    }
}
