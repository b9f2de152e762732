//! How much the data folder holds, so that visitors can't fill the disk.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use dice_core::Table;
use dice_session::{GameFile, SaveError};

/// Files take room in whole blocks of this size.
const BLOCK: u64 = 4096;

/// The size of a folder: measured now and then, and counted up as the server writes to it.
#[derive(Debug)]
pub(crate) struct Space {
    folder: PathBuf,
    most: u64,
    used: AtomicU64,
}

impl Space {
    pub(crate) fn new(folder: &Path, most: u64) -> Self {
        Self { folder: folder.to_owned(), most, used: size_of(folder).into() }
    }

    /// The last tenth is for the games that are under way.
    pub(crate) fn is_low(&self) -> bool {
        self.used.load(Relaxed) >= self.most / 10 * 9
    }

    /// The last hundredth is for the writes that are under way.
    pub(crate) fn is_full(&self) -> bool {
        self.used.load(Relaxed) >= self.most / 100 * 99
    }

    /// Notes that a file has grown from one length to another.
    pub(crate) fn count(&self, before: u64, after: u64) {
        self.used.fetch_add(in_blocks(after).saturating_sub(in_blocks(before)), Relaxed);
    }

    /// Finds out whether files have been moved away, if that matters.
    pub(crate) fn look_for_room(&self) {
        if self.is_low() {
            let counted = self.used.load(Relaxed);
            self.used.fetch_sub(counted.saturating_sub(size_of(&self.folder)), Relaxed);
        }
    }
}

fn in_blocks(length: u64) -> u64 {
    length.next_multiple_of(BLOCK)
}

fn size_of(folder: &Path) -> u64 {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let size = |entry: fs::DirEntry| match entry.metadata() {
        Ok(found) if found.is_dir() => size_of(&entry.path()),
        found => found.map_or(0, |file| in_blocks(file.len())),
    };
    entries.map(size).sum()
}

/// A game's file whose growth is counted.
#[derive(Debug)]
pub(crate) struct Counted<F> {
    pub(crate) file: F,
    pub(crate) length: u64,
    pub(crate) space: Arc<Space>,
}

impl<F: GameFile> GameFile for Counted<F> {
    fn update(&mut self, table: &Table, must_last: bool) -> Result<(), SaveError> {
        let length = table.record().as_str().len() as u64;
        self.space.count(std::mem::replace(&mut self.length, length), length);
        self.file.update(table, must_last)
    }

    fn path(&self) -> Option<&Path> {
        self.file.path()
    }

    fn take_notices(&mut self) -> Vec<String> {
        self.file.take_notices()
    }
}
