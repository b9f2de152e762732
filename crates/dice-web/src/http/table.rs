//! A table's page, and the forms that are sent to it.

use std::sync::Arc;

use hyper::StatusCode;

use super::actions::{action, seat};
use super::form::Form;
use super::problem::{Problem, status_of};
use super::response::{Response, page, redirect};
use super::visitor::Visitor;
use crate::pages::{self, Panel, Reply, TablePage};
use crate::registry::{Registry, SharedRoom};
use crate::room::{Action, Denial, Moment, Room};

pub(super) async fn show(
    registry: &Arc<Registry>,
    code: &str,
    visitor: Visitor,
) -> Result<Response, Problem> {
    let (code, shared) = visitor.find(registry, code).await?;
    let page = visitor.with_seat_cookie(answer(&shared, &visitor, StatusCode::OK, None).await);
    let belongs = shared.read(|room, _| room.knows(visitor.device)).await;
    Ok(if belongs { visitor.with_table_cookie(page, code) } else { page })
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
    Ok(answer(&shared, &visitor, status, Some(reply)).await)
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
    let panel = Panel::read(visitor.query.text("open"), visitor.query.text("of"));
    let view = room.view(visitor.device, panel == Some(Panel::Log));
    TablePage { view, version, reach: &visitor.reach, usual_name: &visitor.name, panel, reply }
}
