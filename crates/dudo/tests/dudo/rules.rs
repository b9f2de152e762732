//! The rules of Dudo.

use dice_core::conformance::{Script, check};
use dice_core::{Audience, Game, HouseRules, Rulebook, Seat, Setup};
use dudo::{CalzaBy, CalzaPrize, Dudo, Rules, Wild};

/// A match in which every die is a two, so that a bid on twos holds and one on sixes doesn't.
fn game(players: &str, settings: &str) -> Script {
    Script::new::<Dudo>(players, settings, &"2 ".repeat(200))
}

fn is_palifico(game: &Script) -> bool {
    !game.table().scene(Audience::Everyone).heading.ends_with("ones wild")
}

#[test]
fn it_conforms() {
    let mut rules = Rules::default();
    rules.dice_per_player = 3;
    check::<Dudo>(&rules, &Setup::new(2));
    (rules.dice_per_player, rules.calza) = (2, true);
    check::<Dudo>(&rules, &Setup::new(4));
    (rules.calza_by, rules.calza_prize) = (CalzaBy::Others, CalzaPrize::OthersLose);
    rules.wild = Wild::None;
    check::<Dudo>(&rules, &Setup::new(3));
    rules.dice_per_player = 0;
    assert!(Dudo::new(&rules, &Setup::new(2)).is_err());
}

#[test]
fn each_kind_of_raise_has_its_least_quantity() {
    for (so_far, too_low, enough, reason) in [
        ("4 5", "4 5", "5 5", "After four fives, a bid on fives needs at least five."),
        ("4 5", "4 4", "5 4", "After four fives, a bid on fours needs at least five."),
        ("4 5", "3 6", "4 6", "After four fives, a bid on sixes needs at least four."),
        ("4 5", "1 1", "2 1", "After four fives, a bid on ones needs at least two."),
        ("5 5", "2 1", "3 1", "After five fives, a bid on ones needs at least three."),
        ("4 5; 3 1", "3 1", "4 1", "After three ones, a bid on ones needs at least four."),
        ("4 5; 3 1", "6 6", "7 2", "After three ones, a bid on sixes needs at least seven."),
    ] {
        let mut game = game("2", "");
        game.play(so_far);
        assert_eq!(game.refuse(too_low), reason);
        game.play(enough);
    }
}

#[test]
fn a_round_opens_with_a_bid_not_on_ones_and_within_the_table() {
    let mut game = game("2", "");
    assert_eq!(game.refuse("2 1"), "Ones are wild, so a round can't open on them.");
    assert_eq!(game.refuse("liar"), "There is no bid to call yet.");
    assert!(game.refuse("11 2").contains("from 1 to 10"));
}

#[test]
fn only_the_player_on_turn_may_call() {
    let mut game = game("Ann,Bob,Cy", "");
    game.play("1 2");
    assert_eq!(game.refuse("Cy: liar"), "It is Bob's turn.");
}

#[test]
fn a_round_ends_with_all_dice_shown_and_ones_counted() {
    let mut game = Script::new::<Dudo>("Ann,Bob", "dice_per_player=2", "1 5  5 3  4 4  6");
    let expected = "Bob calls liar on Ann's three fives!\n\
                    Ann shows *1* *5*\n\
                    Bob shows [3] *5*\n\
                    There are three fives, with ones wild: the bid holds.\n\
                    Bob loses a die and has 1 left.\n\
                    Round 2: 3 dice on the table.";
    assert_eq!(game.play("3 5; liar"), expected);
    assert_eq!(game.table().showdown().len(), 5);
    assert_eq!(game.table().scene(Audience::Only(Seat::new(1))).dice[0].symbol(), '6');
}

#[test]
fn the_loser_of_a_call_loses_a_die_and_opens() {
    let mut game = game("Ann,Bob,Cy", "");
    game.play("1 2; 2 6; liar");
    assert_eq!((game.turn(), game.table().scores()), ("Bob", vec![5, 4, 5]));
    game.play("14 2; liar");
    assert_eq!((game.turn(), game.table().scores()), ("Cy", vec![5, 4, 4]));
}

#[test]
fn a_player_without_dice_is_passed_over_and_the_last_with_any_wins() {
    let mut game = game("Ann,Bob,Cy", "dice_per_player=1");
    assert!(game.play("1 2; liar").contains("Bob loses their last die and is out."));
    assert_eq!(game.table().standing(Audience::Everyone, Seat::new(1)).to_string(), "out");
    assert_eq!(game.turn(), "Cy");
    let dealt_to = game.table().news().iter().filter_map(|report| report.to.seat());
    assert_eq!(dealt_to.collect::<Vec<_>>(), [Seat::new(0), Seat::new(2)]);
    game.play("1 3; 1 4");
    assert_eq!(game.turn(), "Cy");
    assert!(!game.play("liar").contains("Bob"));
    assert_eq!((game.turn(), game.table().scores()), ("", vec![0, 0, 1]));
}

