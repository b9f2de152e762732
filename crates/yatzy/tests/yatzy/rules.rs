//! The rules of play, and the corners of both cards.

use dice_core::conformance::check;
use dice_core::{HouseRules, Rulebook, Seat, Setup};
use serde_json::json;
use yatzy::Category::*;
use yatzy::{Card, Joker, Rules, Yatzy};

use crate::{AMERICAN, after, cells, game, hand};

fn american() -> Rules {
    let mut rules = Rules::default();
    (rules.card, rules.upper_bonus) = (Card::American, 35);
    (rules.extra_bonus, rules.joker) = (100, Joker::Forced);
    rules
}

#[test]
fn both_cards_conform() {
    check::<Yatzy>(&Rules::default(), &Setup::new(1));
    check::<Yatzy>(&american(), &Setup::new(2));
}

#[test]
fn each_box_scores_as_its_card_says() {
    for (category, dice, nordic, american_points) in [
        (Fours, "4 4 4 1 2", 12, 12),
        (Ones, "2 3 4 5 6", 0, 0),
        (ThreeAlike, "3 3 3 4 5", 9, 18),
        (ThreeAlike, "3 3 4 4 5", 0, 0),
        (FourAlike, "3 3 3 3 3", 12, 15),
        (FourAlike, "3 3 3 5 5", 0, 0),
        (SmallStraight, "1 2 3 4 5", 15, 30),
        (SmallStraight, "2 3 4 5 6", 0, 30),
        (SmallStraight, "1 2 3 3 4", 0, 30),
        (SmallStraight, "1 2 3 4 6", 0, 30),
        (SmallStraight, "1 2 3 5 6", 0, 0),
        (LargeStraight, "1 2 3 4 5", 0, 40),
        (LargeStraight, "2 3 4 5 6", 20, 40),
        (LargeStraight, "1 3 4 5 6", 0, 0),
        (FullHouse, "2 2 6 6 6", 22, 25),
        (FullHouse, "6 6 6 6 6", 0, 0),
        (FullHouse, "1 6 6 6 6", 0, 0),
        (Chance, "1 2 4 6 6", 19, 19),
        (Yatzy, "1 1 1 1 1", 50, 50),
        (Yatzy, "1 1 1 1 2", 0, 0),
    ] {
        let points = [Rules::default(), american()].map(|rules| rules.points(category, hand(dice)));
        assert_eq!(points, [nordic, american_points], "{dice} in {category}");
    }
    for (category, dice, points) in [
        (Pair, "3 3 5 5 6", 10),
        (Pair, "4 4 4 4 6", 8),
        (TwoPairs, "3 3 3 5 5", 16),
        (TwoPairs, "1 2 2 4 5", 0),
        (TwoPairs, "1 5 5 5 5", 0),
    ] {
        assert_eq!(Rules::default().points(category, hand(dice)), points, "{dice} in {category}");
    }
}

#[test]
fn a_turn_has_three_rolls_and_a_kept_die_may_be_rolled_later() {
    let mut game = game("Ann,Bob", "", &["5 5 1 2 3", "6 6 6", "6 1"]);
    assert_eq!(game.refuse("chance"), "A turn starts with a roll.");
    game.play("roll");
    assert_eq!(game.refuse("keep 5 5 5"), "Keep only dice that you have: 1 2 3 5 5.");
    assert_eq!(game.refuse("keep 1 2 3 5 5"), "To keep all five dice, fill a box with them.");
    assert_eq!(game.play("keep 5 5"), "Ann keeps 5 5 and rolls: *5* *5* [6] [6] [6]");
    game.play("keep 6 6 6");
    assert_eq!(game.refuse("roll"), "You have no rolls left. Fill a box.");
    assert_eq!(game.play("score sixes"), "Ann scores 24 in Sixes, and has 24.");
    assert_eq!(game.turn(), "Bob");
}

#[test]
fn a_box_is_filled_once_and_only_on_a_card_that_has_it() {
    let mut game = after("Ann", AMERICAN, &["1 2 3 4 6 yatzy"], "1 1 2 2 3");
    game.play("roll");
    assert_eq!(game.refuse("yatzy"), "You have already filled Yatzy.");
    assert_eq!(game.refuse("two pairs"), "This card has no box for Two pairs.");
}

