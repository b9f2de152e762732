//! Hints and the tutor.

use dice_core::conformance::Script;
use dice_core::{Hint, Seat};

use crate::{SHELF, after};

const BOXES: [&str; 14] = [
    "ones", "twos", "threes", "fours", "fives", "sixes", "pair", "2p", "3k", "4k", "ss", "ls",
    "fh", "yatzy",
];

fn hint(game: &Script) -> Hint {
    game.table().hint(game.table().turn().unwrap(), &*SHELF).unwrap()
}

#[test]
fn a_hint_says_what_a_keep_aims_at_in_expected_points() {
    let mut game = after("Ann", "", &[], "6 6 6 6 1");
    game.play("roll");
    let hint = hint(&game);
    assert_eq!(hint.mv.as_deref(), Some("keep 6 6 6 6"));
    assert!(hint.reason.contains("aiming at Yatzy") && hint.reason.contains("points"), "{hint:?}");
}

/// Both have only Chance left. Ann makes `anns` with it, and Bob's first roll is `bobs`.
fn last_turn(anns: &str, bobs: &str) -> Script {
    let mut turns =
        Vec::from_iter(BOXES.iter().flat_map(|it| [1, 2].map(|_| format!("1 2 3 4 6 {it}"))));
    turns.push(format!("{anns} chance"));
    let mut game = after("Ann,Bob", "", &Vec::from_iter(turns.iter().map(String::as_str)), bobs);
    game.play("roll");
    game
}

#[test]
fn in_its_last_turn_the_expert_takes_a_sure_win_over_more_points() {
    let game = last_turn("1 1 2 2 3", "1 2 2 3 3");
    assert!(hint(&game).reason.ends_with("You then win for certain."));
    let caution = |typed| game.table().caution(Seat::new(1), typed, &*SHELF).unwrap();
    assert_eq!(caution("chance"), None);
    assert!(caution("roll").unwrap().starts_with("That passes up a sure win."));
}

/// For points a five is worth keeping, as two more rolls make 4.25 of a die.
#[test]
fn it_rolls_a_five_again_when_only_sixes_will_do() {
    let game = last_turn("6 6 6 6 6", "6 6 6 6 5");
    assert_eq!(hint(&game).mv.as_deref(), Some("keep 6 6 6 6"));
    assert_eq!(game.table().caution(Seat::new(1), "keep 6666", &*SHELF).unwrap(), None);
}
