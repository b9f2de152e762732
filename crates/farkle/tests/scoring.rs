//! Farkle's scoring, against a scorer too simple to be wrong.

use std::collections::HashMap;

use dice_core::{Face, Hand, Odds, OddsQuery, Setup, Unattended};
use farkle::{Farkle, Rules, Score};

/// What sorted dice are worth as one combination; 0 if they are none.
fn combination(dice: &[u32], score: &Score) -> u32 {
    let alike = dice.iter().all(|&die| die == dice[0]);
    match *dice {
        [1] => score.one,
        [5] => score.five,
        [1, 1, 1] => score.three_ones,
        [face, _, _] if alike => face * score.triple_per_pip,
        [_, _, _, _] if alike => score.four_of_a_kind,
        [_, _, _, _, _] if alike => score.five_of_a_kind,
        [_, _, _, _, _, _] if alike => score.six_of_a_kind,
        [1, 2, 3, 4, 5, 6] => score.straight,
        [a, b, c, d, e, f] if a == c && d == f && a == b && e == f => score.two_triples,
        [a, b, c, d, e, f] if a == d && e == f || a == b && c == f => score.four_and_pair,
        [a, b, c, d, e, f] if a == b && c == d && e == f => score.three_pairs,
        _ => 0,
    }
}

/// The dice that a mask picks, and the rest.
fn part(dice: &[u32], mask: u32) -> (Vec<u32>, Vec<u32>) {
    let with = |bit| (0..dice.len()).filter(|i| mask >> i & 1 == bit).map(|i| dice[i]).collect();
    (with(1), with(0))
}

/// Tries every way of splitting sorted dice into combinations.
fn naive(dice: &[u32], score: &Score) -> Option<u32> {
    let split = |mask| {
        let (first, rest) = part(dice, mask);
        let points = Some(combination(&first, score)).filter(|&points| points > 0)?;
        Some(points + if rest.is_empty() { 0 } else { naive(&rest, score)? })
    };
    (1..1 << dice.len()).filter_map(split).max()
}

/// The standard scores, each with one combination off, and with singles worth more than sets.
fn variants() -> Vec<Score> {
    let changes: [fn(&mut Score); 13] = [
        |_| {},
        |s| s.one = 0,
        |s| s.five = 0,
        |s| s.three_ones = 0,
        |s| s.triple_per_pip = 0,
        |s| s.four_of_a_kind = 0,
        |s| s.five_of_a_kind = 0,
        |s| s.six_of_a_kind = 0,
        |s| s.straight = 0,
        |s| s.three_pairs = 0,
        |s| s.four_and_pair = 0,
        |s| s.two_triples = 0,
        |s| (s.one, s.five, s.triple_per_pip, s.three_ones) = (700, 401, 333, 2200),
    ];
    let changed = |change: fn(&mut Score)| {
        let mut score = Rules::default().score;
        change(&mut score);
        score
    };
    changes.map(changed).into()
}

#[test]
fn all_46656_rolls_and_every_smaller_selection_score_as_the_naive_scorer_says() {
    for score in variants() {
        let mut known = HashMap::new();
        for size in 1..=6 {
            for number in 0..6u32.pow(size) {
                let mut dice: Vec<_> =
                    (0..size).map(|die| number / 6u32.pow(die) % 6 + 1).collect();
                let hand: Hand = dice.iter().filter_map(|&pips| Face::new(pips)).collect();
                dice.sort_unstable();
                let expected = known.entry(dice).or_insert_with_key(|dice| naive(dice, &score));
                assert_eq!(score.of(hand), *expected, "{hand} under {score:?}");
            }
        }
        assert_eq!(score.of(Hand::EMPTY), None);
    }
}

#[test]
fn the_standard_scores_are_those_of_the_rules() {
    for (dice, points) in [
        ("1", 100),
        ("5", 50),
        ("1 1 1", 300),
        ("6 6 6", 600),
        ("2 2 2 2", 1000),
        ("2 2 2 2 2", 2000),
        ("2 2 2 2 2 2", 3000),
        ("1 2 3 4 5 6", 1500),
        ("2 2 3 3 4 4", 1500),
        ("2 2 2 2 4 4", 1500),
        ("2 2 2 4 4 4", 2500),
        ("1 4 4 4 5", 550),
    ] {
        let hand = Face::list(dice).unwrap().into_iter().collect();
        assert_eq!(Rules::default().score.of(hand), Some(points), "{dice}");
    }
}

#[test]
fn the_risks_and_the_best_turn_are_the_exact_values() {
    let report =
        Farkle::odds(&Rules::default(), &OddsQuery::new(Setup::new(1)), &Unattended).unwrap();
    let risks = [2. / 3., 4. / 9., 5. / 18., 17. / 108., 25. / 324., 5. / 216.];
    for (index, risk) in risks.into_iter().enumerate() {
        assert!((report.figures["farkle_chance"][index].as_f64().unwrap() - risk).abs() < 1e-12);
    }
    for (key, points) in [("expected_points", 542.063244), ("expected_points_unopened", 510.195309)]
    {
        assert!((report.figures[key].as_f64().unwrap() - points).abs() < 1e-6);
    }
}
