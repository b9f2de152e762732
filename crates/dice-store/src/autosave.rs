//! A session's file on disk.

use std::path::Path;
use std::time::{Duration, Instant};

use dice_core::{Rulebook, Table, words};
use dice_session::{GameFile, SaveError, Session};

use crate::{Fault, Save, SavedGame, Store, StoreError};

/// How much play a power cut may cost. A sync takes milliseconds, too long for every move.
const SYNC_EVERY: Duration = Duration::from_secs(30);

/// A [`GameFile`] on disk, locked against other writers for as long as this lives.
#[derive(Debug)]
pub struct Autosave {
    place: Place,
    synced_at: Instant,
    notices: Vec<String>,
}

#[derive(Debug)]
enum Place {
    /// The file is yet to be made in this store.
    Store(Store),
    File(Save),
}

impl Autosave {
    /// A file that a store makes and names with the first update.
    pub fn in_store(store: &Store) -> Self {
        Self::new(Place::Store(store.clone()))
    }

    /// A new file at `path`. If that can't be written yet, saving catches up later.
    ///
    /// # Errors
    /// If the path belongs to something else.
    pub fn at(path: &Path, table: &Table) -> Result<Self, StoreError> {
        match Save::create(path, table) {
            Err(error) if error.is_taken() => Err(error),
            made => Ok(Self::new(Place::File(made.unwrap_or_else(|_| Save::unopened(path))))),
        }
    }

    /// Goes on with a saved game, which must be one of `games`.
    ///
    /// # Errors
    /// If the file is in use, can't be read, or holds no sound record.
    pub fn resume(path: &Path, games: &[Rulebook]) -> Result<Session, StoreError> {
        let (file, table) = Self::reopen(path, games)?;
        Ok(Session::new(table).saved_in(Box::new(file)))
    }

    /// The file and the table from which [`resume`](Self::resume) makes a session.
    ///
    /// # Errors
    /// As that has.
    pub fn reopen(path: &Path, games: &[Rulebook]) -> Result<(Self, Table), StoreError> {
        let (save, game) = match Save::resume(path, games) {
            // A file that can't be written may still be read.
            Err(error) if matches!(error.fault, Fault::Io(_)) => {
                (Save::unopened(path), SavedGame::read(path, games)?)
            }
            resumed => resumed?,
        };
        let file = Self { notices: Vec::from_iter(game.warning()), ..Self::new(Place::File(save)) };
        Ok((file, game.table))
    }

    fn new(place: Place) -> Self {
        Self { place, synced_at: Instant::now(), notices: Vec::new() }
    }

    fn write(&mut self, table: &Table) -> Result<(), StoreError> {
        let save = match &mut self.place {
            Place::Store(store) => store.create(table)?,
            Place::File(save) => match save.update(table) {
                // The file has come to hold something else, which is left alone.
                Err(error) if error.is_taken() => {
                    let save = Save::create_near(&error.path, table)?;
                    let [old, new] = [&error.path, save.path()]
                        .map(|path| words::printable(&path.to_string_lossy()));
                    let notice =
                        format!("Another program has taken {old}, so the game goes on in {new}.");
                    self.notices.push(notice);
                    save
                }
                updated => return updated,
            },
        };
        self.place = Place::File(save);
        Ok(())
    }

    fn save(&self) -> Option<&Save> {
        if let Place::File(save) = &self.place { Some(save) } else { None }
    }
}

impl GameFile for Autosave {
    fn update(&mut self, table: &Table, must_last: bool) -> Result<(), SaveError> {
        self.write(table)?;
        if must_last || self.synced_at.elapsed() >= SYNC_EVERY {
            self.synced_at = Instant::now();
            self.save().map_or(Ok(()), Save::sync)?;
        }
        Ok(())
    }

    fn path(&self) -> Option<&Path> {
        self.save().map(Save::path)
    }

    fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }
}
