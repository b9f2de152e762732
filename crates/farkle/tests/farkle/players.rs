//! The computer players, hints and reviews.

use dice_core::conformance::Script;
use dice_core::{
    Audience, Bot, DiceSource, Hint, HouseRules, Level, Review, Rulebook, Seat, Setup,
};
use dice_core::{Simulation, Unattended};
use farkle::Farkle;

use crate::{FARKLE, SIX_HUNDRED, STRAIGHT, game, rules};

fn hint(game: &Script) -> Hint {
    game.table().hint(game.table().turn().unwrap(), &Unattended).unwrap()
}

/// The best move's chance of winning, in percent.
fn chance(hint: &Hint) -> f64 {
    100.0 * hint.options[0].win_chance.unwrap()
}

/// The review of a game that computer players played with these dice.
fn review(rulebook: &Rulebook, players: &str, seed: u64) -> Review {
    let mut table = rulebook.open(players.parse().unwrap(), &[], DiceSource::Seed(seed)).unwrap();
    while table.play_computer(&Unattended).unwrap().is_some() {}
    Review::of(&table, Audience::Everyone, &Unattended).unwrap()
}

fn rulebook(settings: &str) -> Rulebook {
    let house = settings.split_whitespace().fold(HouseRules::default(), HouseRules::set);
    Rulebook::of::<Farkle>().under(&house).unwrap()
}

#[test]
fn on_the_last_turn_the_expert_rolls_until_it_is_ahead() {
    let mut game = game("Ann,Bob", "goal=1000", &[STRAIGHT, SIX_HUNDRED, "1 1 1", STRAIGHT]);
    game.play("roll; keep 123456; bank; roll; keep 6 6 6");
    let behind = hint(&game).reason;
    assert!(behind.starts_with("Roll: to bank now would lose. You then win the game "), "{behind}");
    let warning = |game: &Script, mv| game.table().caution(Seat::new(1), mv, &Unattended).unwrap();
    assert!(warning(&game, "bank").unwrap().starts_with("That gives up your last chance."));
    game.play("roll; keep 1 1 1; roll");
    assert_eq!(hint(&game).reason, "Keep 1 2 3 4 5 6 and bank: that wins the game.");
    game.play("keep all");
    assert!(warning(&game, "roll").unwrap().starts_with("That passes up a sure win."));
    assert_eq!(game.table().choices(Seat::new(1))[0].label, "Bank 2,400");
}

#[test]
fn a_hint_gives_the_reason_for_a_keep_and_weighs_every_other() {
    let mut game = game("Ann", "opening=0", &["1 5 2 3 3 6"]);
    game.play("roll");
    let hint = hint(&game);
    assert_eq!(hint.options.len(), 3);
    let reason = "Keep 1 and roll: the dice are worth more rolled than kept.";
    assert!(hint.reason.starts_with(reason), "{}", hint.reason);
}

#[test]
fn alone_the_expert_takes_the_goal_when_it_can() {
    let mut game = game("Ann", "goal=150 opening=0", &["1 5 2 2 3 3"]);
    game.play("roll");
    assert!(hint(&game).reason.starts_with("Keep 1 5 and bank: that reaches the goal."));
}

#[test]
fn after_two_farkles_the_expert_banks_sooner_if_a_third_costs_points() {
    let advice = |settings| {
        let mut game = game("Ann", settings, &[STRAIGHT, FARKLE, FARKLE, "1 5 2 2 3 3"]);
        game.play("roll; keep all; bank; roll; roll; roll; keep 1 5");
        hint(&game).mv.unwrap()
    };
    assert_eq!([advice(""), advice("three_farkles=1500")], ["roll", "bank"]);
}

#[test]
fn an_estimate_looks_as_far_ahead_whatever_divides_the_scores() {
    let last_turn = |five| {
        let settings = format!("goal=3000 score.five={five}");
        let mut game = game("Ann,Bob", &settings, &["2 2 2 2 2 2", STRAIGHT]);
        game.play("roll; keep all; roll; keep all; bank");
        chance(&hint(&game))
    };
    assert!((last_turn(51) - last_turn(50)).abs() < 0.15, "{}", last_turn(51));
}

#[test]
fn a_game_too_long_to_solve_in_seconds_is_estimated_and_says_so() {
    let hint = hint(&game("Ann,Bob", "goal=25000", &[]));
    assert!(hint.reason.contains("You then win the game about "), "{}", hint.reason);
}

#[test]
fn opening_luck_and_losses_add_up_to_the_result_and_the_expert_loses_nothing() {
    for settings in ["goal=2500", "goal=1500 final_round=false min_bank=300 of_a_kind=double"] {
        let rulebook = rulebook(settings);
        for (seed, rival) in (0..60).zip(["random", "casual", "skilled"].iter().cycle()) {
            let review = review(&rulebook, &format!("bot:{rival},bot:expert"), seed);
            let [rival, expert] = &review.players[..] else { panic!("two players") };
            let sum = rival.opening + rival.luck - expert.luck - rival.lost;
            assert!(review.is_exact && (sum - rival.result).abs() < 1e-9, "seed {seed}: {sum}");
            assert_eq!(expert.lost, 0.0, "seed {seed}");
        }
    }
}

#[test]
fn at_a_larger_table_the_estimates_share_out_one_win() {
    let rulebook = rulebook("goal=2000 three_farkles=500");
    for seed in 0..10 {
        let review = review(&rulebook, "bot:random,bot:casual,bot:skilled,bot:expert", seed);
        assert!(!review.is_exact && review.players[3].lost == 0.0);
        for step in 0..review.curves[0].len() {
            let all: f64 = review.curves.iter().map(|curve| curve[step]).sum();
            assert!((all - 1.0).abs() < 1e-6, "seed {seed}, step {step}: {all}");
        }
    }
}

#[test]
fn alone_a_stake_that_is_thrown_away_is_counted_in_points() {
    let rolls = ["4 4 4 4 4 2", "2", "2 2 2 2 2 2", "2 2 2 2 2 2"];
    let mut game = game("Ann", "goal=6000", &rolls);
    game.play("roll; keep all; roll; roll; keep all; roll; keep all; bank");
    let review = Review::of(game.table(), Audience::Everyone, &Unattended).unwrap();
    let worst = review.costliest(game.table())[0];
    assert_eq!((worst.mv.as_str(), worst.best.as_str()), ("roll", "bank"));
    assert!((1000.0..2000.0 * 2.0 / 3.0).contains(&worst.loss()), "{}", worst.loss());
}

#[test]
fn each_level_beats_the_one_below_over_both_seats() {
    let rules = rules(|r| r.goal = 3000);
    let bot = |&level| Bot::<Farkle>::of_level(level, &rules, 2, &Unattended).unwrap();
    let bots: Vec<_> = Level::ALL.iter().map(bot).collect();
    for (pair, levels) in bots.windows(2).zip(Level::ALL.windows(2)) {
        let stronger_wins = |seat: usize| {
            let seated = [pair[1 - seat].clone(), pair[seat].clone()];
            let results = Simulation::new(2000).run(&rules, &Setup::new(2), &seated, &Unattended);
            results.unwrap().win_rate(Seat::new(seat)).mean
        };
        let wins = stronger_wins(0).midpoint(stronger_wins(1));
        // Between equals, 4,000 games would pass 51.6% one time in forty.
        assert!(wins > 0.516, "{levels:?}: {wins}");
    }
}
