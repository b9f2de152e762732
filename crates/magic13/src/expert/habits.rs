//! The kinds of loss, and rules of thumb read off the solution, so that they suit any house rules.

use dice_core::Habit;
use dice_core::words::{digits, series};

use crate::solver::{Position, Solution};
use crate::{Magic13, Move};

/// The most runs of points that a rule of thumb names.
const MOST_RUNS: usize = 3;

pub(super) fn of(solution: &Solution, game: &Magic13, made: Move, better: Move) -> Habit {
    let opening = |points| {
        let moves = if points == 0 { &Move::ALL[..2] } else { &Move::ALL };
        solution.best(Position { totals: [0, 0], points, to_beat: None }, moves)
    };
    // From the target on, every roll leads away from it.
    let target = game.rules().target.into();
    let stop = (1..target).find(|&points| opening(points) == Move::Stop).unwrap_or(target);
    let when_to_stop = || {
        let stop = digits(stop);
        format!(
            "When you open, stop on {stop} or more. When you answer, roll until you are nearer."
        )
    };
    let how_many = || {
        let for_two: Vec<_> = (0..stop).filter(|&it| opening(it) == Move::RollTwo).collect();
        match &runs(&for_two)[..] {
            [] => "Roll one die at a time.".to_owned(),
            runs if runs.len() > MOST_RUNS => {
                let last = digits(for_two[for_two.len() - 1]);
                format!("Never roll two dice on more than {last}.")
            }
            runs => format!("Roll two dice on {}, and otherwise one.", series(runs, "or")),
        }
    };
    match (made, better) {
        (Move::Stop, _) => Habit::new("stops too early", when_to_stop()),
        (_, Move::Stop) => Habit::new("stops too late", when_to_stop()),
        (Move::RollTwo, _) => Habit::new("rolls two dice too often", how_many()),
        (Move::RollOne, _) => Habit::new("rolls one die too often", how_many()),
    }
}

/// Rising numbers as `0 to 3`, `5`.
fn runs(numbers: &[u64]) -> Vec<String> {
    let describe = |run: &[u64]| match *run {
        [first, _, .., last] => vec![format!("{} to {}", digits(first), digits(last))],
        _ => run.iter().map(|&number| digits(number)).collect(),
    };
    numbers.chunk_by(|a, b| a + 1 == *b).flat_map(describe).collect()
}
