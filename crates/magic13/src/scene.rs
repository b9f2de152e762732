//! The game in words and pictures.

use std::cmp::Ordering;

use dice_core::words::{count, digits};
use dice_core::{Describe, Die, Face, Game, Line, Scene, Seat, say};
use serde_json::{Value, json};

use crate::{Event, Magic13, Rules};

impl Describe for Magic13 {
    fn scene(game: &Self) -> Scene {
        let (rules, points) = (game.rules(), game.points());
        if game.turn().is_none() {
            return Scene::new(format!("After {}", count(game.round - 1, "round")));
        }
        let (round, target) = (digits(game.round), digits(rules.target));
        let dice = game.roll.iter().flat_map(|&(first, second)| [Some(first), second]).flatten();
        let so_far = say![game.seat, format!(" has {} this round.", count(points, "point"))];
        let scene = Scene::new(format!("Round {round}: nearest to {target} wins it"))
            .dice(show(&dice.collect::<Vec<_>>()))
            .note(so_far.strong());
        let Some(to_beat) = game.to_beat() else { return scene.note(scoring(rules)) };
        let verdict = match rules.compare(points, to_beat) {
            _ if !game.has_rolled() => ".",
            Ordering::Greater => ": stopping now wins.",
            Ordering::Equal => ": stopping now ties.",
            Ordering::Less => ": stopping now loses.",
        };
        scene
            .note(say![game.seat.next(2), " stopped on ", digits(to_beat), verdict])
            .note(scoring(rules))
    }

    fn standing(game: &Self, seat: Seat) -> Line {
        say![digits(game.score(seat)), " of ", digits(game.rules().goal)]
    }

    fn narrate(event: &Event) -> Line {
        match *event {
            Event::Rolled { seat, ref dice, scored, points } => {
                let (scored, points) = (digits(scored), digits(points));
                say![seat, " rolls ", show(dice), format!(" for {scored}, and is on {points}.")]
            }
            Event::Stopped { seat, points } => say![seat, " stops on ", digits(points), "."],
            Event::RoundOver { round, winner: Some(seat), points } => {
                let [won, lost] = [seat, seat.next(2)].map(|seat| digits(points[seat.index()]));
                let how = format!(" with {won} against {lost}, and adds {won}.");
                say![seat, " wins round ", digits(round), how].strong()
            }
            Event::RoundOver { round, winner: None, points } => {
                let [first, second] = points.map(digits);
                let how = format!(" is a tie, {first} against {second}: nobody adds.");
                say!["Round ", digits(round), how].strong()
            }
            Event::Totals { totals } => {
                let [first, second] = totals.map(digits);
                say!["Totals: ", Seat::new(0), " has ", first, ", ", Seat::new(1), " has ", second]
                    .then(".")
            }
        }
    }

    fn data(game: &Self) -> Value {
        json!({
            "round": game.round,
            "points": game.points(),
            "has_rolled": game.has_rolled(),
            "to_beat": game.to_beat(),
            "target": game.rules().target,
            "goal": game.rules().goal,
        })
    }

    fn summary(game: &Self) -> Option<Line> {
        let (first, second) = (Seat::new(0), Seat::new(1));
        let total = |seat| format!(" {}", digits(game.score(seat)));
        let rounds = match game.round - 1 {
            0 => " in the first round".to_owned(),
            rounds => format!(" after {}", count(rounds, "round")),
        };
        Some(say![first, total(first), ", ", second, total(second), rounds])
    }
}

fn scoring(rules: &Rules) -> Line {
    let [times, ones] = [rules.multiplier, rules.double_ones].map(digits);
    say![format!(
        "One die scores its face. Two score {times} times the lower, or {ones} for two ones."
    )]
}

/// The dice, with the one that scores marked, or both if they are two ones.
fn show(dice: &[Face]) -> Vec<Die> {
    let lowest = dice.iter().enumerate().min_by_key(|&(_, face)| face).map(|(index, _)| index);
    let scores = |index| Some(index) == lowest || dice == [Face::ONE; 2];
    dice.iter().enumerate().map(|(index, &face)| Die::new(face).marked(scores(index))).collect()
}
