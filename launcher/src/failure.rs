//! The ways in which the program can end badly, and their exit statuses.

use std::io;
use std::process::ExitCode;

use dice_core::{PlayError, RulesError, SetupError};
use dice_store::StoreError;

use crate::terminal;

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
    /// By a signal, or by Esc during long work.
    #[error("Interrupted.")]
    Interrupted,
}

impl Failure {
    /// Tells the user what they don't know already, and gives the exit status.
    pub(crate) fn report(self) -> ExitCode {
        match self {
            Self::Interrupted => {
                terminal::obey_signal();
                return ExitCode::SUCCESS;
            }
            Self::OutputClosed => {}
            _ => terminal::complain(&format!("error: {self}")),
        }
        if matches!(self, Self::Usage(_)) { 2.into() } else { ExitCode::FAILURE }
    }
}

/// `None` if Esc stopped the work, which only goes back a step.
pub(crate) fn unless_escaped<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(Failure::Interrupted) if !terminal::was_signalled() => Ok(None),
        result => result.map(Some),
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

impl From<dice_core::Interrupted> for Failure {
    fn from(_: dice_core::Interrupted) -> Self {
        Self::Interrupted
    }
}
