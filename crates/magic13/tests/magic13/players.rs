//! The computer players, reviews and odds.

use dice_core::{Audience, Bot, DiceSource, HouseRules, Level, Odds, OddsError, OddsQuery, Review};
use dice_core::{Rng, Rulebook, Seat, Setup, Simulation, SimulationError, Strategy, Unattended};
use magic13::{Magic13, Move, Rules};

use crate::{game, rules};

/// The first player's share of simulated wins, and how far chance may carry it.
fn simulate(rules: &Rules, levels: [Level; 2]) -> (f64, f64) {
    let bots = levels.map(|level| Bot::<Magic13>::of_level(level, rules, 2, &Unattended).unwrap());
    let results = Simulation::new(20_000).run(rules, &Setup::new(2), &bots, &Unattended).unwrap();
    let rate = results.win_rate(Seat::FIRST);
    (rate.mean, rate.high - rate.low)
}

#[test]
fn under_house_rules_experts_win_as_often_as_the_solver_says() {
    for rules in [
        rules(|r| (r.target, r.goal, r.alternate_first) = (5, 12, true)),
        rules(|r| (r.target, r.goal, r.double_ones, r.multiplier) = (2, 6, 0, 3)),
    ] {
        let report = Magic13::odds(&rules, &OddsQuery::new(Setup::new(2)), &Unattended).unwrap();
        let solved = report.figures["win_chance"][0].as_f64().unwrap();
        let (measured, slack) = simulate(&rules, [Level::Expert; 2]);
        assert!((measured - solved).abs() < slack, "{measured} against {solved}");
        assert!(simulate(&rules, [Level::Expert, Level::Casual]).0 > solved - slack);
    }
}

#[test]
fn casual_beats_random() {
    assert!(simulate(&Rules::default(), [Level::Casual, Level::Random]).0 > 0.9);
}

#[test]
fn a_simulation_gives_up_on_players_who_never_stop() {
    struct NeverStops;
    impl Strategy<Magic13> for NeverStops {
        fn choose(&self, _: &Magic13, _: &mut Rng) -> Move {
            Move::RollOne
        }
    }
    let bots = [Bot::new(NeverStops), Bot::new(NeverStops)];
    let run = Simulation::new(1).run(&Rules::default(), &Setup::new(2), &bots, &Unattended);
    assert!(matches!(run, Err(SimulationError::Endless)));
}

#[test]
fn rules_too_large_to_solve_are_refused_at_once() {
    let odds =
        Magic13::odds(&rules(|r| r.goal = 100_000), &OddsQuery::new(Setup::new(2)), &Unattended);
    assert!(matches!(odds, Err(OddsError::TooHard(_))));
}

#[test]
fn skilled_beats_casual_and_loses_to_the_expert_over_both_seats() {
    for [weak, strong] in [[Level::Casual, Level::Skilled], [Level::Skilled, Level::Expert]] {
        let (first, slack) = simulate(&Rules::default(), [strong, weak]);
        let second = 1.0 - simulate(&Rules::default(), [weak, strong]).0;
        assert!(first.midpoint(second) > 0.5 + slack / 2.0, "{strong}: {first}, {second}");
    }
}

#[test]
fn a_very_long_game_is_estimated_and_says_so() {
    let hint = |settings| game(settings, "").table().hint(Seat::FIRST, &Unattended).unwrap().reason;
    assert!(hint("goal=100000").contains("You then win the whole game about "));
    assert!(hint("").contains("You then win the whole game 44.4%"));
}

#[test]
fn opening_luck_and_losses_add_up_to_the_result_and_the_expert_loses_nothing() {
    let house =
        HouseRules::default().set("alternate_first=true").set("double_ones=0").set("goal=30");
    let standard = Rulebook::of::<Magic13>();
    for rulebook in [standard.under(&house).unwrap(), standard] {
        for (seed, rival) in (0..90).zip(["random", "casual", "skilled"].iter().cycle()) {
            let review = review(&rulebook, &format!("bot:{rival},bot:expert"), seed);
            let [rival, expert] = &review.players[..] else { panic!("two players") };
            let sum = rival.opening + rival.luck - expert.luck - rival.lost;
            assert!(review.is_exact && (sum - rival.result).abs() < 1e-9, "seed {seed}: {sum}");
            assert!(expert.lost == 0.0 && expert.habits.is_empty(), "seed {seed}");
        }
    }
}

/// The review of a game that computer players played with these dice.
fn review(rulebook: &Rulebook, players: &str, seed: u64) -> Review {
    let mut table = rulebook.open(players.parse().unwrap(), &[], DiceSource::Seed(seed)).unwrap();
    while table.play_computer(&Unattended).unwrap().is_some() {}
    Review::of(&table, Audience::Everyone, &Unattended).unwrap()
}
