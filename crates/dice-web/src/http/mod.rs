//! Between HTTP and the rooms: what is checked, read and written on the way.

mod cookies;
mod events;
mod form;
mod guard;
mod refusal;
mod response;

use std::sync::Arc;

use dice_rooms::{Reach, Rooms};
use guard::Arrival;
pub(crate) use guard::Endpoints;
use hyper::body::Incoming;
use hyper::{Method, Request};
use refusal::Refusal;
use response::Response;

use crate::client::ConnectionCounts;
use crate::config::Config;
use crate::shell::ServerShell;
use crate::threads::blocking;

pub(crate) struct Router {
    pub(crate) config: Config,
    pub(crate) rooms: Arc<Rooms>,
    pub(crate) shell: Arc<ServerShell>,
    /// The requests that are being answered. Behind a proxy each one holds a connection, and only
    /// the request tells whose it is.
    requests: Arc<ConnectionCounts>,
}

impl Router {
    pub(crate) fn new(config: Config, rooms: Rooms, shell: Arc<ServerShell>) -> Self {
        Self { config, rooms: Arc::new(rooms), shell, requests: Arc::default() }
    }

    pub(crate) async fn answer(&self, request: Request<Incoming>, ends: Endpoints) -> Response {
        self.check_and_ask(request, ends).await.unwrap_or_else(|refusal| self.refuse(refusal))
    }

    /// What answers a connection beyond the limit.
    pub(crate) fn busy(&self) -> Response {
        self.refuse(Refusal::Busy)
    }

    fn refuse(&self, refusal: Refusal) -> Response {
        let answer = self.rooms.refusal(refusal.status(), &refusal.to_string());
        response::of(answer, false, |_| unreachable!("a refusal is a page"))
    }

    async fn check_and_ask(
        &self,
        request: Request<Incoming>,
        ends: Endpoints,
    ) -> Result<Response, Refusal> {
        let ((head, body), Config { limits, public_url, .. }) =
            (request.into_parts(), &self.config);
        let arrival = guard::check(&head, ends, public_url.as_ref())?;
        let ticket = self.requests.admit(arrival.client, limits.connections_each);
        let ticket = ticket.ok_or(Refusal::Busy)?;

        let mut asked =
            dice_rooms::Request::get(head.uri.path_and_query().map_or("/", |it| it.as_str()));
        (asked.client, asked.reach) = (arrival.client, self.reach(&arrival));
        (asked.method, asked.cookies) = (head.method, cookies::read(&head.headers));
        if asked.method == Method::POST {
            asked.form = form::receive(body, limits).await?;
        }

        let (lane, rooms) = (asked.lane(), Arc::clone(&self.rooms));
        let ask = move || rooms.answer(&asked);
        let answer = match lane {
            Some((code, kind)) => self.shell.live.get(code).in_turn(kind, ask).await,
            None => blocking(ask).await,
        };
        Ok(response::of(answer, arrival.is_https, |feed| events::stream(self, feed, ticket)))
    }

    fn reach(&self, arrival: &Arrival) -> Reach {
        match (&self.config.public_url, self.config.lan_urls.first()) {
            (Some(url), _) => Reach::Network(url.to_string()),
            _ if !arrival.is_to_loopback => Reach::Network(arrival.origin.clone()),
            (_, Some(url)) => Reach::Network(url.clone()),
            _ => Reach::ThisComputer(arrival.origin.clone()),
        }
    }
}