#[test]
fn in_a_palifico_round_nothing_is_wild_and_the_face_is_fixed() {
    let mut game = Script::new::<Dudo>(
        "Ann,Bob,Cy",
        "dice_per_player=2",
        &"2 2 2 2 2 2  1 1 1 3 3  ".repeat(2),
    );
    assert!(
        game.play("1 6; liar").ends_with("Palifico! Ones aren't wild, and the face can't change.")
    );
    game.play("1 3");
    assert_eq!(game.refuse("2 4"), "In a palifico round the face can't change: stay on threes.");
    game.refuse("1 3");
    assert!(game.play("3 3; liar").contains("There are two threes: the bid was a lie."));
    // That was Bob's first drop to one die, so this is a palifico round too.
    game.play("1 1");
}

#[test]
fn palifico_needs_its_rule_and_more_than_two_players() {
    for (players, settings) in
        [("2", "dice_per_player=2"), ("3", "dice_per_player=2 palifico=false"), ("3", "")]
    {
        let mut game = game(players, settings);
        game.play("1 6; liar");
        assert!(!is_palifico(&game), "{players} players, {settings}");
    }
}

#[test]
fn exact_regains_a_die_up_to_the_start_or_loses_one_and_the_caller_opens() {
    let mut game = game("Ann,Bob", "calza=true");
    assert!(game.play("10 2; exact").contains("Exactly right: Bob keeps all 5."));
    assert!(game.play("9 2; exact").contains("Not exact: Ann loses a die and has 4 left."));
    assert_eq!(game.turn(), "Ann");
    assert!(game.play("1 2; 9 2; exact").contains("Exactly right: Ann regains a die and has 5."));
    assert_eq!((game.turn(), game.table().scores()), ("Ann", vec![5, 5]));
}

#[test]
fn exact_needs_its_rule_and_no_palifico_which_comes_once_a_player() {
    let mut standard = game("2", "");
    standard.play("1 2");
    assert!(standard.refuse("exact").contains("calza"));

    let mut game = game("Ann,Bob,Cy,Di", "dice_per_player=2 calza=true");
    game.play("1 6; liar; 1 6");
    assert_eq!(game.refuse("exact"), "Nobody may call exact in a palifico round.");
    game.play("2 6; liar; 1 6; liar");
    assert!(!is_palifico(&game) && game.table().scores() == [1, 0, 2, 2]);
    game.play("1 2; 5 2; exact; 1 6; liar");
    assert!(!is_palifico(&game) && game.table().scores() == [1, 0, 2, 2]);
}

#[test]
fn a_rule_is_switched_in_any_of_the_usual_words() {
    let is_changed = |word: &str| {
        let house = HouseRules::default().set(&format!("calza={word}"));
        Rulebook::of::<Dudo>().under(&house).map(|rulebook| !rulebook.changes().is_empty()).ok()
    };
    assert_eq!(["true", "Yes", "ON"].map(is_changed), [Some(true); 3]);
    assert_eq!(["false", "no", "off"].map(is_changed), [Some(false); 3]);
    assert_eq!(is_changed("maybe"), None);
}

#[test]
fn by_house_rule_anyone_with_dice_but_the_bidder_may_call_exact() {
    let mut on_turn = game("Ann,Bob,Cy", "calza=true");
    on_turn.play("15 2");
    assert_eq!(on_turn.refuse("Cy: exact"), "It is Bob's turn.");

    let mut game = game("Ann,Bob,Cy,Di", "dice_per_player=1 calza=true calza_by=anyone");
    assert_eq!(game.refuse("Cy: exact"), "There is no bid to call yet.");
    game.play("3 2");
    assert_eq!(game.table().interjectors().collect::<Vec<_>>(), [Seat::new(2), Seat::new(3)]);
    assert_eq!(game.refuse("Ann: exact"), "Ann made that bid, and can't call it exact.");
    assert_eq!(game.refuse("Cy: liar"), "It is Bob's turn.");
    assert!(game.play("Cy: exact").contains("Not exact: Cy loses their last die"));
    game.play("Di: 3 2");
    assert_eq!(game.refuse("Cy: exact"), "Cy is out, and can't call exact.");
    assert!(game.play("Bob: exact").contains("Exactly right: Bob keeps all 1."));
    assert_eq!(game.turn(), "Bob");
}

