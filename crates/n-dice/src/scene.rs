//! The game in words and pictures.

use dice_core::words::{capital, count, digits};
use dice_core::{Describe, Die, Face, Game, Hand, Line, Scene, Seat, say};

use crate::{Event, NDice, Outcome};

impl Describe for NDice {
    fn scene(game: &Self) -> Scene {
        let (outcome, sum) =
            (Outcome::of(&game.dice), game.dice.iter().map(|face| face.pips()).sum());
        let points = outcome.points(sum, &game.bonus);
        let scene = Scene::new(format!("Round {}", game.rounds())).dice(show(&game.dice, outcome));
        if game.turn().is_none() {
            return scene.note(summary(game.rounds(), game.balance(), &game.average()));
        }
        let working =
            if points > sum { format!("{} + {sum} = ", points - sum) } else { String::new() };
        let result = format!("{}: {working}{}", capital(name(outcome)), count(points, "point"));
        scene.note(if points > 0 { say![result].strong() } else { say![result] })
    }

    fn standing(game: &Self, _: Seat) -> Line {
        say![format!("balance {}, average {}", digits(game.balance()), game.average())]
    }

    fn narrate(event: &Event) -> Line {
        match *event {
            Event::Rolled { round, ref dice, outcome, points, balance } => say![
                format!("Round {round}: "),
                show(dice, outcome),
                format!(" {}, {}. Balance: {balance}.", name(outcome), count(points, "point")),
            ],
            Event::Ended { rounds, balance, ref average } => summary(rounds, balance, average),
        }
    }
}

fn summary(rounds: u64, balance: u64, average: &str) -> Line {
    let rounds = count(rounds, "round");
    say![format!("{rounds}, a balance of {balance}, and on average {average} points a round.")]
        .strong()
}

pub(crate) fn name(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::AllSame => "all alike",
        Outcome::AllButOne => "all but one alike",
        Outcome::Run => "a run",
        Outcome::AllDifferent => "all different",
        Outcome::Nothing => "no pattern",
    }
}

/// The dice, with those that make the pattern marked.
fn show(dice: &[Face], outcome: Outcome) -> Vec<Die> {
    let hand: Hand = dice.iter().copied().collect();
    let makes_it = |face| match outcome {
        Outcome::AllButOne => hand.count(face) == hand.len() - 1,
        _ => outcome != Outcome::Nothing,
    };
    dice.iter().map(|&face| Die::new(face).marked(makes_it(face))).collect()
}
