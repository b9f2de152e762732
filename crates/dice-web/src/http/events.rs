//! Live updates, as server-sent events. Each holds the whole table as its browser may see it, so
//! one that is missed needs no making up for.

use std::sync::Arc;

use hyper::StatusCode;
use tokio::sync::watch;
use tokio::time::timeout;

use super::response::{Body, Response, respond, with_header};
use super::table::table_page;
use super::visitor::Visitor;
use crate::pages;
use crate::registry::SharedRoom;
use crate::room::Room;

pub(super) fn stream(shared: Arc<SharedRoom>, visitor: Visitor) -> Response {
    let mut changes = shared.subscribe();
    changes.mark_changed();
    let is_behind_proxy = visitor.registry.config.public_url.is_some();
    let response = respond(StatusCode::OK, "text/event-stream", events(shared, changes, visitor));
    if !is_behind_proxy {
        return response;
    }
    // A proxy that gathers or compresses the stream would hold each update back.
    let response = with_header(response, "x-accel-buffering", "no");
    with_header(response, "cache-control", "no-store, no-transform")
}

fn events(shared: Arc<SharedRoom>, mut changes: watch::Receiver<u64>, visitor: Visitor) -> Body {
    Body::Pieces(Box::pin(async move {
        let heartbeat = visitor.registry.config.limits.heartbeat;
        let next = if timeout(heartbeat, changes.changed()).await.is_ok() {
            let render =
                |room: &Room, version| pages::board(&table_page(room, version, &visitor, None));
            event("table", &shared.read(render).await.into_string())
        } else {
            event("heartbeat", "still here")
        };
        shared.visit();
        (next, events(shared, changes, visitor))
    }))
}

fn event(name: &str, data: &str) -> String {
    let lines: Vec<_> = data.split(['\n', '\r']).collect();
    format!("event: {name}\ndata: {}\n\n", lines.join("\ndata: "))
}
