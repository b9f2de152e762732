//! The computer players.

use dice_core::{Bot, Bots, Game, Interrupted, Rng, Seat, Strategy, Workshop};

use crate::expert::Expert;
use crate::rules::DICE;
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

    fn expert(rules: &Rules, _: usize, _: &dyn Workshop) -> Result<Bot<Self>, Interrupted> {
        Ok(Bot::new(Expert::new(rules)))
    }
}

/// Keeps all that scores, and banks when half the dice are gone, unless that would lose the game.
struct Casual;

impl Strategy<Farkle> for Casual {
    fn choose(&self, game: &Farkle, _: &mut Rng) -> Move {
        if let Some(keep) = game.keeps().min_by_key(Keep::rank) {
            return Move::Keep(keep.dice);
        }
        let total = game.turn().map_or(0, |seat| game.score(seat)) + game.at_stake();
        let would_bank = match game.finisher {
            Some(_) => total > game.score(game.leader),
            None => game.dice_left() <= DICE / 2 || total >= game.rules().goal.into(),
        };
        if would_bank && game.may_bank() { Move::Bank } else { Move::Roll }
    }
}
