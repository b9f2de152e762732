//! The routes. `docs/routes.md` lists them, and the fields of their forms.

mod actions;
mod feed;
mod forget;
mod form;
mod front;
mod house_rules;
mod problem;
mod request;
mod response;
mod review;
mod table;
mod usual_rules;
mod visitor;

use std::sync::Arc;

use dice_session::Session;
pub use feed::Feed;
use form::Form;
use http::{Method, StatusCode};
use problem::Problem;
pub use request::Request;
pub use response::{Body, Response};
use visitor::Visitor;

use crate::ASSETS;
use crate::registry::Registry;
use crate::room::Room;

pub(crate) fn answer(registry: &Arc<Registry>, request: &Request) -> Response {
    let answer = route(request, Visitor::new(request, registry));
    answer.unwrap_or_else(|problem| problem.into_response(&registry.house.config.base))
}

pub(crate) fn open_saved(registry: &Arc<Registry>, request: &Request, game: Session) -> Response {
    let visitor = Visitor::new(request, registry);
    let make = |house, code| Ok(Room::around(house, code, visitor.device, game));
    match registry.open_with(visitor.client, make) {
        Ok(code) => {
            let redirect = Response::redirect(visitor.base().table(code));
            visitor.with_table_cookie(visitor.with_seat_cookie(redirect), code)
        }
        Err(error) => Problem::from(error).into_response(visitor.base()),
    }
}

fn route(request: &Request, visitor: Visitor) -> Result<Response, Problem> {
    let segments = request.segments();
    let segments: Vec<_> = segments.iter().map(String::as_str).collect();
    let is_get = matches!(request.method, Method::GET | Method::HEAD);
    let (is_post, form) = (request.method == Method::POST, Form::read(&request.form));
    match segments[..] {
        ["forget"] | ["games" | "t", _] | ["t", _, "rules"] if is_post && !visitor.has_cookie => {
            Err(Problem::NoCookie)
        }
        ["games", game] if is_post => front::create(form, &visitor, game),
        ["t", code] if is_post => table::act(form, visitor.visit(code)?),
        ["t", code, "rules"] if is_post => house_rules::edit(Some(form), visitor.visit(code)?),
        ["forget"] if is_post => forget::forget(&form, &visitor),
        ["forget"] if is_get => Ok(forget::ask(&visitor)),
        [] if is_get => Ok(front::home(&visitor)),
        ["join"] if is_get => Ok(front::join(&visitor)),
        ["games", game] if is_get => front::setup(&visitor, game),
        ["t", code] if is_get => Ok(table::show(visitor.visit(code)?)),
        ["t", code, "board"] if is_get => Ok(feed::poll(visitor.visit(code)?)),
        ["t", code, "events"] if is_get => Ok(feed::open(visitor.visit(code)?.code, visitor)),
        ["t", code, "rules"] if is_get => house_rules::edit(None, visitor.visit(code)?),
        ["t", code, "review"] if is_get => {
            review::show(visitor.visit(code)?, request.path_and_query().1)
        }
        ["t", code, "news"] if is_get => review::news(visitor.visit(code)?),
        ["assets", name] if is_get => asset(name),
        ["forget"] | ["games" | "t", _] | ["t", _, "rules"] => {
            Err(Problem::WrongMethod("GET,HEAD,POST"))
        }
        [] | ["join"] | ["t", _, "board" | "events" | "news" | "review"] | ["assets", _] => {
            Err(Problem::WrongMethod("GET,HEAD"))
        }
        _ => Err(Problem::NoSuchPage),
    }
}

fn asset(name: &str) -> Result<Response, Problem> {
    let asset = ASSETS.into_iter().find(|asset| asset.name == name).ok_or(Problem::NoSuchPage)?;
    Ok(Response::new(StatusCode::OK, Body::Asset(asset)))
}
