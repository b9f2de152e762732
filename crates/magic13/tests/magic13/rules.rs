//! The rules of play.

use dice_core::conformance::{Script, check};
use dice_core::{Audience, Rules as _, Seat, Setup};
use magic13::{Magic13, Move, Rules};

use crate::{game, rules};

fn notes(game: &Script) -> Vec<String> {
    let notes = game.table().scene(Audience::Everyone).notes;
    notes.iter().map(|note| note.text(game.table().players())).collect()
}

#[test]
fn it_conforms() {
    check::<Magic13>(&Rules::default(), &Setup::new(2));
    let odd = rules(|r| (r.target, r.goal, r.double_ones, r.alternate_first) = (2, 9, 0, true));
    check::<Magic13>(&odd, &Setup::new(2));
}

#[test]
fn one_die_scores_its_face_and_two_double_the_lower() {
    let mut game = game("", "4  5 3  1 1  1 6");
    assert_eq!(game.play("roll 1"), "Ann rolls *4* for 4, and is on 4.");
    assert_eq!(game.play("roll 2"), "Ann rolls [5] *3* for 6, and is on 10.");
    assert_eq!(game.play("roll 2"), "Ann rolls *1* *1* for 13, and is on 23.");
    assert_eq!(game.play("roll 2"), "Ann rolls *1* [6] for 2, and is on 25.");
}

#[test]
fn the_sample_turn_makes_19_or_with_the_other_reading_14() {
    let turn = |settings| game(settings, "6 3 6 5").play("roll 1; roll 1; roll 2; stop");
    assert_eq!([turn(""), turn("multiplier=1")], ["Ann stops on 19.", "Ann stops on 14."]);
}

#[test]
fn a_turn_has_at_least_one_roll() {
    let mut game = game("", "4");
    assert_eq!(game.refuse("stop"), "Roll at least once before you stop.");
    assert_eq!(game.refuse("roll 3"), "Roll one die or two.");
    game.play("roll 1; stop");
    assert_eq!(game.refuse("stop"), "Roll at least once before you stop.");
    assert_eq!(game.refuse("Ann: roll 1"), "It is Bob's turn.");
}

#[test]
fn the_nearer_turn_adds_its_own_points() {
    let mut game = game("", "5 5  6 6 2");
    let news = game.play("roll 2; stop; roll 2; roll 1; stop");
    assert!(news.ends_with(
        "Bob wins round 1 with 14 against 10, and adds 14.\nTotals: Ann has 0, Bob has 14."
    ));
    assert_eq!(game.turn(), "Ann");
}

#[test]
fn an_equal_distance_is_a_tie_above_or_below() {
    let mut game = game("", "6 6  6 6 2");
    game.play("roll 2; stop");
    assert_eq!(notes(&game)[..2], ["Bob has 0 points this round.", "Ann stopped on 12."]);
    game.play("roll 2; roll 1");
    assert_eq!(notes(&game)[1], "Ann stopped on 12: stopping now ties.");
    assert!(game.play("stop").contains("Round 1 is a tie, 12 against 14"));
    assert_eq!(game.table().scores(), [0, 0]);
    assert_eq!(game.table().scene(Audience::Everyone).heading, "Round 2: nearest to 13 wins it");
}

#[test]
fn the_game_ends_after_the_round_that_reaches_the_goal() {
    let round = "roll 2; stop; roll 1; stop";
    for (goal, turn) in [("goal=26", ""), ("goal=27", "Ann")] {
        let mut game = game(goal, "1 1 3  1 1 3");
        game.play(&format!("{round}; {round}"));
        assert_eq!((game.turn(), game.table().scores()), (turn, vec![26, 0]));
    }
}

#[test]
fn house_rules_change_the_target_the_ones_and_who_opens() {
    let mut game = game("target=4 double_ones=5 alternate_first=true", "1 1  6  4  1");
    game.play("roll 2; stop; roll 1; stop");
    assert_eq!((game.turn(), game.table().scores()), ("Bob", vec![5, 0]));
    game.play("roll 1; stop; roll 1; stop");
    assert_eq!((game.turn(), game.table().scores()), ("Ann", vec![5, 4]));
    assert_eq!(game.table().standing(Audience::Everyone, Seat::new(1)).to_string(), "4 of 50");
}

#[test]
fn moves_are_read_as_people_type_them() {
    let read = ["roll one die", "r1", "two", "roll 2 dice", "s"].map(|text| text.parse().ok());
    assert_eq!(
        read,
        [Move::RollOne, Move::RollOne, Move::RollTwo, Move::RollTwo, Move::Stop].map(Some)
    );
    assert_eq!(game("", "").refuse("jump"), "\"jump\" is not a move.");
}

#[test]
fn rules_that_make_no_game_are_refused() {
    let bad = [rules(|r| r.goal = 0), rules(|r| r.target = 0), rules(|r| r.multiplier = 0)];
    assert!(bad.iter().all(|rules| rules.check().is_err()));
}

#[test]
fn the_choices_and_the_scoreboard_are_worded_for_the_rules_in_force() {
    let mut game = game("goal=30", "4");
    game.play("roll 1");
    let labels = game.table().choices(Seat::FIRST).into_iter().map(|choice| choice.label);
    assert_eq!(labels.collect::<Vec<_>>(), ["Roll one die", "Roll two dice", "Stop"]);
    assert_eq!(game.table().standing(Audience::Everyone, Seat::FIRST).to_string(), "0 of 30");
}

#[test]
fn thousands_are_parted() {
    let mut game = game("target=1000 goal=5000 double_ones=1000", "1 1  1");
    assert_eq!(game.play("roll 2"), "Ann rolls *1* *1* for 1,000, and is on 1,000.");
    assert!(game.play("stop; roll 1; stop").ends_with("Totals: Ann has 1,000, Bob has 0."));
    assert_eq!(game.table().summary(), "Ann 1,000, Bob 0 after 1 round");
}
