//! What handlers answer with.

use std::convert::Infallible;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use hyper::StatusCode;
use hyper::body::{Bytes, Frame, SizeHint};
use hyper::header::{self, HeaderValue};
use maud::Markup;

pub(crate) type Response = hyper::Response<Body>;

pub(crate) enum Body {
    Empty,
    Whole(Bytes),
    /// Gives the next piece, and the rest of the body. It runs only while the client is reading.
    Pieces(Pin<Box<dyn Future<Output = (String, Body)> + Send>>),
}

pub(super) fn respond(status: StatusCode, kind: &'static str, body: Body) -> Response {
    let mut response = Response::new(body);
    *response.status_mut() = status;
    with_header(response, "content-type", kind)
}

pub(super) fn page(status: StatusCode, markup: Markup) -> Response {
    respond(status, "text/html; charset=utf-8", Body::Whole(markup.into_string().into()))
}

/// Sends the browser on to one of our own paths.
pub(super) fn redirect(path: &str) -> Response {
    let mut response = Response::new(Body::Empty);
    *response.status_mut() = StatusCode::SEE_OTHER;
    response.headers_mut().extend(path.try_into().map(|path| (header::LOCATION, path)));
    response
}

pub(super) fn with_header(
    mut response: Response,
    name: &'static str,
    value: &'static str,
) -> Response {
    response.headers_mut().insert(name, HeaderValue::from_static(value));
    response
}

impl hyper::body::Body for Body {
    type Data = Bytes;
    type Error = Infallible;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Bytes>, Infallible>>> {
        let (piece, rest) = match &mut *self {
            Self::Empty => return Poll::Ready(None),
            Self::Whole(bytes) => (std::mem::take(bytes), Self::Empty),
            Self::Pieces(next) => {
                let (piece, rest) = ready!(next.as_mut().poll(context));
                (piece.into(), rest)
            }
        };
        *self = rest;
        Poll::Ready(Some(Ok(Frame::data(piece))))
    }

    fn size_hint(&self) -> SizeHint {
        match self {
            Self::Empty => SizeHint::with_exact(0),
            Self::Whole(bytes) => SizeHint::with_exact(bytes.len() as u64),
            Self::Pieces(_) => SizeHint::default(),
        }
    }
}
