//! Moves that settle the game whatever is rolled. Only the answer to a round can.

use std::cmp::Ordering;
use std::ops::Range;

use dice_core::{Face, Game};

use crate::{Magic13, Move};

/// Whether a move gives up a round that takes the rival to the goal.
pub(super) fn loses(game: &Magic13, mv: Move) -> bool {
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

/// Whether a move makes sure of a round that takes the player to the goal.
pub(super) fn wins(game: &Magic13, mv: Move) -> bool {
    let winning = winning_points(game);
    match mv {
        Move::Stop => winning.contains(&game.points()),
        _ => !winning.is_empty() && can_force(game, mv, &winning),
    }
}

/// The points on which stopping would win both the round and the game.
fn winning_points(game: &Magic13) -> Range<u64> {
    let (Some(to_beat), rules) = (game.to_beat(), game.rules()) else { return 0..0 };
    let (target, needed) = (u64::from(rules.target), u64::from(rules.goal) - game.score(game.seat));
    let margin = to_beat.abs_diff(target);
    needed.max((target + 1).saturating_sub(margin))..target + margin
}

/// Whether after this roll the player can always roll on to `winning` points.
fn can_force(game: &Magic13, mv: Move, winning: &Range<u64>) -> bool {
    let (rules, points) = (game.rules(), game.points());
    let one_die = Face::ALL.map(|face| u64::from(face.pips()));
    // Two ones aside, only the lower die counts.
    let two_dice = Face::ALL.map(|lower| rules.pair(lower, Face::SIX));
    let two_dice = [&two_dice[..], &[rules.double_ones.into()]].concat();

    // By how far they lie above the present points, whether points short of winning are safe.
    let mut is_safe = vec![false; winning.start.saturating_sub(points) as usize];
    let stays_safe = |is_safe: &[bool], from: usize, scores: &[u64]| {
        let mut ends = scores.iter().filter(|&&score| score > 0).map(|score| from as u64 + score);
        ends.all(|end| {
            winning.contains(&(points + end)) || is_safe.get(end as usize) == Some(&true)
        })
    };
    for from in (1..is_safe.len()).rev() {
        is_safe[from] =
            stays_safe(&is_safe, from, &one_die) || stays_safe(&is_safe, from, &two_dice);
    }
    stays_safe(&is_safe, 0, if mv == Move::RollOne { &one_die } else { &two_dice })
}
