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

use super::table::table_page;
use super::visitor::Visitor;
use super::{Problem, Segment};
use crate::pages;
use crate::registry::Registry;
use crate::room::Room;

/// The longest silence. By a longer one, each end can tell that the other has gone.
const HEARTBEAT: Duration = Duration::from_secs(15);

pub(super) async fn stream(
    State(registry): State<Arc<Registry>>,
    code: Segment,
    visitor: Visitor,
) -> Result<impl IntoResponse, Problem> {
    let (_, shared) = visitor.find(&registry, &code?).await?;
    let mut changes = shared.subscribe();
    changes.mark_changed();
    let events =
        stream::unfold((shared, changes, visitor), async |(shared, mut changes, visitor)| {
            let event = if timeout(HEARTBEAT, changes.changed()).await.is_ok() {
                let render =
                    |room: &Room, version| pages::board(&table_page(room, version, &visitor, None));
                Event::default().event("table").data(shared.read(render).await.into_string())
            } else {
                Event::default().event("heartbeat").data("still here")
            };
            shared.visit();
            Some((Ok::<_, Infallible>(event), (shared, changes, visitor)))
        });
    // In place of `no-cache`, which would let a browser keep the dice on disk.
    Ok(([(header::CACHE_CONTROL, "no-store")], Sse::new(events)))
}
