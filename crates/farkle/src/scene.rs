//! The game in words and pictures.

use dice_core::words::{count, digits};
use dice_core::{Choice, Describe, Die, Game, Hand, Line, Scene, Seat, say};

use crate::game::Phase;
use crate::{Event, Farkle, Keep, Move};

pub(crate) fn choices(game: &Farkle) -> Vec<Choice> {
    if game.phase == Phase::Rolled {
        let mut keeps: Vec<_> = game.keeps().collect();
        keeps.sort_by_key(Keep::rank);
        let offer = |Keep { dice, points }| {
            Choice::new(Move::Keep(dice), format!("Keep {dice} for {}", digits(points)))
        };
        return keeps.into_iter().map(offer).collect();
    }
    let roll = Choice::new(Move::Roll, format!("Roll {}", count(game.dice_left(), "die")));
    let bank = Choice::new(Move::Bank, format!("Bank {}", digits(game.at_stake())));
    std::iter::once(roll).chain(game.may_bank().then_some(bank)).collect()
}

impl Describe for Farkle {
    fn scene(game: &Self) -> Scene {
        let Some(seat) = game.turn() else { return Scene::new("Final totals") };
        let scene = Scene::new(match game.finisher {
            Some(_) => "Final round".to_owned(),
            None => format!("Playing to {}", digits(game.rules().goal)),
        });
        let marked = match game.phase {
            // A farkle stays on the table, for all to see, until the next roll.
            Phase::Fresh if game.scoring_dice().is_empty() && !game.roll.is_empty() => {
                return scene
                    .dice(show(game.roll, Hand::EMPTY))
                    .note(say!["Farkle! Nothing scored."]);
            }
            Phase::Fresh => return scene,
            Phase::Rolled => game.scoring_dice(),
            Phase::Kept(dice) => dice,
        };
        let stake = say![seat, format!(" has {} at stake.", digits(game.at_stake()))].strong();
        let scene = scene.dice(show(game.roll, marked)).note(stake);
        if game.at_stake() < game.least_bank() {
            return scene.note(format!("A first bank needs {}.", digits(game.least_bank())));
        }
        scene
    }

    fn standing(game: &Self, seat: Seat) -> Line {
        say![count(game.score(seat), "point")]
    }

    fn narrate(event: &Event) -> Line {
        match *event {
            Event::Rolled { seat, dice, scoring } => say![seat, " rolls ", show(dice, scoring)],
            Event::Farkle { seat, lost: 0 } => say!["Farkle! ", seat, " scores nothing."].strong(),
            Event::Farkle { seat, lost } => {
                say!["Farkle! ", seat, format!(" loses {}.", digits(lost))].strong()
            }
            Event::Kept { seat, dice, points, at_stake } => {
                let (points, at_stake) = (digits(points), digits(at_stake));
                say![seat, format!(" keeps {dice} for {points}: {at_stake} at stake.")]
            }
            Event::Banked { seat, points, total } => {
                say![seat, format!(" banks {} and has {}.", digits(points), digits(total))].strong()
            }
            Event::FinalRound { seat } => {
                say![seat, " has reached the goal. Everyone else has one more turn."].strong()
            }
        }
    }
}

/// The dice, with those in `marked` marked.
fn show(dice: Hand, mut marked: Hand) -> Vec<Die> {
    let show = |face| {
        let rest = marked.without(Hand::EMPTY.with(face, 1));
        marked = rest.unwrap_or(marked);
        Die::new(face).marked(rest.is_some())
    };
    dice.faces().map(show).collect()
}
