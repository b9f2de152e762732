//! The computer players.

use dice_core::{Level, Seat, Setup, Simulation, conformance};
use yatzy::{Card, Joker, Rules, Yatzy};

use crate::{SHELF, rulebook};

#[test]
fn it_conforms() {
    let mut rules = Rules::default();
    (rules.card, rules.upper_goal) = (Card::American, 10);
    (rules.joker, rules.extra_bonus) = (Joker::Forced, 100);
    conformance::check::<Yatzy>(&rules, &Setup::new(2));
}

#[test]
fn each_level_scores_clearly_more_and_the_expert_what_was_solved() {
    let mean = |level| {
        let simulation = Simulation::new(1000).seed(1);
        let results = rulebook("").simulate(&simulation, &Setup::new(1), &[level], &*SHELF);
        results.unwrap().mean_score(Seat::FIRST)
    };
    let means = Vec::from_iter(Level::ALL.iter().copied().map(mean));
    assert!(means.windows(2).all(|pair| pair[0].high < pair[1].low), "{means:?}");
    assert!((means[3].low..means[3].high).contains(&248.44), "{means:?}");
}
