//! The expert's advice, in a sentence or two.

use dice_core::Hand;
use dice_core::words::{count, digits, percent};

use super::{Forecast, ranked};
use crate::turn::Plan;
use crate::{Farkle, Keep, Move};

/// How many moves a hint weighs, besides keeping all that scores, which every player thinks of.
const LEADING: usize = 4;

pub(super) fn explain(game: &Farkle, forecast: &Forecast, plan: &Plan, is_exact: bool) -> String {
    let is_alone = game.players.len() == 1;
    let to_goal = u64::from(game.rules().goal).saturating_sub(game.player().total);
    let finishing = plan.banking(to_goal.max(game.least_bank())).filter(|_| is_alone);
    let keep_all = Move::Keep(game.scoring_dice());
    let moves = ranked(plan, game).into_iter().enumerate();
    let moves = moves.filter(|&(rank, (mv, _))| rank < LEADING || mv == keep_all);
    let clauses = moves.map(|(rank, (mv, worth))| {
        let (name, is_best) = (name(game, plan, mv, rank == 0), rank == 0);
        match is_alone {
            true if Some(worth) == finishing => format!("{name}, to reach the goal"),
            true => name + &in_points(worth, is_best),
            false => name + &as_chance(worth, is_best, is_exact),
        }
    });
    let mut hint = clauses.collect::<Vec<_>>().join("; ") + ".";
    if game.keeps().next().is_none() {
        let risk = percent(forecast.rolls.risk(game.dice_left()));
        hint += &format!(" The risk of a farkle is {risk}.");
    }
    if is_alone && forecast.chase.reaching(to_goal.saturating_sub(game.at_stake())) > 0.05 {
        hint +=
            &format!(" Reaching the goal saves a turn, and so counts {:.0} more.", forecast.par);
    } else if !is_alone && !is_exact {
        hint += " The chance of winning is an estimate.";
    }
    hint
}

fn name(game: &Farkle, plan: &Plan, mv: Move, is_best: bool) -> String {
    let dice = count(game.dice_left(), "die");
    match (mv, is_best) {
        (Move::Keep(kept), true) => format!("Keep {kept} and {}", after_keeping(game, plan, kept)),
        (Move::Roll, true) => format!("Roll {dice}"),
        (Move::Bank, true) => format!("Bank {}", digits(game.at_stake())),
        (Move::Keep(kept), false) => format!("keeping {kept}"),
        (Move::Roll, false) => format!("rolling {dice}"),
        (Move::Bank, false) => "banking".to_owned(),
    }
}

fn after_keeping(game: &Farkle, plan: &Plan, dice: Hand) -> Move {
    let points = game.rules().points(dice).unwrap_or_default();
    let (stake, dice) = game.after(Keep { dice, points });
    let is_lost = plan.banking(stake) == Some(0.0);
    if plan.banks(stake, dice) && !is_lost { Move::Bank } else { Move::Roll }
}

fn as_chance(chance: f64, is_best: bool, is_exact: bool) -> String {
    let about = if is_exact || !(0.001..0.999).contains(&chance) { "" } else { "about " };
    match is_best {
        true if chance >= 1.0 => ": you win for certain".to_owned(),
        true => format!(": you win {about}{} of games", percent(chance)),
        false if chance <= 0.0 => " loses for certain".to_owned(),
        false => format!(", {}", percent(chance)),
    }
}

fn in_points(points: f64, is_best: bool) -> String {
    let sign = if points <= -0.5 { "-" } else { "" };
    let figure = format!("{sign}{}", digits(points.abs().round() as u64));
    if is_best { format!(": the turn is worth {figure} points") } else { format!(", {figure}") }
}
