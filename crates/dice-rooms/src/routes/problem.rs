//! Refusals that fill a page of their own.

use dice_core::ReviewError;
use http::StatusCode;

use super::response::Response;
use crate::code::Code;
use crate::pages;
use crate::registry::RegistryError;
use crate::room::{Denial, NoReview};
use crate::{Base, LoadError};

#[derive(Debug, thiserror::Error)]
pub(super) enum Problem {
    #[error("There is no such page. The games are on the home page.")]
    NoSuchPage,
    #[error("This page can't be asked for in that way. Start from the home page.")]
    WrongMethod(&'static str),
    #[error("A table's code is {} letters. Check it, or ask your host for the link.", Code::SHORT)]
    NotACode,
    #[error(
        "A seat is kept in a cookie, and your browser sent none. Allow cookies, then try again."
    )]
    NoCookie,
    #[error("That form's \"{0}\" is missing or can't be read. Reload the page, and try again.")]
    BadField(&'static str),
    #[error("This game takes too long to review here. The host can run \"dice review\" on it.")]
    ReviewTooLong,
    #[error(transparent)]
    Review(ReviewError),
    #[error(transparent)]
    NoReview(#[from] NoReview),
    #[error(transparent)]
    Registry(#[from] RegistryError),
}

impl Problem {
    pub(super) fn into_response(self, base: &Base) -> Response {
        let allow = if let Self::WrongMethod(allowed) = self { Some(allowed) } else { None };
        Response { allow, ..Response::page(self.status(), pages::problem(base, &self.to_string())) }
    }

    pub(super) fn status(&self) -> StatusCode {
        match self {
            Self::NoSuchPage | Self::NotACode => StatusCode::NOT_FOUND,
            Self::WrongMethod(_) => StatusCode::METHOD_NOT_ALLOWED,
            Self::NoCookie => StatusCode::FORBIDDEN,
            Self::BadField(_) => StatusCode::BAD_REQUEST,
            Self::NoReview(NoReview::Unfinished) => StatusCode::CONFLICT,
            Self::NoReview(_) => StatusCode::NOT_FOUND,
            Self::Review(_) | Self::ReviewTooLong => StatusCode::UNPROCESSABLE_ENTITY,
            Self::Registry(error) => match error {
                RegistryError::Unknown(_) => StatusCode::NOT_FOUND,
                RegistryError::TooManyGuesses | RegistryError::OverShare(_) => {
                    StatusCode::TOO_MANY_REQUESTS
                }
                RegistryError::Full(_) => StatusCode::SERVICE_UNAVAILABLE,
                RegistryError::Load(LoadError::InUse | LoadError::OtherServer) => {
                    StatusCode::CONFLICT
                }
                RegistryError::Load(_) => StatusCode::INTERNAL_SERVER_ERROR,
                RegistryError::Denied(denial) => status_of(denial),
            },
        }
    }
}

pub(super) fn status_of(denial: &Denial) -> StatusCode {
    match denial {
        Denial::Tutor { .. } => StatusCode::OK,
        Denial::NoSpace => StatusCode::INSUFFICIENT_STORAGE,
        Denial::Stale
        | Denial::Repeated
        | Denial::LateHint
        | Denial::Answered
        | Denial::UnderWay
        | Denial::RulesInUse
        | Denial::StillPlaying
        | Denial::SomeoneLeft
        | Denial::NoGame
        | Denial::Full(_) => StatusCode::CONFLICT,
        Denial::NotHost | Denial::NotYourSeat | Denial::NotYourMove | Denial::NotAbandoned(_) => {
            StatusCode::FORBIDDEN
        }
        _ => StatusCode::UNPROCESSABLE_ENTITY,
    }
}
