//! Live updates, as server-sent events. Each holds the whole table as its browser may see it, so
//! one that is missed needs no making up for.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use axum::response::sse::{Event, Sse};
use futures_util::stream;
use tokio::time::timeout;

use super::table::screen;
use super::visitor::Visitor;
use super::{Problem, Segment};
use crate::hall::Hall;
use crate::pages;
use crate::room::Room;

/// The longest silence. By a longer one, each end can tell that the other has gone.
const HEARTBEAT: Duration = Duration::from_secs(15);

pub(super) async fn stream(
    State(hall): State<Arc<Hall>>,
    code: Segment,
    visitor: Visitor,
) -> Result<impl IntoResponse, Problem> {
    let (_, live) = visitor.find(&hall, &code?).await?;
    let mut changes = live.subscribe();
    changes.mark_changed();
    let events = stream::unfold((live, changes, visitor), async |(live, mut changes, visitor)| {
        let event = if timeout(HEARTBEAT, changes.changed()).await.is_ok() {
            let render =
                |room: &Room, version| pages::board(&screen(room, version, &visitor, None));
            Event::default().event("table").data(live.read(render).await.into_string())
        } else {
            Event::default().event("heartbeat").data("still here")
        };
        live.visit();
        Some((Ok::<_, Infallible>(event), (live, changes, visitor)))
    });
    // In place of `no-cache`, which would let a browser keep the dice on disk.
    Ok(([(header::CACHE_CONTROL, "no-store")], Sse::new(events)))
}
