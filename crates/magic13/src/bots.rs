//! The computer players.

use std::cmp::Ordering;

use dice_core::{Bot, Bots, Interrupted, Rng, Seat, Strategy, Workshop};

use crate::expert::Expert;
use crate::solver::{Position, Solution};
use crate::{Magic13, Move, Rules};

impl Bots for Magic13 {
    #[inline]
    fn random_move(game: &Self, _: Seat, rng: &mut Rng) -> Move {
        game.moves()[rng.below(game.moves().len() as u32) as usize]
    }

    fn casual(_: &Rules) -> Bot<Self> {
        Bot::new(Casual)
    }

    fn skilled(rules: &Rules, _: usize, shop: &dyn Workshop) -> Result<Bot<Self>, Interrupted> {
        let one_round = Rules { goal: 1, ..*rules };
        Solution::new(&one_round, shop).map(|solution| Bot::new(Skilled(solution)))
    }

    fn expert(rules: &Rules, _: usize, workshop: &dyn Workshop) -> Result<Bot<Self>, Interrupted> {
        Solution::new(rules, workshop).map(|solution| Bot::new(Expert(solution)))
    }
}

/// Rolls two dice while far from the target and one when near. It opens by stopping within one of
/// the target or over it, and answers by stopping as soon as it is ahead or can't get ahead.
struct Casual;

impl Strategy<Magic13> for Casual {
    fn choose(&self, game: &Magic13, _: &mut Rng) -> Move {
        let (rules, points) = (game.rules(), game.points());
        let short = u64::from(rules.target).saturating_sub(points);
        let content = match game.to_beat().map(|other| rules.compare(points, other)) {
            Some(Ordering::Greater) => true,
            Some(Ordering::Less) => short == 0,
            Some(Ordering::Equal) | None => short <= 1,
        };
        if content && game.has_rolled() {
            Move::Stop
        } else if short > 4 * u64::from(rules.multiplier) {
            Move::RollTwo
        } else {
            Move::RollOne
        }
    }
}

/// Plays to win the round. It forgets that a round is worth its points and what the totals call
/// for, and it can't tell close chances apart.
struct Skilled(Solution);

impl Skilled {
    /// The most by which it overrates a move's chance of winning the round.
    const BLUR: f64 = 0.04;
}

impl Strategy<Magic13> for Skilled {
    fn choose(&self, game: &Magic13, rng: &mut Rng) -> Move {
        let ranked = self.0.ranked(Position { totals: [0, 0], ..Position::of(game) }, game.moves());
        let guess = |(mv, chance): (Move, f64)| {
            // Nobody misjudges a round that is already won or lost.
            let doubt = 4.0 * chance * (1.0 - chance);
            (mv, chance + Self::BLUR * doubt * rng.fraction())
        };
        let best = ranked
            .map(guess)
            .reduce(|best, other| if other.1 > best.1 + 1e-9 { other } else { best });
        best.map_or(Move::RollOne, |(mv, _)| mv)
    }
}
