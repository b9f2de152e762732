//! The review of a finished game.

use dice_core::ReviewError;
use http::StatusCode;

use super::problem::Problem;
use super::response::Response;
use super::visitor::Visit;
use crate::pages::{self, ReviewPage};
use crate::room::{Moment, ReviewedGame};

pub(super) fn show(Visit { visitor, code, shared }: Visit<'_>) -> Result<Response, Problem> {
    let step = visitor.query.get("step").map(|_| visitor.query.parse("step")).transpose()?;
    let render = |ReviewedGame { moment, table, review }: &ReviewedGame| {
        let review = review.as_ref().map_err(|error| match error {
            ReviewError::Interrupted(_) => Problem::ReviewTooLong,
            _ => Problem::Review(error.clone()),
        })?;
        let shown = ReviewPage { base: visitor.base(), code, moment: *moment, table, review };
        Ok(step.map_or_else(|| pages::review(&shown), |step| pages::replay(&shown, step)))
    };
    let markup = shared.review(Moment::read(visitor.query.text("at")), render);
    Ok(Response::page(
        StatusCode::OK,
        markup.unwrap_or(Err(Problem::Review(ReviewError::Unfinished)))?,
    ))
}
