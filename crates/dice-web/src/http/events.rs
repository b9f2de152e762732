//! Live updates, as server-sent events. Each holds the whole table as its browser may see it, so
//! one that is missed needs no making up for.

use std::sync::Arc;
use std::time::Duration;

use hyper::StatusCode;
use tokio::sync::watch;
use tokio::time::timeout;

use super::problem::Problem;
use super::response::{Body, Response, respond, with_header};
use super::table::table_page;
use super::visitor::Visitor;
use crate::pages;
use crate::registry::{Registry, SharedRoom};
use crate::room::Room;

pub(super) async fn stream(
    registry: &Arc<Registry>,
    code: &str,
    visitor: Visitor,
) -> Result<Response, Problem> {
    let (_, shared) = visitor.find(registry, code).await?;
    let mut changes = shared.subscribe();
    changes.mark_changed();
    let heartbeat = registry.config.limits.heartbeat;
    let response =
        respond(StatusCode::OK, "text/event-stream", events(shared, changes, visitor, heartbeat));
    if registry.config.public_url.is_none() {
        return Ok(response);
    }
    // A proxy that gathers or compresses the stream would hold each update back.
    let response = with_header(response, "x-accel-buffering", "no");
    Ok(with_header(response, "cache-control", "no-store, no-transform"))
}

fn events(
    shared: Arc<SharedRoom>,
    mut changes: watch::Receiver<u64>,
    visitor: Visitor,
    heartbeat: Duration,
) -> Body {
    Body::Pieces(Box::pin(async move {
        let next = if timeout(heartbeat, changes.changed()).await.is_ok() {
            let render =
                |room: &Room, version| pages::board(&table_page(room, version, &visitor, None));
            event("table", &shared.read(render).await.into_string())
        } else {
            event("heartbeat", "still here")
        };
        shared.visit();
        (next, events(shared, changes, visitor, heartbeat))
    }))
}

fn event(name: &str, data: &str) -> String {
    let lines: Vec<_> = data.split(['\n', '\r']).collect();
    format!("event: {name}\ndata: {}\n\n", lines.join("\ndata: "))
}
