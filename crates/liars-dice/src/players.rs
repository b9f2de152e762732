//! The casual player, the skilled one and the expert.

use dice_bidding::Action;
use dice_bidding::solver::Solution;
use dice_bidding::tactics::{self, Mix, Player, Prospects, Round};
use dice_core::{Appraisal, Habit, Rng, Seat, Strategy};

use crate::round::{Seen, duel, to_action, to_move};
use crate::{LiarsDice, Move, View};

/// Goes by its own dice alone.
pub(crate) struct Casual;

impl Strategy<LiarsDice> for Casual {
    fn choose(&self, view: View<'_>, _: &mut Rng) -> Move {
        to_move(tactics::casual(Seen(view)))
    }

    fn interject(&self, view: View<'_>, _: &mut Rng) -> Option<Move> {
        tactics::doubts(Seen(view)).then_some(Move::Liar)
    }
}

/// Reads the bids and bluffs, but out of turn looks only at its own dice.
pub(crate) struct Skilled;

impl Strategy<LiarsDice> for Skilled {
    fn choose(&self, view: View<'_>, rng: &mut Rng) -> Move {
        to_move(Player::skilled(0.15).choose(Seen(view), rng))
    }

    fn interject(&self, view: View<'_>, rng: &mut Rng) -> Option<Move> {
        Casual.interject(view, rng)
    }
}

/// Plays the proven solution where there is one, and otherwise by the general method.
pub(crate) struct Expert {
    pub(crate) solution: Option<Solution>,
}

impl Expert {
    fn solution_for(&self, view: View<'_>) -> Option<&Solution> {
        self.solution.as_ref().filter(|it| view.seats == 2 && it.duel() == duel(view.rules))
    }

    fn general(&self, view: View<'_>) -> Player {
        if self.solution_for(view).is_some() { Player::QUICK_EXPERT } else { Player::EXPERT }
    }

    /// The solution's moves for a player on turn, unless they have left it.
    fn solved_mix(&self, seen: Seen<'_>) -> Option<Mix> {
        let has_moves = seen.turn() == seen.seat() && !seen.hand().is_empty();
        let solution = self.solution_for(seen.0).filter(|_| has_moves)?;
        Mix::sound(seen, solution.advice(seen.hand(), seen.bids())?.moves())
    }

    /// The chances against the solution, where they can be known.
    fn exact_prospects(&self, seen: Seen<'_>) -> Option<Prospects> {
        let (solution, is_on_turn) = (self.solution_for(seen.0)?, seen.turn() == seen.seat());
        if !seen.hand().is_empty() {
            return solution.prospects(seen.hand(), seen.bids(), is_on_turn);
        }
        let worth = seen.bids().is_empty().then(|| solution.chance_before_the_deal(is_on_turn))?;
        Some(Prospects::standing(worth, true))
    }

    fn prospects(&self, seen: Seen<'_>, asked: Option<Action>) -> Prospects {
        let estimate = || self.general(seen.0).prospects(seen, asked);
        let prospects = self.exact_prospects(seen).unwrap_or_else(estimate);
        match self.solved_mix(seen) {
            Some(mix) => prospects.played_by(&mix, true),
            None => prospects,
        }
    }
}

impl Strategy<LiarsDice> for Expert {
    fn choose(&self, view: View<'_>, rng: &mut Rng) -> Move {
        let seen = Seen(view);
        if let Some(action) = self.solved_mix(seen).and_then(|mix| mix.draw(rng)) {
            return to_move(action);
        }
        // Off the solution's own path, it makes the move that a hint would give.
        let appraisal = self.exact_prospects(seen).map(|it| it.appraisal(seen, "", None));
        let hinted = appraisal.and_then(|it| it.draw(rng));
        hinted.unwrap_or_else(|| to_move(self.general(view).choose(seen, rng)))
    }

    fn interject(&self, view: View<'_>, rng: &mut Rng) -> Option<Move> {
        self.general(view).interject(Seen(view), rng).map(to_move)
    }

    fn explain(&self, view: View<'_>, chosen: Option<Move>) -> String {
        let (seen, chosen) = (Seen(view), chosen.map(to_action));
        tactics::explain(seen, chosen, &self.prospects(seen, chosen))
    }

    fn appraise(&self, view: View<'_>, seat: Seat, asked: Option<Move>) -> Option<Appraisal> {
        let (seen, asked) = (Seen::by(view, seat), asked.map(to_action));
        Some(self.prospects(seen, asked).appraisal(seen, format!("Holding {}", seen.hand()), asked))
    }

    fn habit(&self, view: View<'_>, made: Move, better: Option<Move>) -> Option<Habit> {
        Some(tactics::habit(Seen(view), to_action(made), better.map(to_action)))
    }
}
