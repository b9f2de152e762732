//! The engine's copy of the page's storage.
//!
//! | Name | Holds |
//! |---|---|
//! | `games/NAME.dice` | A saved game |
//! | `tables/CODE.json` | A table |
//! | `cache/NAME` | A solver's result, which the page may drop |
//! | `cookies.json` | See `cookies` |
//! | `practice-1.json` | Which mistakes have been practised |

use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::SystemTime;

use dice_core::{Record, Rulebook, Table};
use dice_rooms::{Code, LoadError, Storage, TableFile};
use dice_session::{GameFile, SaveError, Session};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Message, Page};

pub(crate) const GAMES: &str = "games/";
const TABLES: &str = "tables/";

/// Clones share the files. No write fails here: if the browser refuses one, the script says so.
#[derive(Clone)]
pub(crate) struct Files {
    page: Arc<dyn Page>,
    all: Arc<Mutex<BTreeMap<String, Arc<[u8]>>>>,
}

impl Files {
    pub(crate) fn new(page: Arc<dyn Page>) -> Self {
        Self { page, all: Arc::default() }
    }

    fn all(&self) -> MutexGuard<'_, BTreeMap<String, Arc<[u8]>>> {
        self.all.lock().expect("a panic ends the worker")
    }

    /// Takes the page's word for what a file holds, if anything.
    pub(crate) fn follow(&self, name: &str, bytes: Option<&[u8]>) {
        match bytes {
            Some(bytes) => self.all().insert(name.to_owned(), bytes.into()),
            None => self.all().remove(name),
        };
    }

    pub(crate) fn read(&self, name: &str) -> Option<Arc<[u8]>> {
        self.all().get(name).cloned()
    }

    pub(crate) fn write(&self, name: &str, bytes: &[u8]) {
        if self.read(name).as_deref() != Some(bytes) {
            self.follow(name, Some(bytes));
            self.page.tell(Message::Wrote(name), bytes);
        }
    }

    pub(crate) fn read_json<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        serde_json::from_slice(&self.read(name)?).ok()
    }

    pub(crate) fn write_json(&self, name: &str, value: &impl Serialize) {
        self.write(name, &serde_json::to_vec(value).expect("every key is text"));
    }

    /// The files in a folder, by their names within it.
    pub(crate) fn list(&self, folder: &str) -> Vec<(String, Arc<[u8]>)> {
        let within = |(name, bytes): (&String, &Arc<[u8]>)| {
            Some((name.strip_prefix(folder)?.to_owned(), Arc::clone(bytes)))
        };
        self.all().range(folder.to_owned()..).map_while(within).collect()
    }

    /// A name that no game has yet.
    pub(crate) fn name_for(&self, record: &Record) -> String {
        let usual = record.file_name();
        let stem = usual.trim_end_matches(".dice");
        let mut names =
            [usual.clone()].into_iter().chain((2..).map(|n| format!("{stem}-{n}.dice")));
        let is_free = |name: &String| self.read(&format!("{GAMES}{name}")).is_none();
        names.find(is_free).expect("there are fewer games than numbers")
    }

    /// Whether a table is read from this file: its own, or its game's.
    pub(crate) fn is_of_table(&self, name: &str, code: Code) -> bool {
        name == table_name(code) || name.strip_prefix(GAMES).is_some_and(|it| self.is_on(it, code))
    }

    /// The table that has this game on it.
    pub(crate) fn table_of(&self, game: &str) -> Option<Code> {
        let tables = self.list(TABLES).into_iter();
        let mut codes = tables.filter_map(|(name, _)| Code::read(name.strip_suffix(".json")?));
        codes.find(|&code| self.is_on(game, code))
    }

    fn is_on(&self, game: &str, code: Code) -> bool {
        self.read_table(code).is_ok_and(|table| table.save() == Some(game))
    }
}

fn table_name(code: Code) -> String {
    format!("{TABLES}{code}.json")
}

impl Storage for Files {
    fn has_table(&self, code: Code) -> bool {
        self.read(&table_name(code)).is_some()
    }

    fn read_table(&self, code: Code) -> Result<TableFile, LoadError> {
        self.read_json(&table_name(code)).ok_or(LoadError::Damaged)
    }

    fn write_table(&self, code: Code, file: &TableFile) -> Result<(), SaveError> {
        self.write_json(&table_name(code), file);
        Ok(())
    }

    fn new_game(&self) -> Box<dyn GameFile> {
        Box::new(Saved { files: self.clone(), name: None })
    }

    fn resume_game(
        &self,
        file: &str,
        games: &[Rulebook],
    ) -> Result<Option<(Session, SystemTime)>, LoadError> {
        let saved = Box::new(Saved { files: self.clone(), name: Some(file.to_owned()) });
        let session = self.read_game(file, games).map(|table| Session::new(table).saved_in(saved));
        Ok(session.map(|session| (session, self.page.now())))
    }

    fn read_game(&self, file: &str, games: &[Rulebook]) -> Option<Table> {
        let bytes = self.read(&format!("{GAMES}{file}"))?;
        dice_session::read_game(&bytes, games, self.page.entropy()).ok().map(|(table, _)| table)
    }
}

/// A game's file, which is named with its first update.
struct Saved {
    files: Files,
    name: Option<String>,
}

impl GameFile for Saved {
    fn update(&mut self, table: &Table, _must_last: bool) -> Result<(), SaveError> {
        let name = self.name.get_or_insert_with(|| self.files.name_for(table.record()));
        self.files.write(&format!("{GAMES}{name}"), table.record().as_str().as_bytes());
        Ok(())
    }

    fn path(&self) -> Option<&Path> {
        self.name.as_deref().map(Path::new)
    }
}

impl fmt::Debug for Saved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Saved").field(&self.name).finish()
    }
}
