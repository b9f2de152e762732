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
    assert_eq!([score.low, score.mean, score.high], [0.0; 3]);
}

/// In each trial one of four games is the seat's lucky one, and it wins that at four times `rate`.
#[test]
fn intervals_over_trials_hold_the_true_rate_19_times_in_20() {
    let mut rng = Rng::new(1);
    for (rate, trials) in [(0.01, 25), (0.04, 25), (0.2, 25), (0.04, 500), (0.24, 500)] {
        let mut holds_rate = || {
            let mut results = Results::new(2);
            for _ in 0..trials {
                let lucky = vec![2 * u64::from(rng.fraction() < 4.0 * rate), 1];
                results.add_trial(&[lucky, vec![0, 1], vec![0, 1], vec![0, 1]]);
            }
            let interval = results.win_rate(Seat::FIRST);
            (interval.low..=interval.high).contains(&rate)
        };
        let held = (0..400).filter(|_| holds_rate()).count();
        assert!(held >= 372, "{held} of 400, at {rate} over {trials} trials");
    }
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
fn a_game_that_never_ends_and_a_short_lineup_are_errors() {
    let stalling = [Bot::new(HoldAt(0)), Bot::new(HoldAt(0))];
    let endless = run(Simulation::new(1), &stalling, &Unattended);
    assert!(matches!(endless, Err(SimulationError::Endless)));
    let short = run(Simulation::new(1), &stalling[..1], &Unattended);
    assert!(matches!(short, Err(SimulationError::Lineup)));
}