#[test]
fn the_bonus_comes_once_as_soon_as_the_upper_boxes_reach_their_goal() {
    let turns = ["6 6 6 6 6 sixes", "5 5 5 5 5 fives"];
    let mut game = after("Ann", "", &turns, "4 4 1 1 1 3 3 3 1 1");
    assert_eq!(cells(&game)[6..8], ["Upper total 55/63", "Bonus of 50 8 to go"]);
    let news = "Ann scores 8 in Fours, and has 63.\nAnn earns the bonus of 50, and has 113.";
    assert_eq!(game.play("roll; fours"), news);
    assert_eq!(game.play("roll; threes"), "Ann scores 9 in Threes, and has 122.");
    assert_eq!(cells(&game)[6..8], ["Upper total 72/63", "Bonus 50"]);
}

#[test]
fn the_game_ends_when_every_card_is_full_and_ties_share() {
    let turns = yatzy::Category::ALL.map(|category| format!("2 2 3 3 3 {category}"));
    let turns = Vec::from_iter(turns.iter().flat_map(|turn| [&turn[..]; 2]));
    let game = after("Ann,Bob", "", &turns, "");
    // Twos, threes, a pair, two pairs, three alike, a full house and chance.
    assert_eq!(game.table().scores(), [4 + 9 + 6 + 10 + 9 + 13 + 13; 2]);
    assert_eq!((game.turn(), game.table().winners().len()), ("", 2));
}

/// What each box would score for five fours, after these turns.
fn joker(settings: &str, turns: &[&str]) -> serde_json::Value {
    let mut game = after("Ann", &format!("{AMERICAN} {settings}"), turns, "4 4 4 4 4");
    game.play("roll");
    game.table().view(Seat::FIRST)["would_score"].take()
}

const YATZY: &str = "1 1 1 1 1 yatzy";
const NO_YATZY: &str = "1 1 1 1 2 yatzy";
const FOURS: &str = "4 4 1 1 2 fours";

#[test]
fn a_forced_joker_takes_its_upper_box_then_a_lower_one_then_a_zero() {
    assert_eq!(joker("", &[YATZY]), json!({"fours": 20}));
    let lower = json!({"three-alike": 20, "four-alike": 20, "small-straight": 30,
        "large-straight": 40, "full-house": 25, "chance": 20});
    assert_eq!(joker("", &[NO_YATZY, FOURS]), lower);
    let filled = lower.as_object().unwrap().keys().map(|name| format!("1 1 2 2 6 {name}"));
    let filled = Vec::from_iter(filled);
    let turns = Vec::from_iter(filled.iter().map(String::as_str).chain([YATZY, FOURS]));
    assert_eq!(
        joker("", &turns),
        json!({"ones": 0, "twos": 0, "threes": 0, "fives": 0, "sixes": 0})
    );

    let mut game = after("Ann", AMERICAN, &[YATZY], "4 4 4 4 4");
    game.play("roll");
    assert_eq!(game.refuse("chance"), "This joker must go in Fours, as that box is open.");
}

#[test]
fn five_alike_make_a_straight_only_as_a_joker_whose_upper_box_is_filled() {
    for (settings, turns, points) in [
        ("joker=free", &[YATZY, FOURS][..], 40),
        ("joker=free", &[YATZY], 0),
        ("joker=free", &[FOURS], 0),
        ("joker=none", &[YATZY, FOURS], 0),
    ] {
        let offers = joker(settings, turns);
        assert_eq!(
            [&offers["large-straight"], &offers["ones"]],
            [points, 0],
            "{settings} {turns:?}"
        );
    }
}

#[test]
fn the_extra_bonus_needs_points_in_the_yatzy_box() {
    let play = |first| after("Ann", AMERICAN, &[first], "4 4 4 4 4").play("roll; fours");
    let news = "Ann scores 20 in Fours, and has 70.\nAnother Yatzy! Ann earns 100, and has 170.";
    assert_eq!([play(YATZY), play(NO_YATZY)], [news, "Ann scores 20 in Fours, and has 20."]);
}

#[test]
fn the_american_rules_are_refused_with_the_nordic_card() {
    for setting in ["extra_bonus=100", "joker=free"] {
        let error = Rulebook::of::<Yatzy>().under(&HouseRules::default().set(setting)).unwrap_err();
        assert!(error.to_string().contains("belongs to the American card"), "{error}");
    }
}
