//! The computer players.

mod casual;
mod skilled;

use casual::Casual;
use dice_core::{Bot, Bots, Interrupted, Rng, Seat, Workshop};
use skilled::Skilled;

use crate::expert::Expert;
use crate::{Move, Rules, Yatzy, choices};

impl Bots for Yatzy {
    fn random_move(game: &Self, _: Seat, rng: &mut Rng) -> Move {
        let mut moves = Vec::from_iter(choices::keeps(game).into_iter().map(Move::keeping));
        if !game.dice().is_empty() {
            let boxes = game.position().allowed(game.rules(), game.dice());
            moves.extend(boxes.iter().map(Move::Score));
        }
        moves[rng.below(moves.len() as u32) as usize]
    }

    fn casual(_: &Rules) -> Bot<Self> {
        Bot::new(Casual)
    }

    fn skilled(rules: &Rules, _: usize, _: &dyn Workshop) -> Result<Bot<Self>, Interrupted> {
        Ok(Bot::new(Skilled::new(rules)))
    }

    fn expert(rules: &Rules, _: usize, shop: &dyn Workshop) -> Result<Bot<Self>, Interrupted> {
        Expert::new(rules, shop).map(Bot::new)
    }
}
