//! The solver, against values that were computed elsewhere.

use dice_core::{Bots, Interrupted, OddsQuery, Setup, Unattended, Workshop};
use serde_json::{Map, Value};
use yatzy::{Card, Rules, Yatzy};

use crate::{AMERICAN, SHELF, Shelf, game, rulebook};

fn odds(settings: &str) -> Map<String, Value> {
    rulebook(settings).odds(&OddsQuery::new(Setup::new(1)), &Unattended).unwrap().figures
}

#[test]
fn an_empty_card_is_worth_what_others_have_found() {
    for (settings, expected) in
        [("", 248.4400), (AMERICAN, 254.5877), ("card=american upper_bonus=35", 245.8708)]
    {
        let hint =
            game("Ann", settings, &[]).table().hint(dice_core::Seat::FIRST, &*SHELF).unwrap();
        let points = hint.options[0].points.unwrap();
        assert!((points - expected).abs() < 1e-4, "{settings}: {points}");
    }
}

/// The figures are from Tom Verhoeff's Optimal Solitaire Yahtzee Player (1999).
#[test]
fn the_free_joker_has_its_published_odds() {
    let odds = odds(&format!("{AMERICAN} joker=free"));
    let figure = |key: &str| odds[key].as_f64().unwrap();
    assert_eq!(format!("{:.4}", figure("expected_points")), "254.5896");
    assert!((figure("bonus_chance") - 0.6812).abs() < 1e-4, "{odds:?}");
    assert!((figure("five_alike_chance") - 0.3374).abs() < 1e-4, "{odds:?}");
    assert!((figure("median") - 248.0).abs() <= 1.0, "{odds:?}");
    let shares =
        odds["spread"].as_array().unwrap().iter().map(|band| band["share"].as_f64().unwrap());
    assert!((shares.sum::<f64>() - 1.0).abs() < 1e-9);
}

fn quick() -> Rules {
    let mut rules = Rules::default();
    (rules.card, rules.upper_goal) = (Card::American, 10);
    rules
}

#[test]
fn the_solution_is_the_same_to_the_bit_on_any_number_of_threads() {
    let [one, three] = [1, 3].map(|threads| {
        let (pool, shelf) =
            (rayon::ThreadPoolBuilder::new().num_threads(threads), Shelf::default());
        pool.build().unwrap().install(|| Yatzy::expert(&quick(), 1, &shelf)).unwrap();
        shelf.0.into_inner().unwrap()
    });
    assert!(one.len() == 1 && one == three);
}

#[test]
fn a_solve_can_be_stopped_and_a_stored_one_is_not_made_again() {
    struct Impatient<'a>(&'a Shelf);
    impl Workshop for Impatient<'_> {
        fn progress(&self, done: f64) -> Result<(), Interrupted> {
            if done > 0.5 { Err(Interrupted) } else { Ok(()) }
        }

        fn load(&self, name: &str) -> Option<Vec<u8>> {
            self.0.load(name)
        }
    }
    let shelf = Shelf::default();
    assert!(Yatzy::expert(&quick(), 1, &Impatient(&shelf)).is_err());
    Yatzy::expert(&quick(), 1, &shelf).unwrap();
    assert!(Yatzy::expert(&quick(), 1, &Impatient(&shelf)).is_ok());
}
