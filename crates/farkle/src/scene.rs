//! The game in words and pictures.

use dice_core::words::{count, digits};
use dice_core::{Describe, Die, Game, Hand, Line, Refusal, Scene, Seat, say};
use serde_json::{Value, json};

use crate::game::Phase;
use crate::{Event, Farkle, Loss, Move, Target, moves};

impl Describe for Farkle {
    fn scene(game: &Self) -> Scene {
        let scene = Scene::new(match (game.turn(), game.finisher) {
            (None, _) => "Final totals".to_owned(),
            (_, Some(_)) => "Final round".to_owned(),
            _ => format!("Playing to {}", digits(game.rules().goal)),
        });
        let mut scene = match game.phase {
            Phase::Fresh => scene,
            // A farkle stays on the table until the next roll. Its note is the event's own line,
            // which front ends then don't repeat.
            Phase::Farkled(loss) => scene.dice(show(game.roll, Hand::EMPTY)).note(farkle(loss)),
            Phase::Rolled => scene
                .dice(show(game.roll, game.scoring_dice()))
                .picking(Hand::EMPTY, "Pick dice that all score."),
            Phase::Kept(dice) => scene.dice(show(game.roll, dice)),
        };
        match game.turn() {
            Some(seat) => scene.notes.extend(notes(game, seat).into_iter().flatten()),
            None => scene.notes.push(totals(game, 12).then(".").strong()),
        }
        scene
    }

    fn standing(game: &Self, seat: Seat) -> Line {
        let (player, points) = (game.players[seat.index()], count(game.score(seat), "point"));
        match game.turn() {
            None if game.players.len() == 1 => say![points, " in ", count(game.turns, "turn")],
            Some(_) if game.rules().three_farkles > 0 && player.farkles > 0 => {
                say![points, ", ", count(player.farkles, "farkle")]
            }
            _ => say![points],
        }
    }

    fn narrate(event: &Event) -> Line {
        match *event {
            Event::Rolled { seat, dice, scoring } => say![seat, " rolls ", show(dice, scoring)],
            Event::Farkle(loss) => farkle(loss),
            Event::LastTurn(target) => last_turn(target),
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

    fn read(game: &Self, typed: &str) -> Result<Vec<Move>, Refusal> {
        moves::read(typed, game.scoring_dice())
    }

    fn data(game: &Self) -> Value {
        json!({
            "at_stake": game.at_stake(),
            "dice_left": game.dice_left(),
            "roll": if game.phase == Phase::Rolled { game.roll } else { Hand::EMPTY },
            "keeps": game.ranked_keeps(),
            "may_bank": game.may_bank(),
            "least_bank": game.least_bank(),
            "opened": Vec::from_iter(game.players.iter().map(|player| player.has_opened)),
            "farkles": Vec::from_iter(game.players.iter().map(|player| player.farkles)),
            "finisher": game.finisher,
            "goal": game.rules().goal,
        })
    }

    fn summary(game: &Self) -> Option<Line> {
        Some(totals(game, 4))
    }
}

/// What the player on turn needs to know, the most pressing first.
fn notes(game: &Farkle, seat: Seat) -> [Option<Line>; 4] {
    let (stake, penalty) = (game.at_stake(), game.penalty());
    let has_rolled = matches!(game.phase, Phase::Rolled | Phase::Kept(_));
    [
        has_rolled.then(|| say![seat, " has ", digits(stake), " at stake."].strong()),
        game.target().map(|target| still_needed(target, stake)),
        (has_rolled && stake < game.least_bank()).then(|| say![game.least_bank_rule(), "."]),
        (penalty > 0).then(|| say!["Another farkle would cost ", seat, " ", digits(penalty), "."]),
    ]
}

fn still_needed(target @ Target { seat, needs, leader, total }: Target, stake: u64) -> Line {
    let to_beat = say![leader, "'s ", digits(total), "."];
    let start = match needs.saturating_sub(stake) {
        _ if stake == 0 => return last_turn(target),
        0 => say!["Banking now beats "],
        more => say![seat, " needs ", digits(more), " more to beat "],
    };
    to_beat.spans().iter().cloned().fold(start, Line::then)
}

fn last_turn(Target { seat, needs, leader, total }: Target) -> Line {
    say![seat, " needs ", digits(needs), " this turn to beat ", leader, "'s ", digits(total), "."]
}

fn farkle(Loss { seat, lost, penalty }: Loss) -> Line {
    let loss =
        if lost == 0 { " scores nothing".into() } else { format!(" loses {}", digits(lost)) };
    let penalty = match penalty {
        0 => String::new(),
        _ => format!(", and pays {} for three in a row", digits(penalty)),
    };
    say!["Farkle! ", seat, loss, penalty, "."].strong()
}

/// The highest totals, up to `most` of them, or a lone player's total and turns.
fn totals(game: &Farkle, most: usize) -> Line {
    let scores = Vec::from_iter(Seat::all(game.players.len()).map(|seat| game.score(seat)));
    match (Line::leaders(&scores, most), scores.len()) {
        (line, 1) => line.then(format!(" in {}", count(game.turns, "turn"))),
        (line, _) => line,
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
