//! The folder in which games are saved without asking.

use std::cmp::Reverse;
use std::fs::{self, DirEntry};
use std::path::{Path, PathBuf};

use dice_core::{Rulebook, Table};
use rayon::prelude::*;

use crate::error::{StoreError, at};
use crate::naming::{self, EXTENSION, FINISHED, UNFINISHED};
use crate::{Cache, Save, SavedGame, platform};

/// The folder that holds a user's games. Nothing is created until something is saved.
#[derive(Clone, Debug)]
pub struct Store(PathBuf);

impl Store {
    /// The store in this folder.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self(folder.into())
    }

    /// The folder.
    pub fn folder(&self) -> &Path {
        &self.0
    }

    /// Where solvers keep their results.
    pub fn cache(&self) -> Cache {
        Cache::new(self.0.join("cache"))
    }

    /// Starts a file for a game, named after it and the time.
    ///
    /// # Errors
    /// If the folder or the file can't be written.
    pub fn create(&self, table: &Table) -> Result<Save, StoreError> {
        let folder = self.0.join(UNFINISHED);
        at(&folder, || Ok(platform::create_private_folder(&folder)?))?;
        Save::create_near(&folder.join(table.record().file_name()), table)
    }

    /// Where the game with this file name is now: its file moves when the game ends.
    pub fn find(&self, file_name: &str) -> Option<PathBuf> {
        let file_name = Path::new(file_name).file_name()?;
        let places = [UNFINISHED, FINISHED].map(|folder| self.0.join(folder).join(file_name));
        places.into_iter().find(|path| path.exists())
    }

    /// Whether there may be a game to resume. It costs the same however many there are.
    pub fn has_unfinished(&self) -> bool {
        self.files(UNFINISHED).next().is_some()
    }

    /// The games that aren't over, last played first, each read only when it is asked for. A file
    /// that can't be used comes as an error in its place.
    pub fn unfinished(
        &self,
        games: &[Rulebook],
    ) -> impl Iterator<Item = Result<SavedGame, StoreError>> {
        let read = self.latest_first(UNFINISHED).map(|path| SavedGame::read(&path, games));
        read.filter(|read| match read {
            // The program was stopped between the last move and the move of the file.
            Ok(game) if game.table.turn().is_none() => {
                naming::sort(&game.path, &game.table);
                false
            }
            _ => true,
        })
    }

    /// The finished game that was played last, of those that can be read.
    pub fn latest_finished(&self, games: &[Rulebook]) -> Option<SavedGame> {
        self.latest_first(FINISHED).find_map(|path| SavedGame::read(&path, games).ok())
    }

    fn latest_first(&self, folder: &str) -> impl Iterator<Item = PathBuf> + use<> {
        let dated =
            |entry: DirEntry| (entry.metadata().and_then(|m| m.modified()).ok(), entry.path());
        let mut files: Vec<_> = self.files(folder).map(|entry| Reverse(dated(entry))).collect();
        files.sort();
        files.into_iter().map(|Reverse((_, path))| path)
    }

    /// Reads every game, finished or not, on all cores, and keeps what `digest` makes of each.
    pub fn survey<T: Send>(
        &self,
        games: &[Rulebook],
        digest: impl Fn(SavedGame) -> T + Sync,
    ) -> Vec<Result<T, StoreError>> {
        let files = self.files(FINISHED).chain(self.files(UNFINISHED));
        let paths: Vec<_> = files.map(|entry| entry.path()).collect();
        paths.par_iter().map(|path| SavedGame::read(path, games).map(&digest)).collect()
    }

    /// The games' files. An empty one is a game that was stopped before anything happened in it.
    fn files(&self, folder: &str) -> impl Iterator<Item = DirEntry> + use<> {
        fs::read_dir(self.0.join(folder)).into_iter().flatten().flatten().filter(|entry| {
            entry.path().extension().is_some_and(|extension| extension == EXTENSION)
                && entry.metadata().is_ok_and(|metadata| metadata.len() > 0)
        })
    }
}
