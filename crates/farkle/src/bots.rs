//! The computer players.

use std::sync::Arc;

use dice_core::{Bot, Bots, Game, Interrupted, Rng, Seat, Strategy, Workshop};

use crate::expert::{Expert, MOST_STAKES, ranked};
use crate::game::Phase;
use crate::rules::DICE;
use crate::turn::{Plan, Rolls};
use crate::{Farkle, Keep, Move, Rules};

impl Bots for Farkle {
    fn random_move(game: &Self, _: Seat, rng: &mut Rng) -> Move {
        match game.keeps().nth(rng.below(game.keeps().count() as u32) as usize) {
            Some(keep) => Move::Keep(keep.dice),
            None if game.may_bank() && rng.below(2) == 0 => Move::Bank,
            None => Move::Roll,
        }
    }

    fn casual(_: &Rules) -> Bot<Self> {
        Bot::new(Casual)
    }

    fn skilled(rules: &Rules, _: usize, _: &dyn Workshop) -> Result<Bot<Self>, Interrupted> {
        let rolls = Arc::new(Rolls::new(rules, MOST_STAKES));
        let dread = Plan::for_points(&rolls, 0, 0.0).opening() / 5.0;
        let plan = |has_opened| Plan::for_points(&rolls, rules.least_bank(has_opened), dread);
        Ok(Bot::new(Skilled([false, true].map(plan))))
    }

    fn expert(rules: &Rules, seats: usize, shop: &dyn Workshop) -> Result<Bot<Self>, Interrupted> {
        Expert::new(rules, seats, shop).map(Bot::new)
    }
}

/// Keeps all that scores, and banks when half the dice are gone, unless that would lose the game.
struct Casual;

impl Strategy<Farkle> for Casual {
    fn choose(&self, game: &Farkle, _: &mut Rng) -> Move {
        if let Some(keep) = game.keeps().min_by_key(Keep::rank) {
            return Move::Keep(keep.dice);
        }
        let would_bank = match game.finisher {
            Some(_) => game.player().total + game.at_stake() > game.score(game.leader),
            None => game.dice_left() <= DICE / 2 || wants_to_be_safe(game),
        };
        if would_bank && game.may_bank() { Move::Bank } else { Move::Roll }
    }
}

/// Whether the goal is in hand, or a farkle would bring a penalty.
fn wants_to_be_safe(game: &Farkle) -> bool {
    game.player().total + game.at_stake() >= game.rules().goal.into() || game.penalty() > 0
}

/// Knows the best turn for points, before and after opening. But it dreads a farkle more than it
/// should, often can't resist a die that scores, and ignores the others until the final round.
struct Skilled([Plan; 2]);

impl Strategy<Farkle> for Skilled {
    fn choose(&self, game: &Farkle, rng: &mut Rng) -> Move {
        let is_greedy = game.phase == Phase::Rolled && rng.below(3) == 0;
        if is_greedy || game.finisher.is_some() || wants_to_be_safe(game) {
            return Casual.choose(game, rng);
        }
        ranked(&self.0[usize::from(game.player().has_opened)], game)[0].0
    }
}
