//! What a browser is answered.

use http::StatusCode;
use maud::Markup;

use super::Feed;
use crate::Asset;

/// The answer to a [`Request`](crate::Request).
#[non_exhaustive]
pub struct Response {
    /// How it went.
    pub status: StatusCode,
    /// What to show.
    pub body: Body,
    /// Names and values that the browser is to keep, and send with its later requests.
    pub cookies: Vec<(&'static str, String)>,
    /// The methods that would have done, if the request's own was refused.
    pub allow: Option<&'static str>,
}

/// What a [`Response`] carries.
pub enum Body {
    /// HTML.
    Page(String),
    /// The address to go on to, with its [base](crate::Base).
    Redirect(String),
    /// A file that never changes within a release.
    Asset(Asset),
    /// A table as it is now, and after each change.
    Feed(Box<Feed>),
    /// Nothing, as nothing is new.
    Nothing,
}

impl Response {
    pub(super) fn new(status: StatusCode, body: Body) -> Self {
        Self { status, body, cookies: Vec::new(), allow: None }
    }

    pub(crate) fn page(status: StatusCode, markup: Markup) -> Self {
        Self::new(status, Body::Page(markup.into_string()))
    }

    /// Sends the browser on to an address, which has its [base](crate::Base).
    pub fn redirect(address: String) -> Self {
        Self::new(StatusCode::SEE_OTHER, Body::Redirect(address))
    }
}
