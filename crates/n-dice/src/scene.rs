//! The game in words and pictures.

use dice_core::words::{capital, count, digits};
use dice_core::{Describe, Die, Face, Game, Hand, Line, Scene, Seat, say};
use serde_json::{Value, json};

use crate::{Bonus, Event, NDice, Outcome};

impl Describe for NDice {
    fn scene(game: &Self) -> Scene {
        let outcome = Outcome::of(&game.dice);
        let heading = format!("Round {}", digits(game.rounds()));
        let scene = Scene::new(heading).dice(show(&game.dice, outcome));
        if game.turn().is_none() {
            return scene.note(result(game.rounds(), game.balance(), &game.average()));
        }
        let sum = game.dice.iter().map(|face| face.pips()).sum();
        let points = outcome.points(sum, &game.bonus);
        let working = match points.saturating_sub(sum) {
            0 => String::new(),
            bonus => format!("{} + {} = ", digits(bonus), digits(sum)),
        };
        let line = say![format!("{}: {working}{}", capital(name(outcome)), count(points, "point"))];
        scene.note(if points > 0 { line.strong() } else { line }).note(scoring(&game.bonus))
    }

    fn standing(game: &Self, _: Seat) -> Line {
        say![format!("balance {}, average {}", digits(game.balance()), parted(&game.average()))]
    }

    fn narrate(event: &Event) -> Line {
        match *event {
            Event::Rolled { round, ref dice, outcome, points, balance } => {
                let (points, balance) = (count(points, "point"), digits(balance));
                let scored = format!(" {}, {points}. Balance: {balance}.", name(outcome));
                say![format!("Round {}: ", digits(round)), show(dice, outcome), scored]
            }
            Event::Ended { rounds, balance, ref average } => result(rounds, balance, average),
        }
    }

    fn data(game: &Self) -> Value {
        json!({"dice": game.dice, "rounds": game.rounds(), "balance": game.balance()})
    }

    fn summary(game: &Self) -> Option<Line> {
        let (points, rounds) = (count(game.balance(), "point"), count(game.rounds(), "round"));
        let dice = count(game.dice.len() as u64, "die");
        Some(say![Seat::FIRST, format!(": {points} in {rounds} of {dice}")])
    }
}

fn scoring(bonus: &Bonus) -> Line {
    let Bonus { all_same, all_but_one, run, all_different } = *bonus;
    let [same, but_one, run, different] = [all_same, all_but_one, run, all_different].map(digits);
    say![format!(
        "All alike {same}, all but one {but_one}, a run {run}, all different {different}; \
         each plus the sum."
    )]
}

fn result(rounds: u64, balance: u64, average: &str) -> Line {
    let (rounds, balance, average) = (count(rounds, "round"), digits(balance), parted(average));
    say![format!("{rounds}, a balance of {balance}, and on average {average} points a round.")]
        .strong()
}

/// A number with decimals, its thousands parted.
pub(crate) fn parted(number: &str) -> String {
    let (whole, decimals) = number.split_once('.').unwrap_or_default();
    format!("{}.{decimals}", digits(whole.parse::<u64>().unwrap_or_default()))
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
