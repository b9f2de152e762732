//! What a shell holds, and hands its requests to.

use std::sync::Arc;

use dice_session::Session;
use http::StatusCode;
use maud::Markup;

use crate::house::House;
use crate::registry::Registry;
use crate::{Code, Config, Request, Response, Shell, Storage, pages, routes};

/// The games on offer, and every table at which they are played.
#[derive(Debug)]
pub struct Rooms(Arc<Registry>);

impl Rooms {
    /// Rooms whose tables are those in `storage`.
    pub fn new(config: Config, shell: Arc<dyn Shell>, storage: Arc<dyn Storage>) -> Self {
        Self(Arc::new(Registry::new(House::new(config, shell, storage))))
    }

    /// Does what a browser asks. It waits for storage and for any [slow work](Shell::work), during
    /// which other threads may ask too.
    pub fn answer(&self, request: &Request) -> Response {
        routes::answer(&self.0, request)
    }

    /// Opens a table for a game that was begun elsewhere, with all its people at the browser that
    /// made `request`, and leads there.
    pub fn open_saved(&self, request: &Request, game: Session) -> Response {
        routes::open_saved(&self.0, request, game)
    }

    /// The page for a request that the shell itself refuses.
    pub fn refusal(&self, status: StatusCode, reason: &str) -> Response {
        Response::page(status, pages::problem(&self.0.house.config.base, reason))
    }

    /// A page of the shell's own, under the usual bar.
    pub fn page(&self, title: &str, main: Markup) -> Response {
        Response::page(StatusCode::OK, pages::titled(&self.0.house.config.base, title, main))
    }

    /// Lets saving catch up, and drops idle tables from memory. Call it every few seconds.
    pub fn tidy(&self) {
        self.0.tidy();
    }

    /// Drops a table from memory, so that the next request finds it as storage has it.
    pub fn release(&self, code: Code) {
        self.0.release(code);
    }
}
