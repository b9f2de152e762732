//! The odds, against values that were computed apart from the solver.

use std::collections::HashMap;
use std::sync::Mutex;

use dice_core::{Bot, Bots, Interrupted, Odds, OddsQuery, OddsReport, Rules as _, Seat, Setup};
use dice_core::{Simulation, Unattended, Workshop};
use farkle::{Farkle, OfAKind, Rules};

use crate::{naive, rules};

fn odds(rules: &Rules, seats: usize) -> OddsReport {
    Farkle::odds(rules, &OddsQuery::new(Setup::new(seats)), &Unattended).unwrap()
}

fn first_seat_wins(rules: &Rules) -> f64 {
    odds(rules, 2).figures["win_chance"][0].as_f64().unwrap()
}

#[test]
fn the_risks_and_the_best_turn_are_the_exact_values() {
    let figures = odds(&Rules::default(), 1).figures;
    let risks = [2. / 3., 4. / 9., 5. / 18., 17. / 108., 25. / 324., 5. / 216.];
    for (index, risk) in risks.into_iter().enumerate() {
        assert!((figures["farkle_chance"][index].as_f64().unwrap() - risk).abs() < 1e-12);
    }
    assert!((figures["expected_points"].as_f64().unwrap() - 542.063244).abs() < 1e-6);
    assert!((figures["expected_points_unopened"].as_f64().unwrap() - 510.195309).abs() < 1e-6);
}

#[test]
fn a_least_bank_holds_for_every_turn_as_the_opening_does_for_the_first() {
    let figures = odds(&rules(|r| (r.opening, r.min_bank) = (0, 500)), 1).figures;
    assert!((figures["expected_points"].as_f64().unwrap() - 510.195309).abs() < 1e-6);
}

#[test]
fn the_first_of_two_seats_wins_as_often_as_the_reference_values_say() {
    let plain = rules(|r| {
        (r.opening, r.final_round, r.score.three_ones) = (0, false, 1000);
        (r.score.four_of_a_kind, r.score.five_of_a_kind, r.score.six_of_a_kind) = (0, 0, 0);
        (r.score.straight, r.score.three_pairs) = (0, 0);
        (r.score.four_and_pair, r.score.two_triples) = (0, 0);
    });
    for (rules, expected) in
        [(Rules::default(), 0.528845), (rules(|r| r.goal = 2000), 0.555409), (plain, 0.536953)]
    {
        let chance = first_seat_wins(&rules);
        assert!((chance - expected).abs() < 1e-5, "{chance} against {expected}");
    }
}

#[test]
fn small_games_come_out_as_by_the_naive_solver() {
    for rules in [
        rules(|r| (r.goal, r.opening) = (400, 0)),
        rules(|r| (r.goal, r.opening, r.min_bank, r.final_round) = (420, 300, 150, false)),
        rules(|r| (r.goal, r.of_a_kind, r.score.short_straight) = (150, OfAKind::Add, 750)),
    ] {
        let (chance, expected) = (first_seat_wins(&rules), naive::first_seat_wins(&rules));
        assert!((chance - expected).abs() < 1e-6, "{chance} against {expected}");
    }
}

#[test]
fn experts_win_as_often_as_the_solver_says() {
    let rules = rules(|r| r.goal = 1000);
    let bots: [Bot<_>; 2] = [(); 2].map(|()| Farkle::expert(&rules, 2, &Unattended).unwrap());
    let results = Simulation::new(6000).run(&rules, &Setup::new(2), &bots, &Unattended).unwrap();
    let [first, second] = [0, 1].map(|seat| results.win_rate(Seat::new(seat)));
    let shared_as_half = first.mean.midpoint(1.0 - second.mean);
    assert!((shared_as_half - first_seat_wins(&rules)).abs() < first.high - first.mean);
}

#[test]
fn what_is_not_solved_is_called_an_estimate() {
    for (rules, seats) in [
        (Rules::default(), 3),
        (rules(|r| r.three_farkles = 500), 2),
        (rules(|r| r.goal = 1_000_000), 2),
        (rules(|r| r.opening = 12_000), 2),
    ] {
        let report = odds(&rules, seats);
        assert!(report.figures["exact"] == false && !report.figures.contains_key("win_chance"));
        assert!(report.charts.last().unwrap().title.ends_with("an estimate"));
    }
}

#[test]
fn a_solution_is_kept_for_its_own_rules_alone() {
    /// Keeps what it is given, and stops any solving once it has something.
    #[derive(Default)]
    struct Cache(Mutex<HashMap<String, Vec<u8>>>);
    impl Workshop for Cache {
        fn progress(&self, _: f64) -> Result<(), Interrupted> {
            self.0.lock().unwrap().is_empty().then_some(()).ok_or(Interrupted)
        }

        fn load(&self, name: &str) -> Option<Vec<u8>> {
            self.0.lock().unwrap().get(name).cloned()
        }

        fn store(&self, name: &str, bytes: &[u8]) {
            self.0.lock().unwrap().insert(name.into(), bytes.into());
        }
    }
    let cache = Cache::default();
    let expert = |five| Farkle::expert(&rules(|r| (r.goal, r.score.five) = (500, five)), 2, &cache);
    assert_eq!([50, 50, 150].map(|five| expert(five).is_ok()), [true, true, false]);
}

#[test]
fn rules_under_which_a_game_hardly_ends_are_accepted_with_a_warning() {
    let warning = |rules: Rules| {
        rules.check().unwrap();
        rules.warnings().iter().map(ToString::to_string).collect::<String>()
    };
    let opening = warning(rules(|r| (r.opening, r.score.six_of_a_kind) = (40_000, 10_000)));
    assert!(opening.starts_with("opening lets a player open in one turn of "), "{opening}");
    assert!(warning(rules(|r| r.min_bank = 12_000)).starts_with("min_bank lets a player bank"));
    let sliding = rules(|r| (r.goal, r.min_bank, r.three_farkles) = (100_000, 2000, 5000));
    assert!(warning(sliding).starts_with("three_farkles takes more"));
    assert_eq!(
        warning(rules(|r| (r.opening, r.min_bank, r.three_farkles) = (3000, 350, 10_000))),
        ""
    );
}
