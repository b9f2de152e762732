//! The solver against values that were computed apart from it.

use dice_core::Unattended;

use super::*;

fn solve(rules: Rules) -> Solution {
    Solution::new(&rules, &Unattended).unwrap()
}

#[test]
fn the_chances_are_the_reference_values() {
    let standard = solve(Rules::default());
    let undoubled = solve(Rules { multiplier: 1, ..Rules::default() });
    for (solution, totals, expected) in [
        (&standard, [0, 0], 0.443520208),
        (&standard, [49, 49], 0.469093383),
        (&standard, [26, 13], 0.649550045),
        (&standard, [0, 40], 0.047336000),
        (&undoubled, [0, 0], 0.428916562),
    ] {
        let chance = solution.chance(totals);
        assert!((chance - expected).abs() < 1e-9, "{totals:?}: {chance}");
    }
}

#[test]
fn the_opening_moves_are_the_reference_ones() {
    let solution = solve(Rules::default());
    for points in 0..40 {
        let expected = match points {
            0 | 1 | 5 => Move::RollTwo,
            2..=11 => Move::RollOne,
            _ => Move::Stop,
        };
        let moves = if points == 0 { &Move::ALL[..2] } else { &Move::ALL };
        let position = Position { totals: [0, 0], points, to_beat: None };
        assert_eq!(solution.best(position, moves), expected, "on {points}");
    }
}
