//! The expert: it plays for points, and in its last turn for the win.

mod endgame;
mod habits;
mod hint;

use std::cell::RefCell;

use dice_core::{Appraisal, Game, Habit, Interrupted, Rng, Seat, Strategy, Weighed, Workshop};
use endgame::{Chases, Endgame};

use crate::position::Position;
use crate::solver::Solution;
use crate::turn::{Nodes, best, weigh_fills, weigh_keeps};
use crate::{Move, Rules, Yatzy};

/// The part of a whole game's expected score that it is a blunder to give up: ten points on the
/// standard card, which between equals is some eight points of the chance of winning.
const BLUNDER: f64 = 0.04;

/// Chances that differ by less than this differ only by rounding.
const ROUNDING: f64 = 1e-12;

/// All that the plan of a turn depends on.
type Turn = (Rules, Position);

pub(crate) struct Expert {
    solution: Solution,
    /// The expected score of a whole game.
    par: f64,
    chases: Chases,
}

impl Expert {
    pub(crate) fn new(rules: &Rules, workshop: &dyn Workshop) -> Result<Self, Interrupted> {
        let solution = Solution::load_or_solve(rules, workshop)?;
        Ok(Self { par: solution.expected_score(), solution, chases: Chases::default() })
    }

    /// Every legal move, with the points to come from it.
    fn for_points(&self, game: &Yatzy) -> Vec<(Move, f64)> {
        thread_local! {
            /// Every keep of a turn starts from the same plan, so the latest is remembered.
            static LATEST: RefCell<Option<(Turn, Nodes<f64>)>> = const { RefCell::new(None) };
        }
        let (turn, worth) =
            ((*game.rules(), game.position()), |fill: &_| self.solution.worth(fill));
        LATEST.with_borrow_mut(|latest| {
            latest.take_if(|(planned, _)| *planned != turn);
            let plan = || (turn, self.solution.endings.last_roll(turn.1, worth));
            // Planning comes first, as it reads the solution in the order that memory serves best.
            let ((_, plan), mut moves) =
                (latest.get_or_insert_with(plan), weigh_fills(game, worth));
            if game.rolls_left() > 0 {
                weigh_keeps(game, plan, &mut moves);
            }
            moves
        })
    }

    fn endgame(&self, game: &Yatzy) -> Option<Endgame<'_>> {
        Endgame::of(game, &self.solution.endings, &self.chases)
    }

    /// The endgame, if the expert plays for it.
    fn last_turn(&self, game: &Yatzy) -> Option<Endgame<'_>> {
        (game.position().open.len() == 1).then(|| self.endgame(game)).flatten()
    }

    /// The final score that a seat can expect between its turns.
    fn expected(&self, game: &Yatzy, seat: Seat) -> f64 {
        let card = game.card(seat);
        f64::from(card.total()) + f64::from(self.solution.to_come(card.position))
    }
}

/// Of the moves that win most often, the one that makes the most points.
fn for_the_win(points: &[(Move, f64)], chances: &[(Move, f64)]) -> Move {
    let most = chances.iter().map(|&(_, chance)| chance).fold(0.0, f64::max);
    let winners = points.iter().zip(chances).filter(|(_, (_, chance))| *chance >= most - ROUNDING);
    best(&Vec::from_iter(winners.map(|(&option, _)| option)))
}

impl Strategy<Yatzy> for Expert {
    fn choose(&self, game: &Yatzy, _: &mut Rng) -> Move {
        if game.dice().is_empty() {
            return Move::Roll;
        }
        match self.last_turn(game) {
            Some(mut endgame) => for_the_win(&self.for_points(game), &endgame.weigh(game)),
            None => best(&self.for_points(game)),
        }
    }

    fn explain(&self, game: &Yatzy, chosen: Option<Move>) -> String {
        hint::explain(self, game, chosen.unwrap_or(Move::Roll))
    }

    fn appraise(&self, game: &Yatzy, seat: Seat, _: Option<Move>) -> Option<Appraisal> {
        let worth = |worth| Appraisal::new(worth, true).in_expected_points(BLUNDER * self.par);
        if game.turn()? != seat {
            return Some(worth(self.expected(game, seat)));
        } else if game.dice().is_empty() {
            let expected = self.expected(game, seat);
            let roll = worded(game, Move::Roll, expected);
            return Some(worth(expected).at(situation(game)).option(roll));
        }
        let (total, points) = (f64::from(game.card(seat).total()), self.for_points(game));
        let chances = self.endgame(game).map(|mut endgame| endgame.weigh(game));
        let is_last_turn = game.position().open.len() == 1;
        let chosen = chances.as_ref().filter(|_| is_last_turn).map(|it| for_the_win(&points, it));

        let most = points.iter().map(|&(_, points)| points).fold(0.0, f64::max);
        let mut appraisal = worth(total + most).at(situation(game));
        for (at, &(mv, points)) in points.iter().enumerate() {
            let mut option = worded(game, mv, total + points);
            if let Some((_, chance)) = chances.as_ref().map(|chances| chances[at]) {
                option = option
                    .winning(chance)
                    .surely_wins(is_last_turn && chance >= 1.0)
                    .surely_loses(is_last_turn && chance <= 0.0);
            }
            appraisal =
                appraisal.option(if chosen == Some(mv) { option.share(1.0) } else { option });
        }
        Some(match chances {
            Some(_) if !is_last_turn => appraisal
                .note("The chances of winning are against rivals who know what they must beat."),
            _ => appraisal,
        })
    }

    fn habit(&self, game: &Yatzy, made: Move, better: Option<Move>) -> Option<Habit> {
        Some(habits::of(game, made, better?, self.last_turn(game).is_some()))
    }
}

fn situation(game: &Yatzy) -> String {
    match game.dice() {
        dice if dice.is_empty() => format!("Round {}", game.round()),
        dice => format!("Round {}, with {dice}", game.round()),
    }
}

fn worded(game: &Yatzy, mv: Move, worth: f64) -> Weighed {
    let (past, present, what) = match mv {
        Move::Roll => ("rolled", "rolling", "all five".to_owned()),
        Move::Keep(dice) => ("kept", "keeping", dice.to_string()),
        Move::Score(category) => {
            let points = game.position().fill(game.rules(), category, game.dice()).points;
            ("scored", "scoring", format!("{points} in {}", category.title()))
        }
    };
    Weighed::new(mv, worth).worded(format!("{past} {what}"), format!("{present} {what}"))
}
