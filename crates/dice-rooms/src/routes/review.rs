//! The review of a finished game.

use dice_core::ReviewError;
use http::StatusCode;
use maud::Markup;

use super::problem::Problem;
use super::response::Response;
use super::visitor::Visit;
use crate::Reach;
use crate::pages::{self, ReviewPage};
use crate::room::{Moment, ReviewedGame};

pub(super) fn show(visit: Visit<'_>, query: &str) -> Result<Response, Problem> {
    let Visit { visitor, code, ref shared } = visit;
    let number =
        |name| visitor.query.get(name).map(|_| visitor.query.parse::<usize>(name)).transpose();
    let (step, tried) = (number("step")?, number("try")?);
    let render = |ReviewedGame { moment, table, colours, review }: &ReviewedGame| {
        let review = review.as_ref().map_err(|error| match error {
            ReviewError::Interrupted(_) => Problem::ReviewTooLong,
            _ => Problem::Review(error.clone()),
        })?;
        let (base, moment, news) = (visitor.base(), *moment, news_since(&visit, *moment));
        let is_live = visitor.reach != Reach::Nowhere;
        let shown = ReviewPage { base, code, moment, table, colours, review, news, is_live };
        if tried.is_some() {
            let decision = review.to_try_again(table).into_iter().find(|it| Some(it.step) == tried);
            return Ok(pages::retry(&shown, decision.ok_or(Problem::BadField("try"))?, query));
        }
        Ok::<_, Problem>(
            step.map_or_else(|| pages::review(&shown), |step| pages::replay(&shown, step)),
        )
    };
    Ok(Response::page(StatusCode::OK, shared.review(moment(&visit)?, render)??))
}

/// The part of a review's page that the script renews.
pub(super) fn news(visit: Visit<'_>) -> Result<Response, Problem> {
    let at = moment(&visit)?.ok_or(Problem::BadField("at"))?;
    Ok(Response::page(StatusCode::OK, news_since(&visit, at)))
}

fn news_since(visit: &Visit<'_>, at: Moment) -> Markup {
    visit.shared.read(|room, _| pages::news(&room.view(visit.visitor.device, false), at))
}

fn moment(visit: &Visit<'_>) -> Result<Option<Moment>, Problem> {
    let at = visit.visitor.query.get("at");
    at.map(|at| Moment::read(at).ok_or(Problem::BadField("at"))).transpose()
}
