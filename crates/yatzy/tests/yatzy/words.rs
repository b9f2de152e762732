//! What is typed, and what is shown.

use dice_core::conformance::Script;
use dice_core::{Audience, DiceSource, Seat};
use serde_json::json;

use crate::{after, cells, game, hand, rulebook};

fn rolled() -> Script {
    let mut game = game("Ann,Bob", "", &["4 4 4 2 2", "6 6 6 6 6"]);
    game.play("roll");
    game
}

#[test]
fn boxes_are_read_as_people_say_them() {
    for (title, spellings) in [
        ("Fours", &["fours", "4s", "4's", "score 4", "score fours", "Fours for 12"][..]),
        ("Full house", &["full house", "fh", "score full-house", "FullHouse"]),
        ("Three of a kind", &["3 of a kind", "three of a kind", "3k", "three-alike"]),
        ("Large straight", &["lg straight", "lg. straight", "large", "ls"]),
        ("Small straight", &["sm straight", "small straight", "ss"]),
        ("Two pairs", &["2 pairs", "two pair", "2p"]),
        ("One pair", &["pair", "1 pair"]),
        ("Sixes", &["sixes"]),
        ("Yatzy", &["yahtzee", "Yatzy!"]),
    ] {
        for typed in spellings {
            assert!(rolled().play(typed).contains(&format!(" in {title},")), "{typed}");
        }
    }
    assert_eq!(rolled().refuse("score chanse"), "There is no box \"chanse\". Did you mean chance?");
    assert_eq!(rolled().refuse("straight"), "Say which: small straight, or large straight.");
}

#[test]
fn keeps_are_read_as_people_say_them() {
    for typed in ["keep 4 4 4", "444", "4,4,4", "k444", "hold fours", "reroll 2 2", "444 roll"] {
        assert!(rolled().play(typed).starts_with("Ann keeps 4 4 4 and"), "{typed}");
    }
    assert!(rolled().play("4").starts_with("Ann keeps 4 and"));
    for typed in ["roll", "r", "keep none", "roll 2 2 4 4 4"] {
        assert!(rolled().play(typed).starts_with("Ann rolls [6]"), "{typed}");
    }
    assert_eq!(rolled().refuse("roll 1"), "Roll only dice that you have: 2 2 4 4 4.");
    assert_eq!(rolled().refuse("keep"), "Name up to four dice, as in keep 5 5.");
}

#[test]
fn kept_dice_stay_held_and_keeping_them_again_is_the_usual_move() {
    let mut game = rolled();
    game.play("keep 2 2");
    assert_eq!(game.table().scene(Audience::Everyone).held, hand("2 2"));
    assert_eq!(game.table().choices(Seat::FIRST)[0].label, "Keep 2 2 and roll 3 dice");
}

#[test]
fn each_open_box_shows_what_it_would_score() {
    let mut game = after("Ann", "", &["1 2 3 4 6 ones"], "4 4 4 2 2");
    assert_eq!(cells(&game)[..2], ["Ones 1", "Twos"]);
    game.play("roll");
    let card = "Ones 1, Twos 4?, Threes 0?, Fours 12?, Fives 0?, Sixes 0?, Upper total 1/63, \
        Bonus of 50 62 to go, One pair 8?, Two pairs 12?, Three of a kind 12?, Four of a kind 0?, \
        Small straight 0?, Large straight 0?, Full house 16?, Chance 16?, Yatzy 0?, Total 1";
    assert_eq!(cells(&game).join(", "), card);
}

#[test]
fn programs_see_the_dice_the_rolls_left_and_every_card() {
    let mut game = rolled();
    let view = game.table().view(Seat::FIRST);
    assert_eq!((&view["dice"], &view["rolls_left"]), (&json!([2, 2, 4, 4, 4]), &json!(2)));
    game.play("fours");
    let cards = &game.table().view(Seat::FIRST)["cards"];
    assert_eq!([&cards[0]["fours"], &cards[1]["fours"]], [&json!(12), &json!(null)]);
    assert_eq!(cards[1].as_object().unwrap().len(), 15);
}

#[test]
fn a_real_throw_is_the_rolled_dice_or_all_five() {
    for thrown in ["3 3", "5 3 5 3 5"] {
        let mut table = rulebook("").open("Ann".parse().unwrap(), &[], DiceSource::Real).unwrap();
        for (mv, faces) in [("roll", "55512"), ("keep 555", thrown)] {
            table.play(Seat::FIRST, mv).unwrap();
            table.throw(faces).unwrap();
        }
        table.play(Seat::FIRST, "fh").unwrap();
        assert_eq!(table.scores(), [21]);
    }
}
