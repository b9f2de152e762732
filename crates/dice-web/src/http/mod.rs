//! The routes. `docs/routes.md` lists them, and the fields of their forms.

mod actions;
mod events;
mod form;
mod front;
mod guard;
mod house_rules;
mod problem;
mod response;
mod review;
mod table;
mod visitor;

use std::sync::Arc;

use form::Form;
pub(crate) use guard::Endpoints;
use hyper::body::Incoming;
use hyper::{Method, Request, StatusCode};
use percent_encoding::percent_decode_str;
use problem::Problem;
use response::{Body, Response, respond, with_header};
use visitor::Visitor;

use crate::client::ConnectionCounts;
use crate::pages::assets;
use crate::registry::Registry;

pub(crate) struct Router {
    registry: Arc<Registry>,
    /// The requests that are being answered. Behind a proxy each one holds a connection, and only
    /// the request tells whose it is.
    requests: Arc<ConnectionCounts>,
}

impl Router {
    pub(crate) fn new(registry: Arc<Registry>) -> Self {
        Self { registry, requests: Arc::default() }
    }

    pub(crate) async fn answer(&self, request: Request<Incoming>, ends: Endpoints) -> Response {
        let answer = self.check_and_route(request, ends).await;
        guard::with_safety_headers(answer.unwrap_or_else(Problem::into_response))
    }

    async fn check_and_route(
        &self,
        request: Request<Incoming>,
        ends: Endpoints,
    ) -> Result<Response, Problem> {
        let ((head, body), config) = (request.into_parts(), &self.registry.config);
        let arrival = guard::check(&head, ends, config.public_url.as_ref())?;
        let ticket = self.requests.admit(arrival.client, config.limits.connections_each);
        let visitor = Visitor::new(&head, &arrival, ticket.ok_or(Problem::Busy)?, &self.registry)?;
        let path = percent_decode_str(head.uri.path()).decode_utf8_lossy();
        let mut response = route(&head.method, &path, visitor, body).await?;
        if arrival.is_https {
            guard::secure_cookies(&mut response);
        }
        Ok(response)
    }
}

async fn route(
    method: &Method,
    path: &str,
    visitor: Visitor,
    body: Incoming,
) -> Result<Response, Problem> {
    // Chat programs and people add slashes to the ends of links.
    let segments: Vec<_> = path.trim_end_matches('/').split('/').skip(1).collect();
    let (is_get, is_post) = (matches!(*method, Method::GET | Method::HEAD), method == Method::POST);
    let form = Form::receive(body, visitor.registry.config.limits);
    match segments[..] {
        ["games" | "t", _] | ["t", _, "rules"] if is_post && !visitor.has_cookie => {
            Err(Problem::NoCookie)
        }
        ["games", game] if is_post => front::create(form.await?, &visitor, game).await,
        ["t", code] if is_post => table::act(form.await?, visitor.visit(code).await?).await,
        ["t", code, "rules"] if is_post => {
            house_rules::edit(Some(form.await?), visitor.visit(code).await?).await
        }
        [] if is_get => Ok(front::home(&visitor).await),
        ["join"] if is_get => Ok(front::join(&visitor).await),
        ["games", game] if is_get => front::setup(&visitor, game),
        ["t", code] if is_get => Ok(table::show(visitor.visit(code).await?).await),
        ["t", code, "events"] if is_get => {
            Ok(events::stream(visitor.visit(code).await?.shared, visitor))
        }
        ["t", code, "rules"] if is_get => house_rules::edit(None, visitor.visit(code).await?).await,
        ["t", code, "review"] if is_get => review::show(visitor.visit(code).await?).await,
        ["assets", name] if is_get => asset(name),
        ["games" | "t", _] | ["t", _, "rules"] => Err(Problem::WrongMethod("GET,HEAD,POST")),
        [] | ["join"] | ["t", _, "events" | "review"] | ["assets", _] => {
            Err(Problem::WrongMethod("GET,HEAD"))
        }
        _ => Err(Problem::NoSuchPage),
    }
}

/// What answers a connection beyond the limit.
pub(crate) fn busy() -> Response {
    guard::with_safety_headers(Problem::Busy.into_response())
}

fn asset(name: &str) -> Result<Response, Problem> {
    let asset = assets::find(name).ok_or(Problem::NoSuchPage)?;
    let response = respond(StatusCode::OK, asset.kind, Body::Whole(asset.text.into()));
    // Pages link to assets with a checksum in the address, so a copy never goes stale.
    Ok(with_header(response, "cache-control", "max-age=604800"))
}
