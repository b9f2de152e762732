//! The files that keep tables' seats beside their saved games. `docs/file-formats.md` gives the
//! format.

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::OnceLock;
use std::time::Duration;

use dice_session::Tally;
use dice_store::{Store, create_private_folder, private_file};
use serde::{Deserialize, Serialize};

use crate::code::Code;
use crate::operator::warn;

pub(crate) const VERSION: u32 = 2;
const LARGEST_FILE: u64 = 1 << 20;

/// What version 1 lacks has a default.
#[derive(Serialize, Deserialize)]
pub(crate) struct TableFile {
    pub(crate) version: u32,
    /// The number of the server that has the table, counted from 0.
    #[serde(default)]
    pub(crate) server: u32,
    pub(crate) game: String,
    /// Every rule's value, if the table has house rules of its own.
    pub(crate) rules: Option<BTreeMap<String, String>>,
    pub(crate) answers: BTreeMap<String, u32>,
    #[serde(default)]
    pub(crate) tutor: bool,
    pub(crate) epoch: u64,
    pub(crate) host: String,
    pub(crate) seats: Vec<StoredSeat>,
    #[serde(default)]
    pub(crate) queue: Vec<StoredSeat>,
    #[serde(default)]
    pub(crate) tally: Tally,
    pub(crate) save: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum StoredSeat {
    Person {
        name: String,
        device: Option<String>,
        #[serde(default)]
        away: bool,
    },
    Computer {
        level: String,
    },
}

/// Why a table can't be brought back into memory.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub(crate) enum LoadError {
    #[error("This table's game is open in another program. Quit it there, then reload this page.")]
    InUse,
    #[error("Another server on this computer has this table. Open it there, or stop that server.")]
    OtherServer,
    #[error("This table's files can't be read. The server's terminal says why.")]
    Unreadable,
    #[error("This table's file is damaged, or from another release. Start a new table.")]
    Damaged,
}

/// The folder of table files, as one of the servers that may share it uses it. Each server takes
/// the lowest free number by locking a file, and leaves the tables of other locked numbers alone.
#[derive(Debug)]
pub(crate) struct TableFiles {
    store: Store,
    server: OnceLock<(u32, File)>,
}

impl TableFiles {
    pub(crate) fn new(store: Store) -> Self {
        Self { store, server: OnceLock::new() }
    }

    pub(crate) fn path(&self, code: Code) -> PathBuf {
        self.folder().join(format!("{code}.json"))
    }

    fn folder(&self) -> PathBuf {
        self.store.folder().join("tables")
    }

    pub(crate) fn has(&self, code: Code) -> bool {
        self.path(code).is_file()
    }

    /// This server's number, which it takes the first time that the folder can be written.
    pub(crate) fn server_number(&self) -> io::Result<u32> {
        let mut number = 0;
        loop {
            if let Some(&(taken, _)) = self.server.get() {
                return Ok(taken);
            }
            if let Some(lock) = self.lock(number)? {
                self.server.get_or_init(|| (number, lock));
            }
            number += 1;
        }
    }

    /// The lock of a server's number, unless a running server holds it.
    fn lock(&self, number: u32) -> io::Result<Option<File>> {
        let folder = self.store.folder().join("servers");
        create_private_folder(&folder)?;
        let file = private_file().write(true).create(true).open(folder.join(number.to_string()))?;
        // Where the file system has no locks, every server takes itself for the only one.
        Ok((!matches!(file.try_lock(), Err(TryLockError::WouldBlock))).then_some(file))
    }

    /// Reads a table's file, unless another server has the table. While the lock that comes with it
    /// is held, no third server can take the table over.
    pub(crate) fn read(&self, code: Code) -> Result<(TableFile, Option<File>), LoadError> {
        let stored = self.parse(code)?;
        if self.server_number().ok().is_none_or(|own| own == stored.server) {
            return Ok((stored, None));
        }
        let lock = self.lock(stored.server).ok().flatten().ok_or(LoadError::OtherServer)?;
        let latest = Some(self.parse(code)?).filter(|latest| latest.server == stored.server);
        Ok((latest.ok_or(LoadError::OtherServer)?, Some(lock)))
    }

    fn parse(&self, code: Code) -> Result<TableFile, LoadError> {
        let path = self.path(code);
        if fs::metadata(&path).is_ok_and(|file| file.len() > LARGEST_FILE) {
            return Err(LoadError::Damaged);
        }
        let bytes = fs::read(&path).map_err(|error| {
            warn(format_args!("{}: {error}", path.display()));
            LoadError::Unreadable
        })?;
        let stored = serde_json::from_slice::<TableFile>(&bytes).ok();
        stored.filter(|stored| (1..=VERSION).contains(&stored.version)).ok_or(LoadError::Damaged)
    }

    /// Replaces the file in one step, so that a crash leaves the old one or the new.
    pub(crate) fn write(&self, code: Code, stored: &TableFile) -> io::Result<()> {
        create_private_folder(&self.folder())?;
        let (path, bytes) = (self.path(code), serde_json::to_vec_pretty(stored)?);
        let draft = path.with_extension("part");
        private_file().write(true).create(true).truncate(true).open(&draft)?.write_all(&bytes)?;
        fs::rename(draft, path)
    }

    /// Deletes the files of tables where nothing has happened for `age`. Their games stay.
    pub(crate) fn delete_old(&self, age: Duration) {
        let is_old = |path: &PathBuf| {
            let modified = fs::metadata(path).and_then(|file| file.modified());
            modified.is_ok_and(|time| time.elapsed().is_ok_and(|elapsed| elapsed > age))
        };
        let entries = fs::read_dir(self.folder()).into_iter().flatten().flatten();
        for path in entries.map(|entry| entry.path()).filter(is_old) {
            let code = path.file_stem().and_then(|stem| Code::read(stem.to_str()?));
            let Some((stored, _lock)) = code.and_then(|code| self.read(code).ok()) else {
                continue;
            };
            if stored.save.and_then(|file| self.store.find(&file)).is_none_or(|save| is_old(&save))
            {
                drop(fs::remove_file(path));
            }
        }
    }
}
