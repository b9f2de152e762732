//! The game in words and pictures.

use dice_core::words::{count, digits};
use dice_core::{Describe, Die, Game, Hand, Line, Refusal, Scene, Seat, Sheet, say};
use serde_json::{Map, Value, json};

use crate::{Category, Event, Move, Scorecard, Yatzy, moves, sheet};

impl Describe for Yatzy {
    fn scene(game: &Self) -> Scene {
        let Some(seat) = game.turn() else {
            let winner = game.leader.unwrap_or_default();
            return Scene::new("Final totals").sheet(sheet::of(game, winner));
        };
        let heading = format!("Round {} of {}", game.round(), game.rules().boxes().len());
        let mut scene = Scene::new(heading)
            .dice(show(game.dice(), game.kept))
            .picking(game.kept, "To keep all five, fill a box.")
            .sheet(sheet::of(game, seat));
        scene.notes.extend(rolls_left(game).into_iter().chain(target(game, seat)));
        scene
    }

    fn standing(game: &Self, seat: Seat) -> Line {
        say![count(game.score(seat), "point")]
    }

    fn sheet(game: &Self, seat: Seat) -> Option<Sheet> {
        Some(sheet::of(game, seat))
    }

    fn narrate(event: &Event) -> Line {
        let has = |total: u32| format!(", and has {}.", digits(total));
        match *event {
            Event::Rolled { seat, dice, kept: Hand::EMPTY, .. } => {
                say![seat, " rolls ", show(dice, Hand::EMPTY)]
            }
            Event::Rolled { seat, dice, kept, .. } => {
                say![seat, format!(" keeps {kept} and rolls: "), show(dice, kept)]
            }
            Event::Scored { seat, category: Category::Yatzy, points: points @ 1.., total } => {
                say!["Yatzy! ", seat, " scores ", digits(points), has(total)].strong()
            }
            Event::Scored { seat, category, points, total } => {
                say![seat, " scores ", digits(points), " in ", category.title(), has(total)]
                    .strong()
            }
            Event::UpperBonus { seat, points, total } => {
                say![seat, " earns the bonus of ", digits(points), has(total)].strong()
            }
            Event::ExtraBonus { seat, points, total } => {
                say!["Another Yatzy! ", seat, " earns ", digits(points), has(total)].strong()
            }
        }
    }

    fn read(game: &Self, typed: &str) -> Result<Vec<Move>, Refusal> {
        Ok(vec![moves::read(typed, game.dice())?])
    }

    fn data(game: &Self) -> Value {
        let boxes = |card: &Scorecard| {
            let entry = |category: Category| (category.to_string(), card.points(category).into());
            Map::from_iter(game.rules().boxes().iter().map(entry))
        };
        let offers = game.fills().map(|fill| (fill.category.to_string(), fill.points.into()));
        json!({
            "dice": game.dice(),
            "rolls_left": game.rolls_left(),
            "cards": Vec::from_iter(game.cards.iter().map(boxes)),
            "would_score": Map::from_iter(offers),
            "rules": game.rules(),
        })
    }

    fn summary(game: &Self) -> Option<Line> {
        let scores = Seat::all(game.cards.len()).map(|seat| game.score(seat));
        Some(Line::leaders(&Vec::from_iter(scores), 4))
    }
}

fn rolls_left(game: &Yatzy) -> Option<Line> {
    let note = match game.rolls_left() {
        _ if game.dice().is_empty() => return None,
        0 => "No rolls left: fill a box.".to_owned(),
        rolls => format!("{} left.", count(rolls, "roll")),
    };
    Some(say![note].strong())
}

/// In the last round, what it takes to pass the best of the full cards.
fn target(game: &Yatzy, seat: Seat) -> Option<Line> {
    let leader = game.leader?;
    let needs = game.score(leader).checked_sub(game.score(seat))? + 1;
    let total = digits(game.score(leader));
    Some(say![seat, " needs ", digits(needs), " this turn to beat ", leader, "'s ", total, "."])
}

/// The kept dice, marked, and then the others.
fn show(dice: Hand, kept: Hand) -> Vec<Die> {
    let others = dice.without(kept).unwrap_or_default().faces().map(Die::new);
    kept.faces().map(|face| Die::new(face).marked(true)).chain(others).collect()
}
