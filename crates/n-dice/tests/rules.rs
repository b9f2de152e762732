//! The rules of N-Dice, and its odds.

use dice_core::conformance::{Script, check};
use dice_core::{Audience, Face, Game, Odds, OddsQuery, Rules as _, Seat, Setup, Unattended};
use dice_core::{Host, Review};
use n_dice::{NDice, Outcome, Rules};

fn game(dice: usize, settings: &str, rolls: &str) -> Script {
    Script::new::<NDice>("Ann", &format!("dice={dice} {settings}"), rolls)
}

fn points(settings: &str, roll: &str) -> u64 {
    game(roll.split(' ').count(), settings, roll).table().scores()[0]
}

fn every_roll(dice: u32) -> impl Iterator<Item = Vec<Face>> {
    let roll = move |n: usize| (0..dice).map(|die| Face::ALL[n / 6usize.pow(die) % 6]).collect();
    (0..6usize.pow(dice)).map(roll)
}

fn expected_points(dice: u32) -> f64 {
    let query = OddsQuery::new(Setup::new(1).with("dice", dice));
    let report = NDice::odds(&Rules::default(), &query, &Unattended).unwrap();
    report.figures["expected_points"].as_f64().unwrap()
}

#[test]
fn it_conforms() {
    for dice in 3..=6 {
        check::<NDice>(&Rules::default(), &Setup::new(1).with("dice", dice));
    }
}

#[test]
fn a_round_scores_the_first_pattern_that_fits() {
    for (roll, expected) in [
        ("3 3 3 3", 72),
        ("4 4 4 6", 58),
        ("2 5 2 2", 51),
        ("3 4 5 6", 38),
        ("4 3 2 1", 30),
        ("4 6 3 5", 38),
        ("4 5 3 1", 13),
        ("3 6 2 5", 16),
        ("4 5 3 3", 0),
        ("4 4 3 3", 0),
    ] {
        assert_eq!(points("", roll), expected, "{roll}");
    }
}

#[test]
fn every_number_comes_from_the_rules() {
    let rules = "bonus.all_same=1 bonus.all_but_one=2 bonus.run=3 bonus.all_different=4";
    let scored = ["1 1 1", "1 1 2", "1 2 3", "1 2 4"].map(|roll| points(rules, roll));
    assert_eq!(scored, [1 + 3, 2 + 4, 3 + 6, 4 + 7]);
    assert_eq!(points("min_dice=1", "5"), 65);
    assert_eq!(points("max_dice=9", "2 2 2 2 5 2 2 2 2"), 61);
}

#[test]
fn the_outcomes_of_all_rolls_are_as_many_as_they_should_be() {
    use Outcome::*;
    for (dice, expected) in [
        (3, [6, 90, 24, 96, 0]),
        (4, [6, 120, 72, 288, 810]),
        (5, [6, 150, 240, 480, 6900]),
        (6, [6, 180, 720, 0, 45_750]),
    ] {
        let count = |outcome| every_roll(dice).filter(|roll| Outcome::of(roll) == outcome).count();
        assert_eq!([AllSame, AllButOne, Run, AllDifferent, Nothing].map(count), expected);
    }
}

#[test]
fn the_expected_points_are_exact_for_any_number_of_dice() {
    for (dice, exact) in [(3, 559. / 18.), (4, 1117. / 108.), (5, 4415. / 1296.), (6, 253. / 288.)]
    {
        assert!((expected_points(dice) - exact).abs() < 1e-12, "{dice} dice");
    }
    let bonus = Rules::default().bonus;
    for dice in [1, 2, 7] {
        let points = |roll: Vec<Face>| {
            Outcome::of(&roll).points(roll.iter().map(|f| f.pips()).sum(), &bonus)
        };
        let mean = f64::from(every_roll(dice).map(points).sum::<u32>()) / 6f64.powi(dice as i32);
        assert!((expected_points(dice) - mean).abs() < 1e-12, "{dice} dice");
    }
    assert_eq!(expected_points(1000), 0.0);
}

#[test]
fn the_average_has_one_decimal_and_halves_round_up() {
    let mut game = game(4, "", "4 5 3 1  1 1 2 2  1 1 2 2  1 1 2 2");
    assert_eq!(game.table().feat(), None);
    let summary = game.play("roll; roll; roll; end");
    assert_eq!(summary, "4 rounds, a balance of 13, and on average 3.3 points a round.");
    assert_eq!(game.table().feat().map(|feat| feat.value), Some(3.25));
    assert_eq!(game.refuse("roll"), "The game is over.");
}

