//! Writing a game's file as it is played.

use std::fs::{self, File, TryLockError};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use dice_core::{Rulebook, Table};

use crate::error::{Fault, StoreError, at};
use crate::saved::check_kind;
use crate::{SavedGame, platform, store};

/// A game's file, locked against other programs for as long as this lives.
#[derive(Debug)]
pub struct Save {
    file: File,
    path: PathBuf,
    /// How much of the record's text the file holds.
    saved: usize,
    /// Where in the file that ends. It differs from `saved` if an editor changed the line endings.
    end: u64,
    /// Whether the file may go on past `end` with part of a line.
    ragged: bool,
}

impl Save {
    /// Starts a file for a game.
    ///
    /// # Errors
    /// If the file can't be written, or holds anything already.
    pub fn create(path: &Path, table: &Table) -> Result<Self, StoreError> {
        let file = at(path, || {
            if path.exists() {
                check_kind(path)?;
            }
            let file = lock(platform::private_file().write(true).create(true).open(path)?)?;
            if file.metadata()?.len() > 0 {
                return Err(Fault::Occupied);
            }
            platform::make_private(&file)?;
            Ok(file)
        })?;
        let mut save = Self { file, path: path.to_owned(), saved: 0, end: 0, ragged: false };
        // Half a header is no game, and would be reported as damaged for ever after.
        save.update(table).inspect_err(|_| drop(fs::remove_file(path)))?;
        Ok(save)
    }

    /// Opens a game, which must be one of `games`, to play on.
    ///
    /// # Errors
    /// If the file is in use, can't be written, or holds no sound record. It is then left as it is.
    pub fn resume(path: &Path, games: &[Rulebook]) -> Result<(Self, SavedGame), StoreError> {
        at(path, || {
            check_kind(path)?;
            let file = lock(File::options().read(true).write(true).open(path)?)?;
            let (game, bytes) = SavedGame::read_open(path, &file, games)?;

            // Writing goes on from the last newline. What follows it is a torn line, to be
            // dropped, or a whole one that lacks only its newline, to be written again.
            let end = bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1);
            let text = game.table.record().as_str();
            let saved = if game.torn || bytes[end..].trim_ascii().is_empty() {
                text.len()
            } else {
                text.trim_end().rfind('\n').map_or(0, |at| at + 1)
            };
            let (path, ragged) = (path.to_owned(), game.torn);
            Ok((Self { file, path, saved, end: end as u64, ragged }, game))
        })
    }

    /// Writes what has happened since the last update. Once a game in a [`Store`](crate::Store) is
    /// over, its file moves in with the finished ones.
    ///
    /// # Errors
    /// If the file can't be written. A later update tries again, and loses nothing if it succeeds.
    pub fn update(&mut self, table: &Table) -> Result<(), StoreError> {
        let written = self.append(table.record().as_str());
        at(&self.path, || Ok(written?))?;
        if table.turn().is_none() {
            self.path = store::shelve(&self.path);
        }
        Ok(())
    }

    fn append(&mut self, text: &str) -> io::Result<()> {
        let fresh = text.as_bytes().get(self.saved..).unwrap_or_default();
        if std::mem::replace(&mut self.ragged, true) {
            self.file.set_len(self.end)?;
        }
        self.file.seek(SeekFrom::Start(self.end))?;
        self.file.write_all(fresh)?;
        (self.saved, self.end, self.ragged) = (text.len(), self.end + fresh.len() as u64, false);
        Ok(())
    }

    /// Waits until the updates have reached the disk, and so would outlast a power cut. They
    /// outlast the program without this.
    ///
    /// # Errors
    /// If the disk reports a fault.
    pub fn sync(&self) -> Result<(), StoreError> {
        at(&self.path, || Ok(self.file.sync_data()?))
    }

    /// Where the file is now.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Deletes a game's file.
    ///
    /// # Errors
    /// If it is in use or can't be deleted.
    pub fn discard(path: &Path) -> Result<(), StoreError> {
        at(path, || {
            check_kind(path)?;
            let _held = lock(File::open(path)?)?;
            Ok(fs::remove_file(path)?)
        })
    }
}

fn lock(file: File) -> Result<File, Fault> {
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(Fault::InUse),
        // Where the file system has no locks, an unlocked save is better than none.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(file),
    }
}
