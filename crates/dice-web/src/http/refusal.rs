//! Why a request doesn't reach the rooms.

use hyper::StatusCode;

#[derive(Debug, thiserror::Error)]
pub(super) enum Refusal {
    #[error(
        "This server doesn't answer to that name. Use an address that it printed at its start."
    )]
    WrongHost,
    #[error("That came from another site, so it was ignored. Use the table's own page.")]
    WrongOrigin,
    #[error("That form is over {0} bytes. Go back, and shorten what you typed.")]
    FormTooLarge(usize),
    #[error("That form didn't arrive whole and in time. Go back, and send it again.")]
    FormCutShort,
    #[error("The server has too many connections. Close some of its pages, or try again shortly.")]
    Busy,
}

impl Refusal {
    pub(super) fn status(&self) -> StatusCode {
        match self {
            Self::WrongHost | Self::WrongOrigin => StatusCode::FORBIDDEN,
            Self::FormTooLarge(_) => StatusCode::PAYLOAD_TOO_LARGE,
            Self::FormCutShort => StatusCode::REQUEST_TIMEOUT,
            Self::Busy => StatusCode::SERVICE_UNAVAILABLE,
        }
    }
}
