//! The kinds of loss.

use dice_core::Habit;
use dice_core::words::digits;

use super::Forecast;
use crate::turn::Plan;
use crate::{Farkle, Move};

/// What it is to make one move where another is better.
pub(super) fn habit(game: &Farkle, forecast: &Forecast, made: Move, better: Move) -> Habit {
    let when_to_bank = || {
        if game.finisher.is_some() {
            return "In your last turn, roll until you are ahead, and not much further.".to_owned();
        }
        let plan = Plan::for_points(&forecast.rolls, game.rules().least_bank(true), 0.0);
        let [_, two, three, four, five, _] = plan.thresholds().map(digits);
        format!(
            "Bank from {two} with two dice left, {three} with three, {four} with four and {five} \
             with five. Be bolder when behind."
        )
    };
    match (made, better) {
        (Move::Keep(kept), Move::Keep(better)) if kept.len() > better.len() => Habit::new(
            "keeps too many dice",
            "If you will roll on, keep only your best die or combination, unless all the dice score.",
        ),
        (Move::Keep(_), _) => Habit::new(
            "keeps too little",
            "Keep all that scores when you will bank, or when that brings all six dice back.",
        ),
        (Move::Bank, _) => Habit::new("banks too early", when_to_bank()),
        (Move::Roll, _) => Habit::new("banks too late", when_to_bank()),
    }
}
