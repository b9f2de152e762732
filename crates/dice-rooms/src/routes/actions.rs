//! Reading what a table's form asks for.

use dice_core::{Choice, Face, Seat};
use dice_session::Opener;

use super::form::Form;
use super::problem::Problem;
use crate::room::{Action, Move, Start};

pub(super) fn action(form: &Form) -> Result<Action, Problem> {
    let name = form.text("name").to_owned();
    Ok(match form.text("do") {
        "join" => Action::Join(name),
        "add-person" | "enter" => Action::AddPerson(name),
        "add-computer" => Action::AddComputer(form.parse("level")?),
        "remove" => Action::Remove(seat(form)?),
        "queue" => Action::Queue(name),
        "leave" => Action::Leave,
        "rename" => Action::Rename { old: form.text("of").to_owned(), new: name },
        "switch" => Action::Switch(form.parse("game")?, opener(form)?),
        "stop-game" => Action::StopGame,
        "new-evening" => Action::NewEvening,
        "start" => {
            let newcomer = Some(name).filter(|name| !name.trim().is_empty());
            let answers = form.with_prefix("answer-").map(|(key, it)| (key.into(), it.into()));
            Action::Start(Start { opener: opener(form)?, newcomer, answers: answers.collect() })
        }
        "reseat" => Action::Reseat(opener(form)?),
        "move" => Action::Move(seat(form)?, chosen_move(form)),
        "undo" => Action::Undo,
        "look" => Action::Look(seat(form)?),
        "cover" => Action::Cover,
        "continue" => Action::Continue,
        "play-out" => Action::PlayOut(true),
        "pause" => Action::PlayOut(false),
        "hand-over" => Action::HandToComputer(seat(form)?),
        "claim" => Action::Claim(name),
        "ask-to-host" => Action::AskToHost,
        "withdraw" => Action::Withdraw,
        "agree" => Action::Answer { request: form.parse("request")?, agrees: true },
        "refuse" => Action::Answer { request: form.parse("request")?, agrees: false },
        _ => return Err(Problem::BadField("do")),
    })
}

/// Forms count seats from 1, as people and saved games do.
pub(super) fn seat(form: &Form) -> Result<Seat, Problem> {
    let index = form.parse::<usize>("seat")?.checked_sub(1);
    index.map(Seat::new).ok_or(Problem::BadField("seat"))
}

fn chosen_move(form: &Form) -> Move {
    let Some(verb) = form.get("family") else {
        let typed = form.text("move").to_owned();
        return if form.get("again").is_some() { Move::Again(typed) } else { Move::Typed(typed) };
    };
    match (form.text("quantity").trim().parse(), form.parse::<Face>("face")) {
        (Ok(quantity), Ok(face)) => Move::Typed(Choice::new(verb, "").member(quantity, face)),
        _ => Move::Unfinished,
    }
}

pub(super) fn opener(form: &Form) -> Result<Opener, Problem> {
    match form.text("opener") {
        "" | "same" => Ok(Opener::Same),
        "next" => Ok(Opener::Next),
        "random" => Ok(Opener::Random),
        _ => Err(Problem::BadField("opener")),
    }
}
