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
        let visitor = Visitor::new(&head, &arrival, ticket.ok_or(Problem::Busy)?, config)?;
        let path = percent_decode_str(head.uri.path()).decode_utf8_lossy();
        let mut response = route(&self.registry, &head.method, &path, visitor, body).await?;
        if arrival.is_https {
            guard::secure_cookies(&mut response);
        }
        Ok(response)
    }
}

async fn route(
    registry: &Arc<Registry>,
    method: &Method,
    path: &str,
    visitor: Visitor,
    body: Incoming,
) -> Result<Response, Problem> {
    // Chat programs and people add slashes to the ends of links.
    let segments: Vec<_> = path.trim_end_matches('/').split('/').skip(1).collect();
    if method == Method::POST {
        let form = Form::receive(body, &registry.config.limits);
        match segments[..] {
            ["games" | "t", _] | ["t", _, "rules"] if !visitor.has_cookie => {
                return Err(Problem::NoCookie);
            }
            ["games", game] => return front::create(registry, game, visitor, form.await?).await,
            ["t", code] => return table::act(registry, code, visitor, form.await?).await,
            ["t", code, "rules"] => {
                return house_rules::edit(registry, code, visitor, Some(form.await?)).await;
            }
            _ => {}
        }
    }
    let is_get = matches!(*method, Method::GET | Method::HEAD);
    match segments[..] {
        [] if is_get => Ok(front::home(registry, visitor).await),
        ["join"] if is_get => Ok(front::join(registry, visitor).await),
        ["games", game] if is_get => front::setup(registry, game, visitor).await,
        ["t", code] if is_get => table::show(registry, code, visitor).await,
        ["t", code, "events"] if is_get => events::stream(registry, code, visitor).await,
        ["t", code, "rules"] if is_get => house_rules::edit(registry, code, visitor, None).await,
        ["t", code, "review"] if is_get => review::show(registry, code, visitor).await,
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
