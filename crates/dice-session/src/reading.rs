//! Opening a saved game, wherever its bytes were kept.

use dice_core::{Entropy, Record, RecordError, Rulebook, Table, words};

/// Why some bytes are no game to go on with.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    /// They are no sound record.
    #[error(transparent)]
    Record(#[from] RecordError),
    /// There are more than any record has.
    #[error("this is no saved game: it is over {} MiB", Record::LIMIT >> 20)]
    TooLarge,
    /// They hold a game that this program doesn't have.
    #[error("this is a game of {}, which this release doesn't have", words::quote(.0))]
    UnknownGame(String),
}

/// A saved game, which must be one of `games`, after its last whole move. The flag says whether a
/// later move was written only in part, and so left out.
///
/// # Errors
/// If the bytes are no sound record of one of those games.
pub fn read_game(
    bytes: &[u8],
    games: &[Rulebook],
    entropy: Entropy,
) -> Result<(Table, bool), ReadError> {
    if bytes.len() > Record::LIMIT {
        return Err(ReadError::TooLarge);
    }
    let (record, torn) = Record::read(bytes)?;
    let rulebook = record.rulebook_among(games);
    let rulebook = rulebook.ok_or_else(|| ReadError::UnknownGame(record.game().to_owned()))?;
    Ok((rulebook.resume_with(entropy, record)?, torn))
}

/// What to tell a player of a file whose last move was left out.
pub fn torn_warning(file: &str) -> String {
    format!("{file} was cut short, so the game stands at its last whole move.")
}