#[test]
fn the_scene_shows_the_current_round_and_marks_the_pattern() {
    let mut game = game(4, "", "1 1 2 2  2 5 2 2");
    assert_eq!(
        game.play("roll"),
        "Round 2: *2* [5] *2* *2* all but one alike, 51 points. Balance: 51."
    );
    let scene = game.table().scene(Audience::Everyone);
    assert_eq!(scene.heading, "Round 2");
    assert_eq!(scene.notes[0].to_string(), "All but one alike: 40 + 11 = 51 points");
    let standing = game.table().standing(Audience::Everyone, Seat::FIRST);
    assert_eq!(standing.to_string(), "balance 51, average 25.5");
}

#[test]
fn thousands_are_parted() {
    let mut game = game(3, "bonus.all_same=1900", "1 1 1  2 2 2");
    assert!(game.play("roll").ends_with("1,906 points. Balance: 3,809."));
    let notes = game.table().scene(Audience::Everyone).notes;
    assert_eq!(notes[0].to_string(), "All alike: 1,900 + 6 = 1,906 points");
    let result = "2 rounds, a balance of 3,809, and on average 1,904.5 points a round.";
    assert_eq!(game.play("end"), result);
}

#[test]
fn only_a_whole_number_within_the_rules_answers_the_question() {
    let [question] = &NDice::questions(&Rules::default())[..] else { panic!("one question") };
    assert_eq!(["3", "6"].map(|typed| question.read(typed)), [Ok(3), Ok(6)]);
    for typed in ["2", "7", "-3", "4.5", "4x", "abc", "", &"4".repeat(40)] {
        assert!(question.read(typed).is_err(), "{typed}");
    }
}

#[test]
fn rules_that_make_no_game_are_refused() {
    let is_game = |min_dice, max_dice, run| {
        let mut rules = Rules::default();
        (rules.min_dice, rules.max_dice, rules.bonus.run) = (min_dice, max_dice, run);
        rules.check().is_ok()
    };
    assert!(is_game(4, 4, 0) && is_game(1, 1000, 1_000_000));
    assert!(
        !is_game(0, 6, 0) && !is_game(5, 4, 0) && !is_game(3, 1001, 0) && !is_game(3, 6, u32::MAX)
    );
}

#[test]
fn play_scores_every_roll_as_the_table_of_outcomes_does() {
    struct Loaded(std::vec::IntoIter<Face>);
    impl<E> Host<E> for Loaded {
        fn roll(&mut self) -> Face {
            self.0.next().unwrap()
        }

        fn tell(&mut self, _: Audience, _: impl FnOnce() -> E) {}
    }
    let mut rules = Rules::default();
    (rules.min_dice, rules.max_dice, rules.bonus.all_different) = (1, 7, 5);
    for dice in 1..=7 {
        let mut game = NDice::new(&rules, &Setup::new(1).with("dice", dice)).unwrap();
        for roll in every_roll(dice) {
            let sum = roll.iter().map(|face| face.pips()).sum();
            let expected = Outcome::of(&roll).points(sum, &rules.bonus);
            game.start(&mut Loaded(roll.into_iter()));
            assert_eq!(game.balance(), u64::from(expected));
        }
    }
}

#[test]
fn a_review_counts_all_that_is_above_par_as_luck() {
    let mut game = game(4, "", "3 3 3 3  1 1 2 2");
    game.play("roll; end");
    let review = Review::of(game.table(), Audience::Everyone, &Unattended).unwrap();
    assert!((review.players[0].luck - (72.0 - 2.0 * 1117.0 / 108.0)).abs() < 1e-9);
    assert_eq!(review.players[0].lost, 0.0);
}

#[test]
fn a_first_round_can_be_a_turning_point() {
    let mut game = game(4, "", "3 3 3 3  1 1 2 2  1 1 2 2  1 1 2 2");
    game.play("roll; roll; roll; end");
    let review = Review::of(game.table(), Audience::Everyone, &Unattended).unwrap();
    let first = review.turning_points[0].line.text(game.table().players());
    assert!(first.starts_with("Round 1: ") && first.ends_with("(Ann: +0 to +62)"), "{first}");
}
