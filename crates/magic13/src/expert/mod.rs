//! The expert, who makes the move that wins the whole game most often, and says what each is worth.

mod certainty;
mod habits;
mod hint;

use dice_core::words::digits;
use dice_core::{Appraisal, Game, Habit, Rng, Seat, Strategy, Weighed};

use crate::solver::{Position, Solution};
use crate::{Magic13, Move};

pub(crate) struct Expert(pub(crate) Solution);

impl Strategy<Magic13> for Expert {
    fn choose(&self, game: &Magic13, _: &mut Rng) -> Move {
        self.0.best(Position::of(game), game.moves())
    }

    fn explain(&self, game: &Magic13, chosen: Option<Move>) -> String {
        hint::explain(&self.0, game, chosen.unwrap_or(Move::Stop))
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
            Weighed::new(mv, chance.clamp(0.0, best))
                .worded(deed, name(mv))
                .surely_wins(certainty::wins(game, mv))
                .surely_loses(certainty::loses(game, mv))
        };
        let against = game.to_beat().map(|other| format!(" against {}", digits(other)));
        let (round, points) = (digits(game.round), digits(game.points()));
        let situation = format!("Round {round}, on {points}{}", against.unwrap_or_default());
        let appraisal = Appraisal::new(best, is_exact).at(situation);
        Some(ranked.into_iter().map(option).fold(appraisal, Appraisal::option))
    }

    fn habit(&self, game: &Magic13, made: Move, better: Option<Move>) -> Option<Habit> {
        Some(habits::of(&self.0, game, made, better?))
    }
}

fn name(mv: Move) -> &'static str {
    match mv {
        Move::RollOne => "one die",
        Move::RollTwo => "two dice",
        Move::Stop => "stopping",
    }
}
