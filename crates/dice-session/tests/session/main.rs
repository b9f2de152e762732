//! Tests of the middle layer, on the real games.

mod evening;
mod real_dice;
mod saving;
mod turns;
mod undo;

use dice_core::{Bots, Describe, DiceSource, Face, Odds, PlayError, Rulebook, Seat, Unattended};
use dice_session::{Evening, Played, Session, Waiting};
use dice_store::System;

/// An evening under `settings`, which are `KEY=VALUE`s parted by spaces.
fn evening<G: Describe + Bots + Odds>(players: &str, settings: &str, dice: DiceSource) -> Evening {
    let values: Vec<_> = settings.split_whitespace().filter_map(|it| it.split_once('=')).collect();
    let mut evening = Evening::new(Rulebook::of::<G>().amended(&values).unwrap());
    evening.seat(&players.parse().unwrap());
    evening.set_dice(dice, 0);
    evening
}

fn start<G: Describe + Bots + Odds>(players: &str, settings: &str, dice: DiceSource) -> Session {
    evening::<G>(players, settings, dice).start(&System).unwrap()
}

fn rolls(faces: &str) -> DiceSource {
    DiceSource::Rolls(Face::list(faces).unwrap())
}

fn attempt(session: &mut Session, typed: &str) -> Result<Played, PlayError> {
    session.play(session.table().turn().unwrap_or(Seat::FIRST), typed, &Unattended)
}

/// Answers whomever the table waits for, with lines parted by `;`.
#[track_caller]
fn play(session: &mut Session, lines: &str) {
    for line in lines.split(';') {
        match session.waiting() {
            Waiting::Throw { .. } => session.throw(line).unwrap(),
            _ => drop(attempt(session, line).unwrap()),
        }
    }
}

/// Lets the computer move for as long as the table waits for it.
fn advance(session: &mut Session) {
    while let Waiting::Computer(_) = session.waiting() {
        session.advance(&Unattended).unwrap();
    }
}
