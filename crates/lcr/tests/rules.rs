//! The rules of Left Center Right, and its odds.

use dice_core::conformance::{Script, check};
use dice_core::{Audience, Game, Line, Odds, OddsError, OddsQuery, Seat, Setup, Unattended};
use dice_core::{DiceSource, Review, Rulebook};
use lcr::{Lcr, Rules};

fn game(settings: &str, rolls: &str) -> Script {
    Script::new::<Lcr>("Ann,Bob,Cy", settings, rolls)
}

fn win_chances(players: usize) -> Result<Vec<f64>, OddsError> {
    let report = Lcr::odds(&Rules::default(), &OddsQuery::new(Setup::new(players)), &Unattended)?;
    Ok(report.figures["win_chance"].as_array().unwrap().iter().flat_map(|c| c.as_f64()).collect())
}

#[test]
fn it_conforms() {
    let mut rules = Rules::default();
    for players in [2, 5] {
        check::<Lcr>(&rules, &Setup::new(players));
    }
    rules.chips = 0;
    assert!(Lcr::new(&rules, &Setup::new(2)).is_err());
}

#[test]
fn l_goes_to_the_next_seat_c_to_the_pot_and_r_to_the_previous() {
    let mut game = game("", "4 4 5  1 2 3  6 1 1");
    assert_eq!(
        game.play("roll"),
        "Ann rolls *L* *L* *C* and passes 2 to Bob, 1 to the pot; none left."
    );
    assert_eq!(game.play("roll"), "Bob rolls [.] [.] [.] and keeps 5 chips.");
    assert_eq!(game.play("roll"), "Cy rolls *R* [.] [.] and passes 1 to Bob; 2 left.");
    let scene = game.table().scene(Audience::Everyone);
    assert_eq!(
        [scene.heading, Line::from(scene.dice).to_string()],
        ["1 chip in the pot", "*R* [.] [.]"]
    );
    let rows = Seat::all(3).map(|seat| game.table().standing(Audience::Everyone, seat).to_string());
    assert_eq!(rows.collect::<Vec<_>>(), ["no chips", "6 chips", "2 chips"]);
    assert_eq!(game.refuse("pass"), "\"pass\" is not a move.");
}

#[test]
fn between_two_players_left_and_right_are_one_pass() {
    let news = Script::new::<Lcr>("Ann,Bob", "", "4 6 1").play("roll");
    assert_eq!(news, "Ann rolls *L* *R* [.] and passes 2 to Bob; 1 left.");
}

#[test]
fn a_player_without_chips_is_skipped_but_may_get_back_in() {
    let mut game = game("chips=1", "5  1  1  6  1");
    game.play("roll; roll; roll");
    assert_eq!(game.turn(), "Bob");
    game.play("roll; roll");
    assert_eq!((game.turn(), game.table().scores()), ("Ann", vec![1, 0, 1]));
}

#[test]
fn the_last_player_with_chips_wins_without_rolling() {
    let mut game = game("chips=1", "5 4");
    game.play("roll; roll");
    assert_eq!(
        (game.table().winners(), game.table().scores()),
        (vec![Seat::new(2)], vec![0, 0, 2])
    );
}

#[test]
fn the_chances_by_seat_are_the_exact_values() {
    for expected in [&[0.306843, 0.328019, 0.365138][..], &[0.239258, 0.243180, 0.255345, 0.262217]]
    {
        let chances = win_chances(expected.len()).unwrap();
        assert!(chances.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-6), "{chances:?}");
    }
    assert!((win_chances(6).unwrap().iter().sum::<f64>() - 1.0).abs() < 1e-9);
    assert!(matches!(win_chances(7), Err(OddsError::TooHard(_))));
}

fn review(seats: usize, seed: u64) -> Review {
    let players = vec!["bot:casual"; seats].join(",").parse().unwrap();
    let mut table = Rulebook::of::<Lcr>().open(players, &[], DiceSource::Seed(seed)).unwrap();
    while table.play_computer(&Unattended).unwrap().is_some() {}
    Review::of(&table, Audience::Everyone, &Unattended).unwrap()
}

#[test]
fn estimated_luck_evens_out() {
    let players = (0..50).flat_map(|seed| review(8, seed).players);
    let mean = players.map(|player| player.luck).sum::<f64>() / 400.0;
    assert!(mean.abs() < 0.1, "{mean}");
}

#[test]
fn a_review_is_exact_at_a_small_table_and_an_estimate_at_a_large_one() {
    let (small, large) = (review(3, 1), review(8, 1));
    assert!(small.is_exact && !large.is_exact);
    assert!((small.players[2].opening - 0.365138).abs() < 1e-6);
    for review in [small, large] {
        assert!(review.players.iter().all(|player| player.lost == 0.0));
        for step in 0..review.curves[0].len() {
            let all: f64 = review.curves.iter().map(|curve| curve[step]).sum();
            assert!((all - 1.0).abs() < 1e-9, "step {step}");
        }
    }
}
