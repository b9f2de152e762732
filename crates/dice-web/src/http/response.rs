//! The rooms' answers, as HTTP.

use std::convert::Infallible;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use dice_rooms::Feed;
use hyper::StatusCode;
use hyper::body::{Bytes, Frame, SizeHint};
use hyper::header::{self, HeaderName, HeaderValue};

use super::{cookies, guard};

pub(crate) type Response = hyper::Response<Body>;

pub(crate) enum Body {
    Empty,
    Whole(Bytes),
    /// Gives the next piece, and the rest of the body. It runs only while the client is reading.
    Pieces(Pin<Box<dyn Future<Output = (String, Body)> + Send>>),
}

/// Puts an answer into HTTP. `stream` does that for a feed.
pub(super) fn of(
    answer: dice_rooms::Response,
    is_https: bool,
    stream: impl FnOnce(Feed) -> Response,
) -> Response {
    use dice_rooms::Body::{Asset, Feed, Nothing, Page, Redirect};
    let mut response = match answer.body {
        Page(html) => respond("text/html; charset=utf-8", Body::Whole(html.into())),
        Redirect(address) => with_text(Response::new(Body::Empty), header::LOCATION, address),
        Asset(asset) => {
            let response = respond(asset.kind, Body::Whole(asset.text.into()));
            with_header(response, "cache-control", "max-age=604800")
        }
        Feed(feed) => stream(*feed),
        Nothing => Response::new(Body::Empty),
    };
    *response.status_mut() = answer.status;
    for (name, value) in answer.cookies {
        response = with_text(response, header::SET_COOKIE, cookies::header(name, &value, is_https));
    }
    guard::with_safety_headers(match (answer.allow, answer.status) {
        (Some(allowed), _) => with_header(response, "allow", allowed),
        (_, StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE) => {
            with_header(response, "retry-after", "60")
        }
        _ => response,
    })
}

pub(super) fn respond(kind: &'static str, body: Body) -> Response {
    with_header(Response::new(body), "content-type", kind)
}

fn with_text(mut response: Response, name: HeaderName, text: String) -> Response {
    if let Ok(value) = text.try_into() {
        response.headers_mut().append(name, value);
    }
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
