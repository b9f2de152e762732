//! What players read, and what they may type.

use dice_core::{Audience, Seat};

use crate::{BANK_600, FARKLE, SIX_HUNDRED, STRAIGHT, game, labels, scene};

#[test]
fn selections_are_offered_best_first_with_what_may_follow() {
    let mut game = game("Ann", "opening=200", &["1 5 5 2 3 3"]);
    game.play("roll");
    let expected = ["1 5 5 for 200", "1 5 for 150", "1 for 100", "5 5 for 100", "5 for 50"];
    assert_eq!(labels(&game), expected.map(|keep| format!("Keep {keep}")));
    let choices = game.table().choices(Seat::FIRST);
    let then = |n: usize| Vec::from_iter(choices[n].then.iter().map(|next| &*next.label));
    assert_eq!([then(0), then(1)], [vec!["Roll 3 dice", "Bank 200"], vec!["Roll 4 dice"]]);
    assert_eq!(choices[1].dice.unwrap().to_string(), "1 5");
}

#[test]
fn keeps_are_read_as_people_type_them() {
    let rolled = || {
        let mut game = game("Ann", "", &["1 5 2 2 3 3"]);
        game.play("roll");
        game
    };
    for typed in ["keep 5 1", "k15", "1 5", "1,5", "15", "keep one five", "hold 1 5", "keep all"] {
        assert!(rolled().play(typed).starts_with("Ann keeps 1 5 for"), "{typed}");
    }
    assert!(rolled().play("5").starts_with("Ann keeps 5 for"));
    assert!(rolled().refuse("keep").starts_with("Name from one to six dice"));
    assert!(rolled().refuse("keep 1111111").starts_with("Name from one to six dice"));
    assert_eq!(rolled().refuse("pass"), "\"pass\" is not a move.");
    assert_eq!(rolled().refuse("roll bank"), "\"roll bank\" is not a move.");
}

#[test]
fn under_a_numbered_list_a_digit_is_a_choice_and_several_are_faces_first() {
    let mut game = game("Ann", "", &["1 1 1 5 5 5"]);
    game.play("roll");
    let (table, choices) = (game.table(), game.table().choices(Seat::FIRST));
    let read = |typed| table.by_number(Seat::FIRST, typed).unwrap_or_else(|it| it.to_string());
    assert_eq!([read("1"), read("12")], [&*choices[0].text, &*choices[11].text]);
    assert_eq!([read("11"), read("1 5 roll")], ["11", "1 5 roll"]);
    assert_eq!(read("1 roll"), "Type a choice's number by itself, or the whole move: keep 1 roll.");
}

#[test]
fn a_keep_and_the_next_move_are_taken_whole_or_not_at_all() {
    for typed in ["keep 1 6 6 6 bank", "1666 b", "keep all and bank", "hold 1,6,6,6, bank"] {
        let mut game = game("Ann", "", &["1 6 6 6 2 3"]);
        game.play("roll");
        assert_eq!(game.refuse("keep 1 bank"), "A first bank needs 500, and you have 100.");
        assert!(game.play(typed).ends_with("Ann banks 700 and has 700."), "{typed}");
    }
}

#[test]
fn a_farkle_stays_on_the_table_under_the_name_of_whoever_threw_it() {
    let mut game = game("Ann,Bob", "", &[SIX_HUNDRED, "6 2 3"]);
    assert!(game.play("roll; keep 6 6 6; roll").ends_with("\nFarkle! Ann loses 600."));
    assert_eq!(scene(&game), "Playing to 10,000 / [2] [3] [6] / Farkle! Ann loses 600.");
}

#[test]
fn the_last_round_says_what_is_needed_and_the_end_gives_the_totals() {
    let mut game = game("Ann,Bob,Cy", "goal=600", &[SIX_HUNDRED, STRAIGHT, FARKLE]);
    assert!(game.play(BANK_600).ends_with("\nBob needs 650 this turn to beat Ann's 600."));
    assert_eq!(scene(&game), "Final round /  / Bob needs 650 this turn to beat Ann's 600.");
    game.play("roll; keep 123456; bank");
    assert!(scene(&game).ends_with("Cy needs 1,550 this turn to beat Bob's 1,500."));
    game.play("roll");
    assert!(scene(&game).starts_with("Final totals"));
    assert!(scene(&game).ends_with("Bob 1,500, Ann 600, Cy 0."));
}

#[test]
fn a_game_alone_ends_on_the_turns_taken() {
    let mut game = game("Ann", "goal=1500", &[FARKLE, STRAIGHT]);
    assert_eq!(scene(&game), "Playing to 1,500 / ");
    game.play("roll; roll; keep 123456; bank");
    assert_eq!(scene(&game), "Final totals /  / Ann 1,500 in 2 turns.");
    let standing = game.table().standing(Audience::Everyone, Seat::FIRST);
    assert_eq!(standing.to_string(), "1,500 points in 2 turns");
}

#[test]
fn keeping_all_before_a_roll_is_refused_for_that_reason() {
    let mut game = dice_core::conformance::Script::new::<farkle::Farkle>("Ann", "", "");
    for typed in ["keep all", "keep all roll", "keep 1 bank"] {
        assert_eq!(game.refuse(typed), "A turn starts with a roll.");
    }
}
