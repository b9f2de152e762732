//! Reading a saved game.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use dice_core::{Entropy, Record, Rulebook, Table, words};

use crate::error::{Fault, StoreError, at};

/// A game as its file holds it.
#[derive(Debug)]
#[non_exhaustive]
pub struct SavedGame {
    /// The file.
    pub path: PathBuf,
    /// When it was last written.
    pub modified: SystemTime,
    /// The game after its last whole move.
    pub table: Table,
    /// Whether a last move was written only in part, and so left out.
    pub torn: bool,
}

impl SavedGame {
    /// Reads a game, which must be one of `games`, and leaves its file as it is.
    ///
    /// # Errors
    /// If the file can't be read or holds no sound record.
    pub fn read(path: &Path, games: &[Rulebook]) -> Result<Self, StoreError> {
        at(path, || {
            check_kind(path)?;
            Self::read_open(path, &File::open(path)?, games).map(|(game, _)| game)
        })
    }

    /// What to tell a player if the file was [`torn`](Self::torn).
    pub fn warning(&self) -> Option<String> {
        let file = words::printable(&self.path.to_string_lossy());
        self.torn.then(|| dice_session::torn_warning(&file))
    }

    /// The game, and the bytes that it was read from.
    pub(crate) fn read_open(
        path: &Path,
        file: &File,
        games: &[Rulebook],
    ) -> Result<(Self, Vec<u8>), Fault> {
        let bytes = read_all(file)?;
        let (table, torn) = dice_session::read_game(&bytes, games, Entropy::of_system())?;
        let modified = file.metadata()?.modified()?;
        Ok((Self { path: path.to_owned(), modified, table, torn }, bytes))
    }
}

pub(crate) fn read_all(file: &File) -> Result<Vec<u8>, Fault> {
    let length = file.metadata()?.len();
    if length > Record::LIMIT as u64 {
        return Err(Fault::TooLarge);
    }
    let mut bytes = Vec::with_capacity(length as usize + 1);
    file.take(Record::LIMIT as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Opening a pipe would wait for its other end, so the kind of file is checked first.
pub(crate) fn check_kind(path: &Path) -> Result<(), Fault> {
    if fs::metadata(path)?.is_file() { Ok(()) } else { Err(Fault::NotAFile) }
}