#[test]
fn by_house_rule_a_player_with_one_die_may_change_the_palifico_face() {
    let mut game = game("Ann,Bob,Cy", "dice_per_player=2 palifico_face=one-die");
    assert!(game.play("1 6; liar").ends_with("only a player with one die may change the face."));
    game.play("1 4");
    assert!(game.refuse("2 5").ends_with("may change the face: stay on fours."));
    game.play("2 4; 3 4");
    // Ones are the lowest face here, and no half quantity leads to them.
    assert_eq!(game.refuse("3 1"), "After three fours, a bid on ones needs at least four.");
    game.play("3 5");
    assert!(game.refuse("4 4").ends_with("stay on fives."));
    game.play("4 5");
}

#[test]
fn a_palifico_round_is_announced_once() {
    let mut game = game("Ann,Bob,Cy", "dice_per_player=2");
    assert_eq!(game.play("1 6; liar").matches("Palifico!").count(), 1);
    let scene = game.table().scene(Audience::Everyone);
    assert_eq!((&scene.heading[..], scene.notes.len()), ("Round 2: 5 dice, palifico", 1));
}

#[test]
fn a_rule_that_another_switches_off_gets_a_warning() {
    let warnings = |set: &str| {
        let house = set.split(' ').fold(HouseRules::default(), HouseRules::set);
        Rulebook::of::<Dudo>().under(&house).unwrap().warnings().len()
    };
    let sets =
        ["calza_by=anyone", "palifico=false palifico_face=one-die", "calza=true calza_by=anyone"];
    assert_eq!(sets.map(warnings), [1, 1, 0]);
}

#[test]
fn a_match_ends_on_its_finishing_order() {
    let mut game = game("Ann,Bob,Cy", "dice_per_player=1");
    game.play("1 6; liar; 1 2; liar");
    let standing = |seat| game.table().standing(Audience::Everyone, seat).to_string();
    let rows: Vec<_> = game.table().places().into_iter().map(|(_, seat)| standing(seat)).collect();
    assert_eq!(rows, ["1 die left", "out in round 2", "out in round 1"]);
}

#[test]
fn with_plain_ones_a_raise_is_by_quantity_or_face_and_a_round_may_open_on_ones() {
    for settings in ["ones=plain palifico=false", "wild=none"] {
        for legal in ["two fives", "three ones"] {
            let mut game = game("2", settings);
            game.play("one one; two fours");
            assert_eq!(game.refuse("2 1"), "After two fours, a bid on ones needs at least three.");
            assert!(game.refuse("2 3").ends_with("a bid on threes needs at least three."));
            game.play(legal);
        }
    }
}

#[test]
fn plain_ones_stay_wild_unless_nothing_is() {
    let count = |settings: &str| {
        let settings = format!("dice_per_player=2 {settings}");
        Script::new::<Dudo>("2", &settings, "1 5  5 3  4 4  6").play("3 5; liar")
    };
    assert!(count("ones=plain").contains("three fives, with ones wild: the bid holds."));
    assert!(count("wild=none").contains("There are two fives: the bid was a lie."));
}

#[test]
fn by_house_rule_neither_the_bidder_nor_the_player_on_turn_may_call_exact() {
    let settings = "calza=true calza_by=others palifico_face=one-die";
    let mut three = game("Ann,Bob,Cy", settings);
    three.play("15 2");
    assert_eq!(three.refuse("Ann: calza"), "Ann made that bid, and can't call it exact.");
    assert!(three.refuse("Bob: calza").ends_with("the player on turn can't call exact."));
    assert!(three.play("Cy: spot on").contains("Exactly right: Cy keeps all 5."));

    let mut two = game("Ann,Bob", settings);
    two.play("10 2");
    two.refuse("exact");
    assert_eq!(two.table().choices(Seat::new(1)).len(), 2, "a bid, and liar");
}

#[test]
fn by_house_rule_a_right_exact_costs_the_bidder_a_die() {
    let mut game = game("Ann,Bob,Cy", "calza=true calza_prize=bidder-loses");
    game.play("1 2; liar; 1 2");
    assert!(game.play("14 2; exact").contains("Ann is exactly right.\nCy loses a die"));
    assert_eq!((game.turn(), game.table().scores()), ("Ann", vec![5, 4, 4]));
    game.play("1 2; exact");
    assert_eq!((game.turn(), game.table().scores()), ("Bob", vec![5, 3, 4]));
}

#[test]
fn by_house_rule_a_right_exact_costs_all_others_a_die_and_brings_one_palifico_round() {
    let mut game = game("Ann,Bob,Cy", "dice_per_player=2 calza=true calza_prize=others-lose");
    game.play("6 2; exact");
    assert_eq!((game.turn(), game.table().scores()), ("Bob", vec![1, 2, 1]));
    assert!(is_palifico(&game));
    game.play("1 2; liar");
    assert!(!is_palifico(&game) && game.table().scores() == [1, 2, 0]);
    game.play("3 2; exact");
    assert_eq!((game.turn(), game.table().scores()), ("", vec![0, 2, 0]));
}
