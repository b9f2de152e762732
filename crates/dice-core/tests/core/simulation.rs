use dice_core::{Bot, Interrupted, Results, Rng, Seat, Setup, Simulation, SimulationError};
use dice_core::{Strategy, Unattended, Workshop};

use crate::pig::{Move, Pig, PigRules};

fn run(
    simulation: Simulation,
    bots: &[Bot<Pig>],
    workshop: &dyn Workshop,
) -> Result<Results, SimulationError> {
    simulation.run(&PigRules::default(), &Setup::new(2), bots, workshop)
}

struct HoldAt(u64);

impl Strategy<Pig> for HoldAt {
    fn choose(&self, game: &Pig, _: &mut Rng) -> Move {
        if game.at_stake >= self.0 { Move::Hold } else { Move::Roll }
    }
}

#[test]
fn one_seed_gives_one_result_whatever_the_threads() {
    let outcome = |seed, threads| {
        let simulation = Simulation::new(777).seed(seed).threads(threads);
        let results = run(simulation, &[Bot::RANDOM, Bot::new(HoldAt(4))], &Unattended).unwrap();
        assert_eq!(results.wins(Seat::new(0)) + results.wins(Seat::new(1)), 777);
        (results.games, results.win_rate(Seat::FIRST), results.mean_score(Seat::FIRST))
    };
    assert_eq!(outcome(1, 1), outcome(1, 5));
    assert_ne!(outcome(1, 1), outcome(2, 1));
}

/// Wilson's interval for no wins in n games runs from 0 to z² / (n + z²).
#[test]
fn a_player_who_never_scores_still_gets_an_interval() {
    let bots = [Bot::new(HoldAt(0)), Bot::new(HoldAt(20))];
    let results = run(Simulation::new(100), &bots, &Unattended).unwrap();
    let (rate, score) = (results.win_rate(Seat::FIRST), results.mean_score(Seat::FIRST));
    assert!(rate.mean == 0.0 && rate.low < 1e-12 && (rate.high - 0.036993).abs() < 1e-6);
    assert!(score.mean == 0.0 && score.low == 0.0 && score.high > 0.0);
}

/// Scores are skewed, as in N-Dice: two dice, and 40 more for a double six.
#[test]
fn the_interval_of_a_mean_score_holds_the_truth_and_always_has_a_width() {
    let (mut rng, truth) = (Rng::new(1), 7.0 + 40.0 / 36.0);
    for games in [100, 400] {
        let mut holds_truth = || {
            let mut results = Results::new(1);
            for _ in 0..games {
                let sum = u64::from(rng.roll().pips() + rng.roll().pips());
                results.add([(0, if sum == 12 { 52 } else { sum })].into_iter());
            }
            let interval = results.mean_score(Seat::FIRST);
            (interval.low..=interval.high).contains(&truth)
        };
        let held = (0..400).filter(|_| holds_truth()).count();
        assert!((360..=396).contains(&held), "{held} of 400, over {games} games");
    }
    let mut results = Results::new(2);
    (0..4).for_each(|_| results.add([(0, 1), (1, 0)].into_iter()));
    assert!(results.mean_score(Seat::FIRST).low < 0.52);
    assert!(results.mean_score(Seat::new(1)).high > 0.48);
}

#[test]
fn rotated_results_follow_the_players_whatever_the_threads() {
    let bots = [Bot::new(HoldAt(0)), Bot::new(HoldAt(20)), Bot::new(HoldAt(0))];
    let outcome = |threads| {
        let simulation = Simulation::new(1000).rotate().threads(threads);
        let results = simulation.run(&PigRules::default(), &Setup::new(3), &bots, &Unattended);
        let results = results.unwrap();
        (results.games, results.wins(Seat::new(1)), results.mean_score(Seat::new(1)))
    };
    let (games, wins, score) = outcome(1);
    assert_eq!((games, wins, score), (1002, 1002, outcome(3).2));
}

#[test]
fn an_interruption_keeps_the_games_played_so_far() {
    struct Impatient;
    impl Workshop for Impatient {
        fn progress(&self, done: f64) -> Result<(), Interrupted> {
            if done > 0.0 { Err(Interrupted) } else { Ok(()) }
        }
    }
    // Each thread stops at its own first report, after some hundreds of games.
    for threads in [1, 24] {
        let simulation = Simulation::new(1 << 50).threads(threads);
        let results = run(simulation, &[Bot::RANDOM, Bot::RANDOM], &Impatient).unwrap();
        assert!((1..5000 * threads as u64).contains(&results.games));
        assert_eq!(results.wins(Seat::new(0)) + results.wins(Seat::new(1)), results.games);
    }
}

#[test]
fn a_short_lineup_is_an_error() {
    let short = run(Simulation::new(1), &[Bot::RANDOM], &Unattended);
    assert!(matches!(short, Err(SimulationError::Lineup)));
}
