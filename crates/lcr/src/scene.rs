//! The game in words and pictures.

use dice_core::words::count;
use dice_core::{Describe, Die, Game, Line, Scene, Seat, Span, say};

use crate::{Event, Lcr, Side};

impl Describe for Lcr {
    fn scene(game: &Self) -> Scene {
        Scene::new(format!("{} in the pot", count(game.pot, "chip"))).dice(show(&game.last_roll))
    }

    fn standing(game: &Self, seat: Seat) -> Line {
        match game.score(seat) {
            0 => say!["no chips"],
            chips => say![count(chips, "chip")],
        }
    }

    fn narrate(event: &Event) -> Line {
        let Event::Rolled { seat, ref dice, left, right, chips } = *event;
        let mut line = say![seat, " rolls ", show(dice)];
        let places: [(_, Span); 3] = [
            (Side::Left, left.into()),
            (Side::Center, "the pot".into()),
            (Side::Right, right.into()),
        ];
        let mut lead = " and passes";
        for (side, place) in places {
            let passed = dice.iter().filter(|&&die| die == side).count();
            if passed > 0 {
                line = line.then(format!("{lead} {passed} to ")).then(place);
                lead = ",";
            }
        }
        line.then(match (lead, chips) {
            (",", 0) => "; none left.".to_owned(),
            (",", _) => format!("; {chips} left."),
            _ => format!(" and keeps {}.", count(chips, "chip")),
        })
    }
}

/// The dice, with those that move a chip marked.
fn show(dice: &[Side]) -> Vec<Die> {
    let show = |side: &Side| match side {
        Side::Dot => Die::DOT,
        Side::Left => Die::lettered('L').marked(true),
        Side::Center => Die::lettered('C').marked(true),
        Side::Right => Die::lettered('R').marked(true),
    };
    dice.iter().map(show).collect()
}
