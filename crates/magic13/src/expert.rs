//! The expert, who makes the move that wins the whole game most often, and says what each is worth.

use std::cmp::Ordering;

use dice_core::words::{digits, percent};
use dice_core::{Appraisal, Game, Rng, Seat, Strategy, Weighed};

use crate::solver::{Position, Solution};
use crate::{Magic13, Move};

pub(crate) struct Expert(pub(crate) Solution);

impl Strategy<Magic13> for Expert {
    fn choose(&self, game: &Magic13, _: &mut Rng) -> Move {
        self.0.best(Position::of(game), game.moves())
    }

    fn explain(&self, game: &Magic13, _: Option<Move>) -> String {
        if game.moves().iter().all(|&mv| loses(game, mv)) {
            return "Stop: no roll can save the game now.".to_owned();
        }
        let position = Position::of(game);
        let is_exact = self.0.is_exact(position.totals);
        let describe = |(rank, (mv, chance)): (usize, (Move, f64))| {
            // Against a person, only `loses` is certain. An estimate is sure of nothing.
            let chance = chance.clamp(1e-9, if is_exact { 1.0 } else { 0.9999 });
            let figure =
                if loses(game, mv) { "you lose for certain".into() } else { percent(chance) };
            let about = if is_exact || figure.starts_with(['<', '>']) { "" } else { "about " };
            match (rank, mv) {
                (0, _) => format!("{}: you win {about}{figure} of games", mv.label()),
                (_, Move::Stop) => format!("if you stop, {figure}"),
                _ => format!("with {}, {figure}", name(mv)),
            }
        };
        let clauses: Vec<_> =
            self.0.ranked(position, game.moves()).enumerate().map(describe).collect();
        clauses.join("; ") + if is_exact { "." } else { ". These are estimates." }
    }

    fn appraise(&self, game: &Magic13, seat: Seat, _: Option<Move>) -> Option<Appraisal> {
        let position = Position::of(game);
        let is_exact = self.0.is_exact(position.totals);
        let ranked: Vec<_> = self.0.ranked(position, game.moves()).collect();
        let best = ranked.first()?.1.clamp(0.0, 1.0);
        if game.turn()? != seat {
            return Some(Appraisal::new(1.0 - best, is_exact));
        }
        let option = |(mv, chance): (Move, f64)| {
            let deed =
                if mv == Move::Stop { "stopped".into() } else { format!("rolled {}", name(mv)) };
            // Rounding mustn't put a move above the one that the expert makes.
            Weighed::new(mv, chance.clamp(0.0, best)).worded(deed, name(mv))
        };
        let against = game.to_beat().map(|other| format!(" against {}", digits(other)));
        let (round, points) = (digits(game.round), digits(game.points()));
        let situation = format!("Round {round}, on {points}{}", against.unwrap_or_default());
        let appraisal = Appraisal::new(best, is_exact).at(situation);
        Some(ranked.into_iter().map(option).fold(appraisal, Appraisal::option))
    }
}

fn name(mv: Move) -> &'static str {
    match mv {
        Move::RollOne => "one die",
        Move::RollTwo => "two dice",
        Move::Stop => "stopping",
    }
}

/// Whether a move loses the game whatever is rolled, by giving up a round that reaches the goal.
fn loses(game: &Magic13, mv: Move) -> bool {
    let (rules, points) = (game.rules(), game.points());
    let at_best = |least_roll: u64| (points + least_roll).max(rules.target.into());
    let nearest = match mv {
        Move::Stop => points,
        Move::RollOne => at_best(1),
        Move::RollTwo => at_best(rules.multiplier.min(rules.double_ones).into()),
    };
    game.to_beat().is_some_and(|to_beat| {
        let would_finish = game.score(game.seat.next(2)) + to_beat >= rules.goal.into();
        would_finish && rules.compare(nearest, to_beat) == Ordering::Less
    })
}
