//! The computer players.

use std::cmp::Ordering;

use dice_core::words::percent;
use dice_core::{Bot, Bots, Game, Interrupted, Rng, Seat, Strategy, Workshop};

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

/// Makes the move that wins the whole game most often.
struct Expert(Solution);

fn position(game: &Magic13) -> Position {
    let totals = [game.seat, game.seat.next(2)].map(|seat| game.score(seat));
    Position { totals, points: game.points(), to_beat: game.to_beat() }
}

impl Strategy<Magic13> for Expert {
    fn choose(&self, game: &Magic13, _: &mut Rng) -> Move {
        self.0.best(position(game), game.moves())
    }

    fn explain(&self, game: &Magic13, _: Option<Move>) -> String {
        let about = if self.0.is_exact() { "" } else { "about " };
        let describe = |(rank, (mv, chance)): (usize, (Move, f64))| match (rank, mv) {
            (0, _) => format!("{}: you win {about}{} of games", mv.label(), percent(chance)),
            (_, Move::RollOne) => format!("with one die, {}", percent(chance)),
            (_, Move::RollTwo) => format!("with two dice, {}", percent(chance)),
            (_, Move::Stop) => format!("if you stop, {}", percent(chance)),
        };
        let ranked = self.0.ranked(position(game), game.moves());
        ranked.enumerate().map(describe).collect::<Vec<_>>().join("; ") + "."
    }
}
