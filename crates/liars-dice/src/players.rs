//! The casual player, the skilled one and the expert.

use dice_bidding::Action;
use dice_bidding::solver::Solution;
use dice_bidding::tactics::{self, Prospects, Round, Shrewd, Turn};
use dice_core::{Appraisal, Rng, Seat, Strategy};

use crate::round::{Seen, duel, to_action, to_move};
use crate::{LiarsDice, Move, Rules, View};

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

/// Reads the bids and bluffs, but misjudges the odds, and out of turn looks only at its own dice.
pub(crate) struct Skilled(Shrewd);

impl Skilled {
    pub(crate) fn new(rules: &Rules) -> Self {
        Self(Shrewd::new(rules.dice_per_player).misjudging(0.6))
    }
}

impl Strategy<LiarsDice> for Skilled {
    fn choose(&self, view: View<'_>, rng: &mut Rng) -> Move {
        to_move(self.0.choose(Seen(view), rng))
    }

    fn interject(&self, view: View<'_>, rng: &mut Rng) -> Option<Move> {
        Casual.interject(view, rng)
    }
}

/// Plays the solution where there is one, and by judgement elsewhere.
pub(crate) struct Expert {
    pub(crate) solution: Option<Solution>,
    pub(crate) judgement: Shrewd,
}

impl Expert {
    fn solution(&self, view: View<'_>) -> Option<&Solution> {
        self.solution.as_ref().filter(|solved| view.seats == 2 && solved.duel() == duel(view.rules))
    }

    /// The chances against the solution, where they can be known.
    fn exact_prospects(&self, seen: Seen<'_>) -> Option<Prospects> {
        let (solution, is_on_turn) = (self.solution(seen.0)?, seen.turn() == Turn::Own);
        if !seen.hand().is_empty() {
            return solution.prospects(seen.hand(), seen.bids(), is_on_turn);
        }
        let worth = seen.bids().is_empty().then(|| solution.chance_before_the_deal(is_on_turn))?;
        Some(Prospects { worth, is_exact: true, options: Vec::new() })
    }
}

impl Strategy<LiarsDice> for Expert {
    fn choose(&self, view: View<'_>, rng: &mut Rng) -> Move {
        let advice = self.solution(view).and_then(|solved| solved.advice(view.hand(), view.bids));
        let solved = advice.and_then(|advice| draw(advice.moves(), rng)).map(to_move);
        // The solution may be careless where good play never leads. To take a sure win, or to try
        // anything rather than a sure loss, can't do worse against anyone: the proof still holds.
        match (solved, view.last_bid().map(|last| tactics::chance(Seen(view), last))) {
            (_, Some(0.0)) => Move::Liar,
            (None, _) | (Some(Move::Liar), Some(1.0)) => {
                to_move(self.judgement.choose(Seen(view), rng))
            }
            (Some(solved), _) => solved,
        }
    }

    fn interject(&self, view: View<'_>, _: &mut Rng) -> Option<Move> {
        self.judgement.interject(Seen(view)).map(to_move)
    }

    fn explain(&self, view: View<'_>, chosen: Option<Move>) -> String {
        let (seen, chosen) = (Seen(view), chosen.map(to_action));
        match self.exact_prospects(seen) {
            Some(prospects) => tactics::explain(seen, chosen, &prospects, None),
            // The solution doesn't go by a reading of the bids, so one could only contradict it.
            None if self.solution(view).is_some() => {
                let prospects = self.judgement.prospects(seen, chosen);
                tactics::explain(seen, chosen, &prospects, None)
            }
            None => self.judgement.explain(seen, chosen),
        }
    }

    fn appraise(&self, view: View<'_>, seat: Seat, asked: Option<Move>) -> Option<Appraisal> {
        let (seen, asked) = (Seen::by(view, seat), asked.map(to_action));
        let estimate = || self.judgement.prospects(seen, asked);
        let prospects = self.exact_prospects(seen).unwrap_or_else(estimate);
        Some(prospects.appraisal(seen, format!("Holding {}", seen.hand()), asked))
    }
}

/// One of `moves`, by their chances.
fn draw(moves: impl Iterator<Item = (Action, f64)>, rng: &mut Rng) -> Option<Action> {
    let (mut left, mut drawn) = (rng.fraction(), None);
    for (mv, chance) in moves {
        (left, drawn) = (left - chance, Some(mv));
        if left < 0.0 {
            break;
        }
    }
    drawn
}
