//! The expert: it plans each turn for the chance of winning, or alone for points.

mod field;
mod forecast;
mod habit;
mod hint;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use dice_core::words::{count, digits};
use dice_core::{Appraisal, Game, Habit, Interrupted, Rng, Seat, Strategy, Weighed, Workshop};
pub(crate) use field::{Field, MOST_PLAYERS};
pub(crate) use forecast::{Forecast, MOST_STAKES};

use crate::duel::Solver;
use crate::game::Phase;
use crate::turn::Plan;
use crate::{Farkle, Move, Rules};

/// How many plans are remembered, for the tables and threads that share an expert.
const MOST_PLANS: usize = 16;

pub(crate) struct Expert {
    forecast: Arc<Forecast>,
    /// One plan serves every move of a turn.
    plans: Mutex<HashMap<Field, Arc<Plan>>>,
}

impl Expert {
    pub(crate) fn new(
        rules: &Rules,
        seats: usize,
        shop: &dyn Workshop,
    ) -> Result<Self, Interrupted> {
        let mut forecast = Forecast::new(rules);
        if seats == 2 {
            let solver = Solver::new(rules, &forecast.rolls, &forecast.chase, Solver::QUICK);
            forecast.duel = solver.map(|solver| solver.load_or_solve(shop)).transpose()?;
        }
        Ok(Self { forecast: Arc::new(forecast), plans: Mutex::default() })
    }

    fn plan(&self, field: &Field) -> Arc<Plan> {
        let plans = || self.plans.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(plan) = plans().get(field) {
            return Arc::clone(plan);
        }
        let plan = Arc::new(self.forecast.plan(field));
        let mut plans = plans();
        if plans.len() >= MOST_PLANS {
            plans.clear();
        }
        plans.insert(field.clone(), Arc::clone(&plan));
        plan
    }

    /// Every legal move with its worth, the best first.
    fn weigh(&self, game: &Farkle, field: &Field) -> Vec<(Move, f64)> {
        match (&self.forecast.duel, game.phase, &field.players[..]) {
            // The very figure that the last turn ended on, so that a review adds up.
            (Some(duel), Phase::Fresh | Phase::Farkled(_), [(_, mover), (_, other)])
                if field.to_come.is_none() =>
            {
                vec![(Move::Roll, duel.chance(mover.total, other.total))]
            }
            _ => ranked(&self.plan(field), game),
        }
    }

    /// Whether the figures are exact: in the solved game, and on the last turn of any.
    fn is_exact(&self, field: &Field) -> bool {
        self.forecast.duel.is_some() || field.to_come == Some(0) && self.forecast.rolls.is_exact
    }

    /// A lone player's points ahead of par, were this turn to make none.
    fn ahead_of_par(&self, game: &Farkle) -> f64 {
        let Forecast { par, par_unopened, .. } = *self.forecast;
        let unopened = game.opening_turns + u64::from(!game.player().has_opened);
        let opened = game.turns + 1 - unopened;
        game.player().total as f64 - par * opened as f64 - par_unopened * unopened as f64
    }

    /// The part of all the others' chance that falls to `seat`, which isn't on turn.
    fn share(&self, game: &Farkle, field: &Field, seat: Seat) -> f64 {
        let Some(place) = field.players.iter().position(|&(other, _)| other == seat) else {
            return 0.0;
        };
        let share = |mover| {
            let chances = self.forecast.chances(field, mover);
            let others: f64 = chances[1..].iter().sum();
            (others > 0.0).then(|| chances[place] / others)
        };
        let banked = share(field.mover().after_bank(game.at_stake()));
        banked.or_else(|| share(field.mover())).unwrap_or(0.0)
    }
}

