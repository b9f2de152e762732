//! A table's page, and the forms that are sent to it.

use std::sync::Arc;

use dice_core::{Choice, Face, Seat};
use hyper::StatusCode;

use super::form::Form;
use super::problem::{Problem, status_of};
use super::response::{Response, page, redirect};
use super::visitor::{Visitor, remember};
use crate::pages::{self, Entry, Reply, TablePage};
use crate::registry::{Registry, SharedRoom};
use crate::room::{Action, Denial, Moment, Move, Room};

pub(super) async fn show(
    registry: &Arc<Registry>,
    code: &str,
    visitor: Visitor,
) -> Result<Response, Problem> {
    let (_, shared) = visitor.find(registry, code).await?;
    Ok(visitor.with_seat_cookie(answer(&shared, &visitor, StatusCode::OK, None).await))
}

/// An action that is done leads back to the page, so that a reload doesn't repeat it. A hint or a
/// denial comes on the page itself, as only the one who asked is to see it.
pub(super) async fn act(
    registry: &Arc<Registry>,
    code: &str,
    visitor: Visitor,
    form: Form,
) -> Result<Response, Problem> {
    let (code, shared) = visitor.find(registry, code).await?;
    let (by, at) = (visitor.device, Moment::read(form.text("at")));
    let denial = if form.text("do") == "hint" {
        match shared.hint(by, at, seat(&form)?).await {
            Ok(hint) => {
                return Ok(answer(&shared, &visitor, StatusCode::OK, Some(Reply::Hint(hint))).await);
            }
            Err(denial) => denial,
        }
    } else {
        let action = action(&form)?;
        let is_joining = matches!(action, Action::Join(_));
        let back = redirect(&code.path());
        match shared.change(move |room| room.act(by, at, action)).await {
            Ok(()) if is_joining => return Ok(remember(back, code, form.text("name"))),
            Ok(()) => return Ok(back),
            Err(denial) => denial,
        }
    };
    let reply = match denial {
        Denial::Name(_) => Reply::BadName(Entry::new(form.text("name"), Some(&denial))),
        _ => Reply::Denied(denial.to_string()),
    };
    Ok(answer(&shared, &visitor, status_of(&denial), Some(reply)).await)
}

async fn answer(
    shared: &SharedRoom,
    visitor: &Visitor,
    status: StatusCode,
    reply: Option<Reply>,
) -> Response {
    let render = |room: &Room, version| pages::table(&table_page(room, version, visitor, reply));
    page(status, shared.read(render).await)
}

pub(super) fn table_page<'a>(
    room: &'a Room,
    version: u64,
    visitor: &'a Visitor,
    reply: Option<Reply>,
) -> TablePage<'a> {
    let view = room.view(visitor.device);
    TablePage { view, version, reach: &visitor.reach, usual_name: &visitor.name, reply }
}

fn action(form: &Form) -> Result<Action, Problem> {
    Ok(match form.text("do") {
        "join" => Action::Join(form.text("name").to_owned()),
        "add-person" => Action::AddPerson(form.text("name").to_owned()),
        "add-computer" => Action::AddComputer(form.parse("level")?),
        "remove" => Action::Remove(seat(form)?),
        "start" => Action::Start,
        "reseat" => Action::Reseat,
        "move" => Action::Move(seat(form)?, chosen_move(form)),
        "look" => Action::Look(seat(form)?),
        "cover" => Action::Cover,
        "continue" => Action::Continue,
        "play-out" => Action::PlayOut(true),
        "pause" => Action::PlayOut(false),
        "hand-over" => Action::HandToComputer(seat(form)?),
        _ => return Err(Problem::BadField("do")),
    })
}

/// Forms count seats from 1, as people and saved games do.
fn seat(form: &Form) -> Result<Seat, Problem> {
    let index = form.parse::<usize>("seat")?.checked_sub(1);
    index.map(Seat::new).ok_or(Problem::BadField("seat"))
}

fn chosen_move(form: &Form) -> Move {
    let Some(verb) = form.get("family") else { return Move::Typed(form.text("move").to_owned()) };
    match (form.text("quantity").trim().parse(), form.parse::<Face>("face")) {
        (Ok(quantity), Ok(face)) => Move::Typed(Choice::new(verb, "").member(quantity, face)),
        _ => Move::Unfinished,
    }
}
