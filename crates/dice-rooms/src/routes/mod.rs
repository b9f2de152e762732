//! The routes. `docs/routes.md` lists them, and the fields of their forms.

mod actions;
mod feed;
mod form;
mod front;
mod house_rules;
mod problem;
mod request;
mod response;
mod review;
mod table;
mod visitor;

use std::sync::Arc;

pub use feed::Feed;
use form::Form;
use http::{Method, StatusCode};
use problem::Problem;
pub use request::Request;
pub use response::{Body, Response};
use visitor::Visitor;

use crate::ASSETS;
use crate::registry::Registry;

pub(crate) fn answer(registry: &Arc<Registry>, request: &Request) -> Response {
    let answer = route(request, Visitor::new(request, registry));
    answer.unwrap_or_else(|problem| problem.into_response(&registry.house.config.base))
}

fn route(request: &Request, visitor: Visitor) -> Result<Response, Problem> {
    let segments = request.segments();
    let segments: Vec<_> = segments.iter().map(String::as_str).collect();
    let is_get = matches!(request.method, Method::GET | Method::HEAD);
    let (is_post, form) = (request.method == Method::POST, Form::read(&request.form));
    match segments[..] {
        ["games" | "t", _] | ["t", _, "rules"] if is_post && !visitor.has_cookie => {
            Err(Problem::NoCookie)
        }
        ["games", game] if is_post => front::create(form, &visitor, game),
        ["t", code] if is_post => table::act(form, visitor.visit(code)?),
        ["t", code, "rules"] if is_post => house_rules::edit(Some(form), visitor.visit(code)?),
        [] if is_get => Ok(front::home(&visitor)),
        ["join"] if is_get => Ok(front::join(&visitor)),
        ["games", game] if is_get => front::setup(&visitor, game),
        ["t", code] if is_get => Ok(table::show(visitor.visit(code)?)),
        ["t", code, "board"] if is_get => Ok(feed::poll(visitor.visit(code)?)),
        ["t", code, "events"] if is_get => Ok(feed::open(visitor.visit(code)?.code, visitor)),
        ["t", code, "rules"] if is_get => house_rules::edit(None, visitor.visit(code)?),
        ["t", code, "review"] if is_get => review::show(visitor.visit(code)?),
        ["assets", name] if is_get => asset(name),
        ["games" | "t", _] | ["t", _, "rules"] => Err(Problem::WrongMethod("GET,HEAD,POST")),
        [] | ["join"] | ["t", _, "board" | "events" | "review"] | ["assets", _] => {
            Err(Problem::WrongMethod("GET,HEAD"))
        }
        _ => Err(Problem::NoSuchPage),
    }
}

fn asset(name: &str) -> Result<Response, Problem> {
    let asset = ASSETS.into_iter().find(|asset| asset.name == name).ok_or(Problem::NoSuchPage)?;
    Ok(Response::new(StatusCode::OK, Body::Asset(asset)))
}