/// Every legal move with its worth under a plan, the best first. Among equals, the one that takes
/// the most points comes first.
pub(crate) fn ranked(plan: &Plan, game: &Farkle) -> Vec<(Move, f64)> {
    // While there are dice to roll nothing is lost for certain, however far off the target is.
    let hopeful = |worth: f64| if worth == 0.0 { f64::MIN_POSITIVE } else { worth };
    let mut moves: Vec<_> = if game.phase == Phase::Rolled {
        let worth = |(stake, dice)| hopeful(plan.worth(stake, dice));
        let keeps = game.ranked_keeps().into_iter();
        keeps.map(|keep| (Move::Keep(keep.dice), worth(game.after(keep)))).collect()
    } else {
        let bank = plan.banking(game.at_stake()).filter(|_| game.may_bank());
        let roll = hopeful(plan.rolling(game.at_stake(), game.dice_left()));
        bank.map(|worth| (Move::Bank, worth)).into_iter().chain([(Move::Roll, roll)]).collect()
    };
    moves.sort_by(|a, b| b.1.total_cmp(&a.1));
    moves
}

impl Strategy<Farkle> for Expert {
    fn choose(&self, game: &Farkle, _: &mut Rng) -> Move {
        if game.phase != Phase::Rolled && !game.may_bank() {
            return Move::Roll;
        }
        self.weigh(game, &Field::of(game))[0].0
    }

    fn explain(&self, game: &Farkle, chosen: Option<Move>) -> String {
        let field = Field::of(game);
        let (moves, plan) = (self.weigh(game, &field), &self.plan(&field));
        let (mv, worth) = *moves.iter().find(|mv| Some(mv.0) == chosen).unwrap_or(&moves[0]);
        let is_exact = self.is_exact(&field);
        hint::Advice { game, forecast: &self.forecast, plan, is_exact }.explain(mv, worth)
    }

    fn appraise(&self, game: &Farkle, seat: Seat, _: Option<Move>) -> Option<Appraisal> {
        let (turn, field) = (game.turn()?, Field::of(game));
        let (moves, is_exact) = (self.weigh(game, &field), self.is_exact(&field));
        if seat != turn {
            return Some(Appraisal::new(
                (1.0 - moves[0].1) * self.share(game, &field, seat),
                is_exact,
            ));
        }
        let base = if game.players.len() == 1 { self.ahead_of_par(game) } else { 0.0 };
        let appraisal = Appraisal::new(base + moves[0].1, is_exact).at(situation(game));
        let options = moves.into_iter().map(|(mv, worth)| worded(game, mv, base + worth));
        Some(options.fold(appraisal, Appraisal::option))
    }

    fn habit(&self, game: &Farkle, made: Move, better: Option<Move>) -> Option<Habit> {
        Some(habit::habit(game, &self.forecast, made, better?))
    }
}

fn situation(game: &Farkle) -> String {
    let turn = match game.finisher {
        Some(_) => "Last turn".to_owned(),
        None => format!("Turn {}", digits(game.turns / game.players.len() as u64 + 1)),
    };
    match game.phase {
        Phase::Rolled => format!("{turn}, after rolling {}", game.roll),
        Phase::Kept(_) => format!("{turn}, with {} at stake", digits(game.at_stake())),
        _ => turn,
    }
}

fn worded(game: &Farkle, mv: Move, worth: f64) -> Weighed {
    let (past, present, what) = match mv {
        Move::Roll => ("rolled", "rolling", count(game.dice_left(), "die")),
        Move::Keep(dice) => ("kept", "keeping", dice.to_string()),
        Move::Bank => ("banked", "banking", digits(game.at_stake())),
    };
    let wins = match mv {
        Move::Roll => false,
        Move::Keep(dice) => {
            game.wins_with(game.at_stake() + u64::from(game.rules().points(dice).unwrap_or(0)))
        }
        Move::Bank => game.wins_with(game.at_stake()),
    };
    let loses = mv == Move::Bank && game.finisher.is_some() && worth == 0.0;
    let option = Weighed::new(mv, worth).surely_wins(wins).surely_loses(loses);
    option.worded(format!("{past} {what}"), format!("{present} {what}"))
}
