//! The expert's move and its reason, in words.

use std::cmp::Ordering;

use dice_core::words::{digits, percent};

use super::certainty::{loses, wins};
use crate::solver::{Position, Solution};
use crate::{Magic13, Move};

pub(super) fn explain(solution: &Solution, game: &Magic13, chosen: Move) -> String {
    if loses(game, chosen) {
        return format!("{}: no roll can save the game now.", chosen.label());
    }
    if wins(game, chosen) {
        let how = if chosen == Move::Stop { "that wins" } else { "whatever comes up, you can win" };
        return format!("{}: {how} the game.", chosen.label());
    }
    let position = Position::of(game);
    let chance = solution.ranked(position, game.moves()).find(|&(mv, _)| mv == chosen);
    // Neither is certain, however the figure is rounded.
    let chance = chance.map_or(0.0, |(_, chance)| chance).clamp(1e-9, 1.0 - 1e-9);
    let about = if solution.is_exact(position.totals) { "" } else { "about " };
    let (advice, reason, chance) = (chosen.label(), reason(game, chosen), percent(chance));
    format!("{advice}: {reason}. You then win the whole game {about}{chance} of the time.")
}

fn reason(game: &Magic13, chosen: Move) -> String {
    let (rules, points) = (game.rules(), game.points());
    let target = digits(rules.target);
    let stopping = game.to_beat().filter(|_| game.has_rolled()).map(|it| rules.compare(points, it));
    match (chosen, stopping) {
        (Move::Stop, Some(Ordering::Greater)) => "you are nearer, and take the round".into(),
        (Move::Stop, Some(Ordering::Equal)) => "a tie is better than the risk of a roll".into(),
        (Move::Stop, Some(Ordering::Less)) => "no roll can win this round".into(),
        (Move::Stop, None) if points == u64::from(rules.target) => "nobody can get nearer".into(),
        (Move::Stop, None) => format!("a roll would too often leave you further from {target}"),
        (_, Some(Ordering::Greater)) => "you are nearer, but more points are worth the risk".into(),
        (Move::RollOne, Some(Ordering::Less)) => {
            "stopping loses the round, and two dice miss more often".into()
        }
        (_, Some(Ordering::Less)) => {
            "stopping loses the round, and one die misses more often".into()
        }
        (_, Some(Ordering::Equal)) => "trying for the round is better than a tie".into(),
        (Move::RollOne, None) => format!("from here, small steps end nearer to {target}"),
        (_, None) => format!("from here, they end nearer to {target} than one die does"),
    }
}
