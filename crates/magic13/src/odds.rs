//! Exact chances, from the solved game.

use dice_core::words::digits;
use dice_core::{Chart, Odds, OddsError, OddsQuery, OddsReport, Workshop};

use crate::solver::{Position, Solution};
use crate::{Magic13, Move, Rules};

impl Odds for Magic13 {
    fn odds(rules: &Rules, _: &OddsQuery, shop: &dyn Workshop) -> Result<OddsReport, OddsError> {
        if !Solution::is_feasible(rules) {
            let reason = "With numbers this large, Magic13 has too many positions to solve.";
            return Err(OddsError::TooHard(reason.into()));
        }
        let solution = Solution::new(rules, shop)?;
        let first = solution.chance([0, 0]);
        let win_chance = [first, 1.0 - first];
        let target = u64::from(rules.target);
        Ok(OddsReport::default()
            .chart(Chart::of_seats("Who wins, with best play on both sides", &win_chance))
            .chart(by_totals(&solution, rules.goal.into()))
            .chart(best_moves(&solution, "Player 1's best move at 0:0", None, target))
            .chart(best_moves(
                &solution,
                &format!(
                    "Player 2's best move at 0:0 if, say, player 1 is on {}",
                    digits(target + 3)
                ),
                Some(target + 3),
                target,
            ))
            .figure("win_chance", win_chance))
    }
}

fn by_totals(solution: &Solution, goal: u64) -> Chart {
    let (half, last) = (goal / 2, goal - 1);
    let mut standings =
        vec![[last, 0], [half, 0], [half, half], [last, last], [0, half], [0, last]];
    standings.dedup();
    standings
        .into_iter()
        .fold(Chart::new("The chance of the player who opens, by totals"), |c, t| {
            c.chance(format!("{} against {}", digits(t[0]), digits(t[1])), solution.chance(t))
        })
}

/// The best move on each number of points, with neighbours that agree in one row.
fn best_moves(solution: &Solution, title: &str, to_beat: Option<u64>, target: u64) -> Chart {
    let best = |points| {
        let moves = if points == 0 { &Move::ALL[..2] } else { &Move::ALL };
        let position = Position { totals: [0, 0], points, to_beat };
        (points, solution.best(position, moves))
    };
    let moves: Vec<_> = (0..=target + 7).map(best).collect();
    moves.chunk_by(|a, b| a.1 == b.1).fold(Chart::new(title), |chart, run| {
        let points = match (run[0].0, run[run.len() - 1].0) {
            (first, last) if last == target + 7 => format!("On {} or more", digits(first)),
            (first, last) if first == last => format!("On {}", digits(first)),
            (first, last) => format!("On {} to {}", digits(first), digits(last)),
        };
        chart.row(points, run[0].1.to_string(), None)
    })
}
