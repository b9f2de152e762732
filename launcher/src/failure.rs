//! The ways in which the program can end badly, and their exit statuses.

use std::io;

use dice_core::{PlayError, RulesError, SetupError};
use dice_store::StoreError;

pub(crate) type Result<T, E = Failure> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    /// Bad usage, or a bad rules or save file.
    #[error("{0}")]
    Usage(String),
    #[error("{0}")]
    Failed(String),
    #[error("The input ended before the game did.")]
    InputEnded,
    #[error("The output was closed.")]
    OutputClosed,
    #[error("Interrupted.")]
    Interrupted,
}

impl Failure {
    /// The exit status after Ctrl-C or another signal.
    pub(crate) const INTERRUPTED: u8 = 130;

    /// Whether the user knows of it without being told.
    pub(crate) fn is_silent(&self) -> bool {
        matches!(self, Self::OutputClosed | Self::Interrupted)
    }

    pub(crate) fn exit_status(&self) -> u8 {
        match self {
            Self::Usage(_) => 2,
            Self::Interrupted => Self::INTERRUPTED,
            Self::Failed(_) | Self::InputEnded | Self::OutputClosed => 1,
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::OutputClosed,
            io::ErrorKind::Interrupted => Self::Interrupted,
            io::ErrorKind::UnexpectedEof => Self::InputEnded,
            _ => Self::Failed(format!("Input or output failed: {error}")),
        }
    }
}

impl From<PlayError> for Failure {
    fn from(error: PlayError) -> Self {
        match error {
            PlayError::Interrupted(_) => Self::Interrupted,
            _ => Self::Failed(error.to_string()),
        }
    }
}

impl From<SetupError> for Failure {
    fn from(error: SetupError) -> Self {
        match error {
            SetupError::OutOfRolls => Self::Failed(error.to_string()),
            _ => Self::Usage(error.to_string()),
        }
    }
}

impl From<RulesError> for Failure {
    fn from(error: RulesError) -> Self {
        Self::Usage(error.to_string())
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        Self::Usage(error.to_string())
    }
}
