//! Tests of the middle layer, on the real games.

mod evening;
mod real_dice;
mod saving;
mod undo;

use dice_core::{Bots, Describe, DiceSource, Face, Odds, PlayError, Rulebook, Seat, Unattended};
use dice_session::{Plan, Played, Saving, Session, Waiting};

/// A plan under `settings`, which are `KEY=VALUE`s parted by spaces.
fn plan<G: Describe + Bots + Odds>(players: &str, settings: &str, dice: DiceSource) -> Plan {
    let values: Vec<_> = settings.split_whitespace().filter_map(|it| it.split_once('=')).collect();
    let mut plan =
        Plan::new(Rulebook::of::<G>().amended(&values).unwrap(), players.parse().unwrap());
    plan.dice = dice;
    plan
}

fn start<G: Describe + Bots + Odds>(players: &str, settings: &str, dice: DiceSource) -> Session {
    Session::start(plan::<G>(players, settings, dice), Saving::Off).unwrap()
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
