//! The routes. `docs/browser-table.md` lists them, and the fields of their forms.

mod events;
mod form;
mod front;
mod guard;
mod problem;
mod table;
mod visitor;

use std::sync::Arc;

use axum::extract::Path;
use axum::extract::rejection::PathRejection;
use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use axum::{Router, middleware};
use maud::Markup;
use problem::Problem;

use crate::pages::assets;
use crate::registry::Registry;

pub(crate) fn router(registry: Arc<Registry>) -> Router {
    Router::new()
        .route("/", get(front::home))
        .route("/join", get(front::join))
        .route("/games/{game}", get(front::setup).post(front::create))
        .route("/t/{code}", get(table::show).post(table::act))
        .route("/t/{code}/events", get(events::stream))
        .route("/assets/{name}", get(asset))
        .fallback(async || Problem::NoSuchPage)
        .method_not_allowed_fallback(async || Problem::WrongMethod)
        .layer(middleware::from_fn(guard::check))
        .layer(middleware::map_response(guard::add_safety_headers))
        .with_state(registry)
}

/// What answers a connection beyond the limit.
pub(crate) fn busy_router() -> Router {
    Router::new()
        .fallback(async || ([(header::CONNECTION, "close")], Problem::Busy))
        .layer(middleware::map_response(guard::add_safety_headers))
}

/// The one variable part of a route's path.
type Segment = Result<Path<String>, PathRejection>;

async fn asset(name: Segment) -> Result<Response, Problem> {
    let asset = assets::find(&name?).ok_or(Problem::NoSuchPage)?;
    // Pages link to assets with a checksum in the address, so a copy never goes stale.
    let headers = [(header::CONTENT_TYPE, asset.kind), (header::CACHE_CONTROL, "max-age=604800")];
    Ok((headers, asset.text).into_response())
}

fn page(status: StatusCode, markup: Markup) -> Response {
    (status, Html(markup.into_string())).into_response()
}
