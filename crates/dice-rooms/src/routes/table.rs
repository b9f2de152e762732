//! A table's page, and the forms that are sent to it.

use dice_core::Seat;
use http::StatusCode;

use super::actions::{action, seat};
use super::form::Form;
use super::problem::{Problem, status_of};
use super::response::Response;
use super::visitor::{Visit, Visitor};
use crate::pages::{self, Panel, Reply, TablePage};
use crate::room::{Action, Denial, Moment, Preparation, Room};

pub(super) fn show(visit: Visit<'_>) -> Response {
    let Visit { visitor, code, shared } = &visit;
    let (page, belongs) = shared.read(|room, version| {
        (pages::table(&table_page(room, version, visitor, None)), room.knows(visitor.device))
    });
    let page = visitor.with_seat_cookie(Response::page(StatusCode::OK, page));
    if belongs { visitor.with_table_cookie(page, *code) } else { page }
}

/// An action that is done leads back to the page, so that a reload doesn't repeat it. A hint or a
/// denial comes on the page itself, as only the one who asked is to see it.
pub(super) fn act(form: Form, visit: Visit<'_>) -> Result<Response, Problem> {
    let Visit { visitor, code, ref shared } = visit;
    let (by, at) = (visitor.device, Moment::read(form.text("at")));
    let denial = if form.text("do") == "hint" {
        match hint(&visit, at, seat(&form)?) {
            Ok(page) => return Ok(page),
            Err(denial) => denial,
        }
    } else {
        let action = action(&form)?;
        let is_joining = matches!(action, Action::Join(_) | Action::Queue(_) | Action::Claim(_));
        let back = Response::redirect(visitor.base().table(code));
        match shared.change(|room| room.act(by, at, action)) {
            Ok(()) if is_joining => return Ok(visitor.remember(back, code, form.text("name"))),
            Ok(()) => return Ok(back),
            Err(denial) => denial,
        }
    };
    let (status, why) = (status_of(&denial), denial.to_string());
    let reply = match denial {
        Denial::Name(_) => Reply::BadName { typed: form.text("name").to_owned(), why },
        Denial::Tutor { warning, seat, typed } => Reply::Tutor { warning, seat, typed },
        _ => Reply::Denied(why),
    };
    // A name that is refused comes back in the form that it was typed in.
    let panel = match form.text("do") {
        "queue" => Some(Panel::Queue),
        "rename" => Some(Panel::Rename(form.text("of").to_owned())),
        _ => None,
    };
    let panel = panel.filter(|_| matches!(reply, Reply::BadName { .. }));
    let render = |room: &Room, version| {
        pages::table(&TablePage { panel, ..table_page(room, version, visitor, Some(reply)) })
    };
    Ok(Response::page(status, shared.read(render)))
}

fn hint(visit: &Visit<'_>, at: Option<Moment>, seat: Seat) -> Result<Response, Denial> {
    let Visit { visitor, shared, .. } = visit;
    let ask = |room: &Room, _| {
        room.may_ask_for_hint(visitor.device, at, seat).map(|()| room.preparation(true))
    };
    shared.read(ask)?.inspect(Preparation::run);
    shared.consult(|room, version| {
        let reply = Some(Reply::Hint { hint: room.hint(visitor.device, at, seat)?, seat });
        Ok(Response::page(StatusCode::OK, pages::table(&table_page(room, version, visitor, reply))))
    })
}

pub(super) fn table_page<'a>(
    room: &'a Room,
    version: u64,
    visitor: &'a Visitor,
    reply: Option<Reply>,
) -> TablePage<'a> {
    let panel = Panel::read(visitor.query.text("open"), visitor.query.text("of"));
    let view = room.view(visitor.device, matches!(panel, Some(Panel::Log | Panel::Cards)));
    TablePage { view, version, reach: &visitor.reach, usual_name: &visitor.name, panel, reply }
}
