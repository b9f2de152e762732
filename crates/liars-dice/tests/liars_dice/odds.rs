//! Exact chances, against values worked out by other means.

use std::sync::Mutex;

use dice_core::{Interrupted, Odds, OddsError, OddsQuery, OddsReport, Setup, Unattended, Workshop};
use liars_dice::{LiarsDice, Raise, Rules, Wild};

fn rules(dice: u32, raise: Raise, wild: Wild) -> Rules {
    let mut rules = Rules::default();
    (rules.dice_per_player, rules.raise, rules.wild) = (dice, raise, wild);
    rules
}

fn odds(rules: &Rules, seats: usize, exploitability: f64) -> Result<OddsReport, OddsError> {
    let mut query = OddsQuery::new(Setup::new(seats));
    query.exploitability = exploitability;
    LiarsDice::odds(rules, &query, &Unattended)
}

/// The opener's payoff and the exploitability.
fn solve(rules: &Rules, target: f64) -> (f64, f64) {
    let figures = odds(rules, 2, target).unwrap().figures;
    let [first, second] = [0, 1].map(|seat| figures["win_chance"][seat].as_f64().unwrap());
    let exploitability = figures["exploitability"].as_f64().unwrap();
    assert!(exploitability <= target);
    (first - second, exploitability)
}

#[test]
fn small_games_have_the_values_that_linear_programs_give() {
    for (rules, exact) in [
        (rules(1, Raise::Quantity, Wild::None), 2.0 / 3.0),
        (rules(2, Raise::Quantity, Wild::None), 4.0 / 27.0),
        (rules(1, Raise::QuantityOrFace, Wild::None), -1.0 / 9.0),
        (rules(1, Raise::QuantityOrFace, Wild::Sixes), -7.0 / 258.0),
    ] {
        let (value, exploitability) = solve(&rules, 0.0001);
        assert!((value - exact).abs() <= exploitability + 1e-6, "{value} under {rules:?}");
    }
}

#[test]
fn the_standard_game_has_its_known_value() {
    let (value, exploitability) = solve(&Rules::default(), 0.0001);
    assert!((0.03648 - exploitability..=0.03674 + exploitability).contains(&value), "{value}");
}

#[test]
fn it_makes_no_difference_which_face_is_wild_while_faces_have_no_rank() {
    let value = |wild| solve(&rules(3, Raise::Quantity, wild), 0.001);
    assert_eq!(value(Wild::Ones), value(Wild::Sixes));
}

#[test]
fn bids_have_binomial_chances() {
    let figures = odds(&rules(1, Raise::Quantity, Wild::Sixes), 3, 0.001).unwrap().figures;
    for (key, expected) in [
        ("bid_chance", [19.0 / 27.0, 7.0 / 27.0, 1.0 / 27.0]),
        ("wild_bid_chance", [91.0 / 216.0, 16.0 / 216.0, 1.0 / 216.0]),
    ] {
        for (index, expected) in expected.into_iter().enumerate() {
            assert_eq!(figures[key][index]["quantity"], index + 1);
            assert!((figures[key][index]["chance"].as_f64().unwrap() - expected).abs() < 1e-12);
        }
    }
}

#[test]
fn a_huge_table_gets_a_short_chart_from_likely_to_unlikely() {
    let report = odds(&rules(100, Raise::Quantity, Wild::None), 10_000, 0.001).unwrap();
    let bars: Vec<_> = report.charts[0].rows.iter().map(|row| row.bar.unwrap()).collect();
    assert_eq!(bars.len(), 20);
    assert!(bars.is_sorted_by(|a, b| a > b) && bars[0] > 0.99 && bars[19] < 0.01, "{bars:?}");
}

#[test]
fn a_game_too_large_to_solve_still_has_its_bids() {
    let report = odds(&rules(5, Raise::QuantityOrFace, Wild::None), 2, 0.001).unwrap();
    assert!(!report.figures.contains_key("win_chance"));
    assert!(report.charts[0].notes.concat().contains("dice simulate liars-dice"));
}

#[test]
fn an_exploitability_out_of_reach_is_refused() {
    for exploitability in [1e-9, 0.0, -1.0, f64::NAN] {
        assert!(matches!(odds(&Rules::default(), 2, exploitability), Err(OddsError::TooHard(_))));
    }
}

#[test]
fn solving_reports_progress_and_can_be_stopped() {
    struct Impatient(Mutex<Vec<f64>>);

    impl Workshop for Impatient {
        fn progress(&self, done: f64) -> Result<(), Interrupted> {
            self.0.lock().unwrap().push(done);
            if done < 0.1 { Ok(()) } else { Err(Interrupted) }
        }
    }

    let workshop = Impatient(Mutex::default());
    let stopped = LiarsDice::odds(&Rules::default(), &OddsQuery::new(Setup::new(2)), &workshop);
    assert_eq!(stopped.unwrap_err(), OddsError::Interrupted(Interrupted));
    assert!(workshop.0.lock().unwrap().is_sorted());
}
