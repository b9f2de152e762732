//! The game in words and pictures.

use dice_core::words::{count, digits};
use dice_core::{Describe, Die, Game, Line, Scene, Seat, Span, say};
use serde_json::{Value, json};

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
        let passed = |side| dice.iter().filter(|&&die| die == side).count();
        let (to_left, to_right) = match (passed(Side::Left), passed(Side::Right)) {
            (to_left, to_right) if left == right => (to_left + to_right, 0),
            apart => apart,
        };
        let places: [(_, Span); 3] = [
            (to_left, left.into()),
            (passed(Side::Center), "the pot".into()),
            (to_right, right.into()),
        ];
        let (mut line, mut lead) = (say![seat, " rolls ", show(dice)], " and passes");
        for (passed, place) in places.into_iter().filter(|&(passed, _)| passed > 0) {
            line = line.then(format!("{lead} {passed} to ")).then(place);
            lead = ",";
        }
        line.then(match chips {
            _ if passed(Side::Dot) == dice.len() => format!(" and keeps {}.", count(chips, "chip")),
            0 => "; none left.".to_owned(),
            _ => format!("; {} left.", digits(chips)),
        })
    }

    fn data(game: &Self) -> Value {
        json!({"pot": game.pot})
    }

    fn summary(game: &Self) -> Option<Line> {
        let pot = format!("{} in the pot", count(game.pot, "chip"));
        let mut holders = Seat::all(game.chips.len()).filter(|&seat| game.score(seat) > 0);
        Some(match (holders.next()?, holders.count()) {
            (last, 0) => say![last, " kept ", count(game.score(last), "chip"), ", with ", pot],
            (_, others) => say![digits(1 + others as u64), " players have chips, with ", pot],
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
