//! Writing a game's file as it is played.

use std::fs::{self, File};
use std::io::{Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use dice_core::{Record, Rulebook, Table};

use crate::error::{Fault, StoreError, at};
use crate::saved::{check_kind, read_all};
use crate::{SavedGame, naming, platform};

/// A game's file, locked against other writers for as long as this lives.
#[derive(Debug)]
pub struct Save {
    /// `None` while the file can't be opened.
    file: Option<File>,
    path: PathBuf,
    /// How much of the record's text the file holds, and its first line, which may change.
    saved: usize,
    first_line: String,
    /// How the file was left, by which another program's change is told.
    stamp: Option<(u64, SystemTime)>,
}

impl Save {
    /// Starts a file for a game.
    ///
    /// # Errors
    /// If the file can't be written, or holds anything already.
    pub fn create(path: &Path, table: &Table) -> Result<Self, StoreError> {
        let file = at(path, || {
            let file = open_or_create(path)?;
            if file.metadata()?.len() > 0 {
                return Err(Fault::Occupied);
            }
            platform::make_private(&file)?;
            Ok(file)
        })?;
        let mut save = Self::holding(file, path, "");
        // Half a header is no game, and would be reported as damaged for ever after.
        save.update(table).inspect_err(|_| drop(fs::remove_file(path)))?;
        Ok(save)
    }

    /// Starts a file at `path`, or if that is taken, at the same with a number after it.
    ///
    /// # Errors
    /// If the file can't be written.
    pub(crate) fn create_near(path: &Path, table: &Table) -> Result<Self, StoreError> {
        let mut tries = naming::numbered(path).map(|path| Self::create(&path, table));
        let is_free =
            |made: &Result<_, StoreError>| !made.as_ref().is_err_and(StoreError::is_taken);
        tries.find(is_free).expect("a folder holds fewer files than there are numbers")
    }

    /// Opens a game, which must be one of `games`, to play on.
    ///
    /// # Errors
    /// If the file is in use, can't be written, or holds no sound record. It is then left as it is.
    pub fn resume(path: &Path, games: &[Rulebook]) -> Result<(Self, SavedGame), StoreError> {
        at(path, || {
            check_kind(path)?;
            let file = platform::open_locked(File::options().read(true).write(true), path)?;
            let (game, bytes) = SavedGame::read_open(path, &file, games)?;
            // A file with a torn line, or an editor's line endings, is written afresh.
            let text = game.table.record().as_str();
            Ok((Self::holding(file, path, if bytes == text.as_bytes() { text } else { "" }), game))
        })
    }

    /// A game's file that can't be opened for writing now. Each update tries again.
    pub fn unopened(path: &Path) -> Self {
        Self { file: None, path: path.to_owned(), saved: 0, first_line: String::new(), stamp: None }
    }

    fn holding(file: File, path: &Path, text: &str) -> Self {
        let (first_line, stamp) = (first_line(text).to_owned(), stamp(path));
        Self { file: Some(file), path: path.to_owned(), saved: text.len(), first_line, stamp }
    }

    /// Brings the file up to date, even if it was deleted, or replaced by an older copy. Once a
    /// game in a [`Store`](crate::Store) is over, its file moves in with the finished ones.
    ///
    /// # Errors
    /// If the file can't be written, or holds another game by now. A later update tries again, and
    /// loses nothing if it succeeds.
    pub fn update(&mut self, table: &Table) -> Result<(), StoreError> {
        let (path, text) = (self.path.clone(), table.record().as_str());
        at(&path, || {
            // A copy that keeps the file's time shows only when a write doesn't reach it.
            let is_untouched = self.file.is_some() && stamp(&path) == self.stamp;
            if !(is_untouched && self.write(text)?) {
                self.reopen(text)?;
                self.write(text)?;
            }
            Ok(())
        })?;
        self.path = naming::sort(&path, table);
        Ok(())
    }

    /// Writes what the file lacks. False if that didn't reach the file that is at the path.
    fn write(&mut self, text: &str) -> Result<bool, Fault> {
        let Some(file) = &mut self.file else { return Ok(false) };
        let from = if first_line(text) == self.first_line { self.saved.min(text.len()) } else { 0 };
        self.stamp = None;
        file.seek(SeekFrom::Start(from as u64))?;
        file.write_all(&text.as_bytes()[from..])?;
        if from == 0 {
            file.set_len(text.len() as u64)?;
        }
        (self.saved, self.first_line) = (text.len(), first_line(text).to_owned());
        self.stamp = stamp(&self.path);
        Ok(self.stamp.is_some_and(|(length, _)| length == text.len() as u64))
    }

    /// Takes up the file that is at the path now, unless writing `text` over it would lose anything.
    fn reopen(&mut self, text: &str) -> Result<(), Fault> {
        self.file = None;
        self.path.parent().map_or(Ok(()), platform::create_private_folder)?;
        let file = open_or_create(&self.path)?;
        let bytes = read_all(&file)?;
        // The first lines are left out, as the version on them may have risen since.
        let moves = |text: &'_ str| text[first_line(text).len()..].to_owned();
        let is_earlier =
            |(record, _): (Record, _)| moves(text).starts_with(&moves(record.as_str()));
        if !(text.as_bytes().starts_with(&bytes) || Record::read(&bytes).is_ok_and(is_earlier)) {
            return Err(Fault::Occupied);
        }
        platform::make_private(&file)?;
        (self.file, self.saved) = (Some(file), 0);
        Ok(())
    }

    /// Waits until the updates have reached the disk, and so would outlast a power cut. They
    /// outlast the program without this.
    ///
    /// # Errors
    /// If the disk reports a fault.
    pub fn sync(&self) -> Result<(), StoreError> {
        at(&self.path, || Ok(self.file.as_ref().map_or(Ok(()), File::sync_data)?))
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
            let _held = platform::open_locked(File::options().read(true), path)?;
            Ok(fs::remove_file(path)?)
        })
    }
}

fn open_or_create(path: &Path) -> Result<File, Fault> {
    if path.exists() {
        check_kind(path)?;
    }
    platform::open_locked(platform::private_file().read(true).write(true).create(true), path)
}

fn first_line(text: &str) -> &str {
    text.lines().next().unwrap_or_default()
}

/// A file's length, and when it was last written.
fn stamp(path: &Path) -> Option<(u64, SystemTime)> {
    let metadata = fs::metadata(path).ok()?;
    Some((metadata.len(), metadata.modified().ok()?))
}
