//! Live updates. Each holds the whole table as its browser may see it, so one that is missed needs
//! no making up for.

use http::StatusCode;

use super::response::{Body, Response};
use super::table::table_page;
use super::visitor::{Visit, Visitor};
use crate::{Code, pages};

/// One open page's view of a table. It doesn't keep the table in memory.
pub struct Feed {
    code: Code,
    visitor: Visitor,
}

impl Feed {
    /// The table, whose [changes](crate::Shell::changed) the page is to be sent.
    pub fn code(&self) -> Code {
        self.code
    }

    /// The page's `<main>` as it is now. `None` if the table has left memory.
    pub fn board(&self) -> Option<String> {
        let shared = self.visitor.registry.in_memory(self.code)?;
        shared.note_stream();
        let board = shared
            .read(|room, version| pages::board(&table_page(room, version, &self.visitor, None)));
        Some(board.into_string())
    }

    /// Notes that the page still seems to be open. It never waits.
    pub fn keep_open(&self) {
        self.visitor.registry.in_memory(self.code).inspect(|shared| shared.note_stream());
    }
}

pub(super) fn open(code: Code, visitor: Visitor) -> Response {
    Response::new(StatusCode::OK, Body::Feed(Box::new(Feed { code, visitor })))
}

/// For a page that shows it is still there, or whose stream is held back on the way.
pub(super) fn poll(Visit { visitor, shared, .. }: Visit<'_>) -> Response {
    shared.read(|room, version| match visitor.query.parse::<u64>("after") {
        Ok(seen) if seen == version => Response::new(StatusCode::NO_CONTENT, Body::Nothing),
        _ => {
            Response::page(StatusCode::OK, pages::board(&table_page(room, version, visitor, None)))
        }
    })
}
