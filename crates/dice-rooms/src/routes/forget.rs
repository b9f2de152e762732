//! Taking a table off the list on a browser's home page.

use http::StatusCode;

use super::form::Form;
use super::problem::Problem;
use super::response::Response;
use super::visitor::Visitor;
use crate::{Code, pages};

pub(super) fn ask(visitor: &Visitor) -> Response {
    let code = Code::read(visitor.query.text("code"));
    match visitor.registry.list(code.as_slice(), visitor.device).first() {
        Some(table) => Response::page(StatusCode::OK, pages::forget_table(visitor.base(), table)),
        None => Response::redirect(visitor.base().home()),
    }
}

pub(super) fn forget(form: &Form, visitor: &Visitor) -> Result<Response, Problem> {
    let code = Code::read(form.text("code")).ok_or(Problem::BadField("code"))?;
    Ok(visitor.without_table(Response::redirect(visitor.base().home()), code))
}
