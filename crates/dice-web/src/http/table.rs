//! A table's page, and the forms that are sent to it.

use hyper::StatusCode;

use super::actions::{action, seat};
use super::form::Form;
use super::problem::{Problem, status_of};
use super::response::{Response, page, redirect};
use super::visitor::{Visit, Visitor};
use crate::pages::{self, Panel, Reply, TablePage};

use crate::room::{Action, Denial, Moment, Room};

pub(super) async fn show(visit: Visit<'_>) -> Response {
    let Visit { visitor, code, shared } = &visit;
    let page = visitor.with_seat_cookie(answer(&visit, StatusCode::OK, None).await);
    let belongs = shared.read(|room, _| room.knows(visitor.device)).await;
    if belongs { visitor.with_table_cookie(page, *code) } else { page }
}

/// An action that is done leads back to the page, so that a reload doesn't repeat it. A hint or a
/// denial comes on the page itself, as only the one who asked is to see it.
pub(super) async fn act(form: Form, visit: Visit<'_>) -> Result<Response, Problem> {
    let Visit { visitor, code, ref shared } = visit;
    let (by, at) = (visitor.device, Moment::read(form.text("at")));
    let denial = if form.text("do") == "hint" {
        match shared.hint(by, at, seat(&form)?).await {
            Ok(hint) => return Ok(answer(&visit, StatusCode::OK, Some(Reply::Hint(hint))).await),
            Err(denial) => denial,
        }
    } else {
        let action = action(&form)?;
        let is_joining = matches!(action, Action::Join(_) | Action::Queue(_) | Action::Claim(_));
        let back = redirect(&code.path());
        match shared.change(move |room| room.act(by, at, action)).await {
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
    Ok(answer(&visit, status, Some(reply)).await)
}

async fn answer(visit: &Visit<'_>, status: StatusCode, reply: Option<Reply>) -> Response {
    let render =
        |room: &Room, version| pages::table(&table_page(room, version, visit.visitor, reply));
    page(status, visit.shared.read(render).await)
}

pub(super) fn table_page<'a>(
    room: &'a Room,
    version: u64,
    visitor: &'a Visitor,
    reply: Option<Reply>,
) -> TablePage<'a> {
    let panel = Panel::read(visitor.query.text("open"), visitor.query.text("of"));
    let view = room.view(visitor.device, panel == Some(Panel::Log));
    TablePage { view, version, reach: &visitor.reach, usual_name: &visitor.name, panel, reply }
}
