//! The game in words and pictures.

use std::cmp::Ordering;

use dice_core::words::count;
use dice_core::{Describe, Die, Face, Game, Line, Scene, Seat, say};

use crate::{Event, Magic13};

impl Describe for Magic13 {
    fn scene(game: &Self) -> Scene {
        let (rules, points) = (game.rules(), game.points());
        if game.turn().is_none() {
            return Scene::new(format!("After {}", count(game.round - 1, "round")));
        }
        let dice = game.roll.iter().flat_map(|&(first, second)| [Some(first), second]).flatten();
        let scene =
            Scene::new(format!("Round {}: nearest to {} wins it", game.round, rules.target))
                .dice(show(&dice.collect::<Vec<_>>()))
                .note(
                    say![game.seat, format!(" has {} this round.", count(points, "point"))]
                        .strong(),
                );
        let Some(to_beat) = game.to_beat() else { return scene };
        let verdict = match rules.compare(points, to_beat) {
            _ if !game.has_rolled() => ".",
            Ordering::Greater => ": stopping now wins.",
            Ordering::Equal => ": stopping now ties.",
            Ordering::Less => ": stopping now loses.",
        };
        scene.note(say![game.seat.next(2), format!(" stopped on {to_beat}{verdict}")])
    }

    fn standing(game: &Self, seat: Seat) -> Line {
        say![format!("{} of {}", game.score(seat), game.rules().goal)]
    }

    fn narrate(event: &Event) -> Line {
        match *event {
            Event::Rolled { seat, ref dice, scored, points } => {
                say![seat, " rolls ", show(dice), format!(" for {scored}, and is on {points}.")]
            }
            Event::Stopped { seat, points } => say![seat, format!(" stops on {points}.")],
            Event::RoundOver { round, winner: Some(seat), points } => {
                let (won, lost) = (points[seat.index()], points[seat.next(2).index()]);
                say![seat, format!(" wins round {round}, {won} against {lost}, and adds {won}.")]
                    .strong()
            }
            Event::RoundOver { round, winner: None, points: [first, second] } => {
                say![format!("Round {round} is a tie, {first} against {second}: nobody adds.")]
                    .strong()
            }
            Event::Totals { totals: [first, second] } => {
                say![
                    "Totals: ",
                    Seat::new(0),
                    format!(" has {first}, "),
                    Seat::new(1),
                    format!(" has {second}.")
                ]
            }
        }
    }
}

/// The dice, with the one that scores marked, or both if they are two ones.
fn show(dice: &[Face]) -> Vec<Die> {
    let lowest = dice.iter().enumerate().min_by_key(|&(_, face)| face).map(|(index, _)| index);
    let scores = |index| Some(index) == lowest || dice == [Face::ONE; 2];
    dice.iter().enumerate().map(|(index, &face)| Die::new(face).marked(scores(index))).collect()
}
