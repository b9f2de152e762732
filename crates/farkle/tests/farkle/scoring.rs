//! Farkle's scoring, against a scorer too simple to be wrong.

use std::collections::HashMap;

use dice_core::{Audience, Face, Game, Hand, Host, Seat, Setup};
use farkle::{Farkle, Move, OfAKind, Rules};

use crate::rules;

/// What sorted dice are worth as one combination; 0 if they are none.
fn combination(dice: &[u32], rules: &Rules) -> u32 {
    let alike = dice.iter().all(|&die| die == dice[0]);
    let score = rules.score;
    let times_triple = |times: [u32; 3]| times[dice.len() - 4] * combination(&dice[..3], rules);
    match *dice {
        [_, _, _, _, ..] if alike && rules.of_a_kind == OfAKind::Double => times_triple([2, 4, 8]),
        [_, _, _, _, ..] if alike && rules.of_a_kind == OfAKind::Add => times_triple([2, 3, 4]),
        [2, 3, 4, 5, 6] if score.short_straight > 0 => {
            score.short_straight + score.high_straight_bonus
        }
        [1, 2, 3, 4, 5] => score.short_straight,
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
fn naive(dice: &[u32], rules: &Rules) -> Option<u32> {
    let split = |mask| {
        let (first, rest) = part(dice, mask);
        let points = Some(combination(&first, rules)).filter(|&points| points > 0)?;
        Some(points + if rest.is_empty() { 0 } else { naive(&rest, rules)? })
    };
    (1..1 << dice.len()).filter_map(split).max()
}

/// The standard scores, each with one combination off, singles worth more than sets, and variants.
fn variants() -> [Rules; 18] {
    [
        Rules::default(),
        rules(|r| r.score.one = 0),
        rules(|r| r.score.five = 0),
        rules(|r| r.score.three_ones = 0),
        rules(|r| r.score.triple_per_pip = 0),
        rules(|r| r.score.four_of_a_kind = 0),
        rules(|r| r.score.five_of_a_kind = 0),
        rules(|r| r.score.six_of_a_kind = 0),
        rules(|r| r.score.straight = 0),
        rules(|r| r.score.three_pairs = 0),
        rules(|r| r.score.four_and_pair = 0),
        rules(|r| r.score.two_triples = 0),
        rules(|r| (r.score.one, r.score.five, r.score.triple_per_pip) = (700, 401, 333)),
        rules(|r| (r.of_a_kind, r.score.short_straight) = (OfAKind::Double, 750)),
        rules(|r| (r.of_a_kind, r.score.short_straight) = (OfAKind::Add, 1450)),
        rules(|r| (r.of_a_kind, r.score.three_ones) = (OfAKind::Add, 0)),
        rules(|r| (r.score.five, r.score.straight, r.score.short_straight) = (0, 0, 500)),
        rules(|r| (r.score.short_straight, r.score.high_straight_bonus) = (1200, 275)),
    ]
}

#[test]
fn all_46656_rolls_and_every_smaller_selection_score_as_the_naive_scorer_says() {
    for rules in variants() {
        let mut known = HashMap::new();
        for size in 1..=6 {
            for number in 0..6u32.pow(size) {
                let mut dice: Vec<_> =
                    (0..size).map(|die| number / 6u32.pow(die) % 6 + 1).collect();
                let hand: Hand = dice.iter().filter_map(|&pips| Face::new(pips)).collect();
                dice.sort_unstable();
                let expected = known.entry(dice).or_insert_with_key(|dice| naive(dice, &rules));
                assert_eq!(rules.points(hand), *expected, "{hand} under {rules:?}");
            }
        }
        assert_eq!(rules.points(Hand::EMPTY), None);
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
fn the_high_straight_earns_its_bonus_only_while_short_straights_score() {
    let points = |short, dice| {
        let rules = rules(|r| (r.score.short_straight, r.score.high_straight_bonus) = (short, 250));
        rules.points(Face::list(dice).unwrap().into_iter().collect())
    };
    assert_eq!([points(500, "2 3 4 5 6"), points(500, "1 2 3 4 5")], [Some(750), Some(500)]);
    assert_eq!(points(0, "2 3 4 5 6"), None);
}

/// Rolls one hand, whatever is asked for.
struct Loaded(Hand);

impl<E> Host<E> for Loaded {
    fn roll(&mut self) -> Face {
        unreachable!("Farkle rolls whole hands")
    }

    fn roll_hand(&mut self, _: u32) -> Hand {
        self.0
    }

    fn tell(&mut self, _: Audience, _: impl FnOnce() -> E) {}
}

#[test]
fn the_keeps_of_a_roll_are_all_its_parts_that_score() {
    let hands: Vec<_> = (1..=6).flat_map(Hand::all).map(|(hand, _)| hand).collect();
    for rules in variants() {
        let mut game = Farkle::new(&rules, &Setup::new(1)).unwrap();
        let mut scoring = hands.clone();
        scoring.retain(|&dice| rules.points(dice).is_some());
        scoring.sort();
        for &roll in &hands {
            game.start(&mut Loaded(roll));
            game.apply(Seat::FIRST, Move::Roll, &mut Loaded(roll)).unwrap();
            let mut found: Vec<_> = game.keeps().map(|keep| keep.dice).collect();
            found.sort();
            let parts = scoring.iter().copied().filter(|&dice| roll.without(dice).is_some());
            assert_eq!(found, parts.collect::<Vec<_>>(), "of {roll} under {rules:?}");
        }
    }
}
