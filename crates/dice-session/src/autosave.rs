//! Keeps a game's file up to date. Trouble with it is told once, and never stops the game.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use dice_core::{Table, words};
use dice_store::{Save, Store, StoreError};

/// How much play a power cut may cost. A sync takes milliseconds, too long for every move.
const SYNC_EVERY: Duration = Duration::from_secs(30);

/// Where a new game is to be saved.
#[derive(Clone, Debug)]
pub enum Saving {
    /// Nowhere.
    Off,
    /// In a store, under a name of the store's choosing.
    Store(Store),
    /// In this file, which must not hold anything yet.
    File(PathBuf),
}

/// Whether a game is saved.
#[derive(Clone, Copy, Debug)]
pub enum Saved<'a> {
    /// It isn't meant to be.
    Off,
    /// This file holds every move.
    At(&'a Path),
    /// The latest moves aren't in any file, for this reason.
    Behind(&'a StoreError),
}

#[derive(Debug)]
pub(crate) struct Autosave {
    /// Where the file is to be made, while there is none.
    saving: Saving,
    save: Option<Save>,
    trouble: Option<StoreError>,
    synced_at: Instant,
    pub(crate) notices: Vec<String>,
}

impl Autosave {
    /// Starts saving a new game. A file that belongs to something else is an error.
    pub(crate) fn start(saving: Saving, table: &Table) -> Result<Self, StoreError> {
        let mut autosave = Self::new(saving, None);
        match autosave.write(table) {
            Err(error) if error.is_taken() => return Err(error),
            written => autosave.note(written),
        }
        Ok(autosave)
    }

    /// Goes on with a game's file, or with the reason why that can't be written.
    pub(crate) fn resume(path: &Path, save: Result<Save, StoreError>) -> Self {
        let mut autosave = Self::new(Saving::Off, Some(Save::unopened(path)));
        let opened = save.map(|save| autosave.save = Some(save));
        autosave.note(opened);
        autosave
    }

    fn new(saving: Saving, save: Option<Save>) -> Self {
        let (synced_at, notices) = (Instant::now(), Vec::new());
        Self { saving, save, trouble: None, synced_at, notices }
    }

    /// Writes whatever the file lacks, and syncs if that is asked for or due.
    pub(crate) fn update(&mut self, table: &Table, must_sync: bool) {
        let mut written = self.write(table).or_else(|error| self.move_aside(error, table));
        if must_sync || self.synced_at.elapsed() >= SYNC_EVERY {
            written = written.and_then(|()| self.save.as_ref().map_or(Ok(()), Save::sync));
            self.synced_at = Instant::now();
        }
        self.note(written);
    }

    fn write(&mut self, table: &Table) -> Result<(), StoreError> {
        match (&mut self.save, &self.saving) {
            (Some(save), _) => save.update(table)?,
            (None, Saving::Off) => {}
            (None, Saving::Store(store)) => self.save = Some(store.create(table)?),
            (None, Saving::File(path)) => self.save = Some(Save::create(path, table)?),
        }
        Ok(())
    }

    /// If the game's file has come to hold something else, leaves that alone and starts another.
    fn move_aside(&mut self, error: StoreError, table: &Table) -> Result<(), StoreError> {
        if !error.is_taken() {
            return Err(error);
        }
        let save = self.save.insert(Save::create_near(&error.path, table)?);
        let [old, new] =
            [&error.path, save.path()].map(|it| words::printable(&it.to_string_lossy()));
        self.notices
            .push(format!("Another program has taken {old}, so the game goes on in {new}."));
        Ok(())
    }

    fn note(&mut self, written: Result<(), StoreError>) {
        self.notices.extend(match (&self.trouble, &written) {
            (None, Err(error)) => {
                Some(format!("Play goes on, but the game can't be saved. {error}"))
            }
            (Some(_), Ok(())) => Some("Saving has caught up.".into()),
            _ => None,
        });
        self.trouble = written.err();
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        self.save.as_ref().map(Save::path)
    }

    pub(crate) fn saved(&self) -> Saved<'_> {
        let unharmed = || self.path().map_or(Saved::Off, Saved::At);
        self.trouble.as_ref().map_or_else(unharmed, Saved::Behind)
    }
}
