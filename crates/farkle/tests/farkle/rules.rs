//! The rules of play.

use dice_core::conformance::check;
use dice_core::{Audience, HouseRules, Rulebook, Seat, Setup};
use farkle::{Farkle, OfAKind, Rules};

use crate::{BANK_600, FARKLE, SIX_HUNDRED, STRAIGHT, game, labels, scene};

#[test]
fn it_conforms() {
    let mut rules = Rules::default();
    rules.goal = 2000;
    check::<Farkle>(&rules, &Setup::new(1));
    check::<Farkle>(&rules, &Setup::new(3));
    (rules.final_round, rules.opening, rules.score.five) = (false, 0, 0);
    check::<Farkle>(&rules, &Setup::new(2));
    (rules.min_bank, rules.three_farkles) = (300, 500);
    (rules.of_a_kind, rules.score.short_straight) = (OfAKind::Double, 750);
    check::<Farkle>(&rules, &Setup::new(2));
}

#[test]
fn a_turn_is_roll_then_keep_then_roll_or_bank() {
    let mut game = game("Ann", "", &["1 5 2 2 3 6"]);
    assert_eq!(scene(&game), "Playing to 10,000 / ");
    assert_eq!(game.refuse("bank"), "A turn starts with a roll.");
    assert_eq!(game.play("roll"), "Ann rolls *1* [2] [2] [3] *5* [6]");
    assert_eq!(game.refuse("roll"), "First keep some dice that score.");
    assert_eq!(game.refuse("keep 1 1"), "Keep only dice of this roll: 1 2 2 3 5 6.");
    assert_eq!(
        game.refuse("keep 1 2 2"),
        "Every die that you keep must score, and two twos won't."
    );
    assert!(game.refuse("keep 3 5").ends_with("and a single three won't."));
    assert_eq!(game.play("keep 1"), "Ann keeps 1 for 100: 100 at stake.");
    assert_eq!(game.refuse("keep 5"), "You have kept dice of this roll.");
    let expected = "*1* [2] [2] [3] [5] [6] / Ann has 100 at stake. / A first bank needs 500.";
    assert!(scene(&game).ends_with(expected));
}

#[test]
fn a_farkle_loses_the_turn_and_combinations_dont_build_across_rolls() {
    let mut game = game("Ann,Bob", "", &[SIX_HUNDRED, "6 2 3", FARKLE]);
    assert!(game.play("roll; keep 6 6 6; roll").ends_with("Farkle! Ann loses 600."));
    assert_eq!((game.turn(), game.table().scores()), ("Bob", vec![0, 0]));
    assert!(game.play("roll").ends_with("Farkle! Bob scores nothing."));
}

#[test]
fn when_all_six_are_kept_all_six_are_rolled_again() {
    let mut game = game("Ann", "", &[SIX_HUNDRED, "1 5 5"]);
    game.play("roll; keep 6 6 6");
    assert_eq!(labels(&game), ["Roll 3 dice", "Bank 600"]);
    game.play("roll; keep 1 5 5");
    assert_eq!(labels(&game), ["Roll 6 dice", "Bank 800"]);
}

#[test]
fn only_a_first_bank_needs_the_opening() {
    let mut game = game("Ann", "", &["4 4 4 5 2 3", "5 2", "5 2 2 3 3 4"]);
    game.play("roll; keep 4 4 4 5");
    assert_eq!(game.refuse("bank"), "A first bank needs 500, and you have 450.");
    game.play("roll; keep 5");
    assert!(scene(&game).ends_with("Ann has 500 at stake."));
    assert_eq!(game.play("bank; roll; keep 5; bank"), "Ann banks 50 and has 550.");
    assert_eq!(scene(&game), "Playing to 10,000 / ");
    assert_eq!(game.table().standing(Audience::Everyone, Seat::FIRST).to_string(), "550 points");
}

#[test]
fn after_the_goal_each_other_player_has_one_turn_and_ties_share() {
    let mut game = game("Ann,Bob,Cy", "goal=600", &[FARKLE, SIX_HUNDRED, SIX_HUNDRED, FARKLE]);
    assert!(game.play(&format!("roll; {BANK_600}")).contains("Everyone else has one more turn."));
    assert!(game.play(BANK_600).starts_with("Cy banks 600 and has 600."));
    assert_eq!(game.turn(), "Ann");
    game.play("roll");
    assert_eq!(game.table().winners(), [Seat::new(1), Seat::new(2)]);
}

#[test]
fn alone_or_without_a_final_round_the_goal_ends_the_game() {
    for (players, settings) in [("Ann", "goal=600"), ("Ann,Bob", "goal=600 final_round=false")] {
        let mut game = game(players, settings, &[SIX_HUNDRED]);
        assert_eq!(game.play(BANK_600), "Ann banks 600 and has 600.");
        assert_eq!(game.table().winners(), [Seat::FIRST]);
    }
}

#[test]
fn rules_under_which_no_game_could_end_are_refused() {
    let problem = |toml: &str| {
        let house = HouseRules::default().toml("f", toml);
        Rulebook::of::<Farkle>().under(&house).err().map(|error| error.to_string())
    };
    let keys = "one five three_ones triple_per_pip four_of_a_kind five_of_a_kind six_of_a_kind \
                straight three_pairs four_and_pair two_triples";
    let all_at = |n| keys.split(' ').map(|key| format!("score.{key} = {n}\n")).collect::<String>();
    assert!(problem(&all_at(0)).unwrap().contains("no game could end"));
    assert!(problem(&all_at(1_000_001)).unwrap().contains("must be from 0 to"));
    assert!(problem("opening = 12001").unwrap().contains("make it 12000 or less"));
    assert!(problem("min_bank = 12001").unwrap().contains("min_bank is out of reach"));
    assert!(problem("goal = 0").is_some() && problem("opening = 12000").is_none());
}

#[test]
fn every_bank_needs_min_bank_and_the_first_the_greater_of_that_and_the_opening() {
    let mut game = game("Ann", "min_bank=650", &[SIX_HUNDRED, "5 2 3", SIX_HUNDRED]);
    game.play("roll; keep 6 6 6");
    assert_eq!(game.refuse("bank"), "A bank needs 650, and you have 600.");
    game.play("roll; keep 5; bank; roll; keep 6 6 6");
    assert_eq!(labels(&game), ["Roll 3 dice"]);

    let mut game = self::game("Ann", "min_bank=300 opening=2000", &[STRAIGHT]);
    game.play("roll; keep 123456");
    assert_eq!(game.refuse("bank"), "A first bank needs 2,000, and you have 1,500.");
}

#[test]
fn a_third_farkle_in_a_row_costs_points_and_the_count_starts_again() {
    let rolls = [&[FARKLE, FARKLE, STRAIGHT][..], &[FARKLE; 6], &["5 2 2 3 3 4"]].concat();
    let mut game = game("Ann", "three_farkles=1000", &rolls);
    game.play("roll; roll; roll; keep 123456; bank; roll; roll");
    assert!(scene(&game).ends_with("Another farkle would cost Ann 1,000."));
    assert!(game.play("roll").ends_with("scores nothing, and pays 1,000 for three in a row."));
    game.play("roll; roll");
    let standing = game.table().standing(Audience::Everyone, Seat::FIRST);
    assert_eq!(standing.to_string(), "500 points, 2 farkles");
    assert!(game.play("roll").ends_with("pays 500 for three in a row."));
    assert_eq!(game.play("roll; keep 5; bank"), "Ann banks 50 and has 50.");
}
