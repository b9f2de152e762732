//! Live updates, as server-sent events.

use std::sync::Arc;
use std::time::Duration;

use dice_rooms::{Feed, TaskKind};
use tokio::sync::watch;
use tokio::time::timeout;

use super::Router;
use super::response::{Body, Response, respond, with_header};
use crate::client::Ticket;
use crate::live::LiveTable;

struct Stream {
    feed: Arc<Feed>,
    table: Arc<LiveTable>,
    changes: watch::Receiver<()>,
    heartbeat: Duration,
    _ticket: Ticket,
}

pub(super) fn stream(router: &Router, feed: Feed, ticket: Ticket) -> Response {
    let (table, heartbeat) = (router.shell.live.get(feed.code()), router.config.limits.heartbeat);
    let mut changes = table.subscribe();
    changes.mark_changed();
    let stream = Stream { feed: Arc::new(feed), table, changes, heartbeat, _ticket: ticket };
    let response = respond("text/event-stream", stream.into_body());
    if router.config.public_url.is_none() {
        return response;
    }
    // A proxy that gathers or compresses the stream would hold each update back.
    let response = with_header(response, "x-accel-buffering", "no");
    with_header(response, "cache-control", "no-store, no-transform")
}

impl Stream {
    fn into_body(mut self) -> Body {
        Body::Pieces(Box::pin(async move {
            let next = match self.next_board().await {
                Some(board) => event("table", &board),
                None => event("heartbeat", "still here"),
            };
            (next, self.into_body())
        }))
    }

    async fn next_board(&mut self) -> Option<String> {
        self.feed.keep_open();
        timeout(self.heartbeat, self.changes.changed()).await.ok()?.ok()?;
        let feed = Arc::clone(&self.feed);
        self.table.in_turn(TaskKind::Move, move || feed.board()).await
    }
}

fn event(name: &str, data: &str) -> String {
    let lines: Vec<_> = data.split(['\n', '\r']).collect();
    format!("event: {name}\ndata: {}\n\n", lines.join("\ndata: "))
}
