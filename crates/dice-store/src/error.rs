//! What can go wrong with a file.

use std::io;
use std::path::{Path, PathBuf};

use dice_core::words::digits;
use dice_core::{RecordError, words};
use dice_session::ReadError;

/// A file, and what is wrong with it.
#[derive(Debug, thiserror::Error)]
#[error("{}{} {fault}", words::printable(&path.to_string_lossy()), if matches!(fault, Fault::Record(_)) { "," } else { ":" })]
#[non_exhaustive]
pub struct StoreError {
    /// The file.
    pub path: PathBuf,
    /// What is wrong.
    pub fault: Fault,
}

impl StoreError {
    /// Whether the path belongs to something else, so that trying again won't help.
    pub fn is_taken(&self) -> bool {
        matches!(self.fault, Fault::Occupied | Fault::InUse | Fault::NotAFile | Fault::TooLarge)
    }
}

/// What is wrong with a file.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// It can't be read or written.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// What it holds is no sound record.
    #[error(transparent)]
    Record(#[from] RecordError),
    /// It is a folder, a pipe or a device.
    #[error("this is not an ordinary file")]
    NotAFile,
    /// It is larger than any record.
    #[error("{}", ReadError::TooLarge)]
    TooLarge,
    /// It holds a game that this program doesn't have.
    #[error("{}", ReadError::UnknownGame(.0.clone()))]
    UnknownGame(String),
    /// A newer release wrote it.
    #[error("a newer release wrote this file; upgrade, or delete it")]
    Newer,
    /// It was damaged, and has been moved out of the way of a new one.
    #[error("this file is damaged, and has been renamed to end in .damaged")]
    SetAside,
    /// The evening that it was to hold has too many people.
    #[error("a tally is kept for at most {} people; start a new evening with fewer", digits(*.0))]
    Crowded(u32),
    /// Another program is writing it.
    #[error(
        "another program is playing this game; quit it in its terminal, or close its pages in the \
         browser and try again in 15 seconds"
    )]
    InUse,
    /// It was to be created, but holds something already.
    #[error("this file holds something already; resume it, or choose another name")]
    Occupied,
}

impl From<ReadError> for Fault {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::Record(error) => Self::Record(error),
            ReadError::TooLarge => Self::TooLarge,
            ReadError::UnknownGame(game) => Self::UnknownGame(game),
        }
    }
}

/// Runs `work`, and names `path` in its error.
pub(crate) fn at<T>(path: &Path, work: impl FnOnce() -> Result<T, Fault>) -> Result<T, StoreError> {
    work().map_err(|fault| StoreError { path: path.to_owned(), fault })
}
