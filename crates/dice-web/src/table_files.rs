//! The files that keep tables' seats beside their saved games. `docs/file-formats.md` gives the
//! format.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, SystemTime};

use dice_core::{Rulebook, Table};
use dice_rooms::{Code, LoadError, Storage, TableFile};
use dice_session::{GameFile, SaveError, Session};
use dice_store::{
    Autosave, Fault, SavedGame, Store, create_private_folder, private_file, replace_private,
};
use serde::{Deserialize, Serialize};

use crate::operator::warn;
use crate::space::{Counted, Space};

const LARGEST_FILE: u64 = 16 << 20;

#[derive(Serialize, Deserialize)]
struct OnDisk<T = TableFile> {
    #[serde(flatten)]
    table: T,
    /// The number of the server that has the table, counted from 0.
    #[serde(default)]
    server: u32,
}

/// The folder of table files, as one of the servers that may share it uses it. Each server takes
/// the lowest free number by locking a file, and leaves the tables of other locked numbers alone.
#[derive(Debug)]
pub(crate) struct TableFiles {
    store: Store,
    pub(crate) space: Arc<Space>,
    server: OnceLock<(u32, File)>,
}

impl TableFiles {
    pub(crate) fn new(store: Store, most_bytes: u64) -> Self {
        let space = Arc::new(Space::new(store.folder(), most_bytes));
        Self { store, space, server: OnceLock::new() }
    }

    fn path(&self, code: Code) -> PathBuf {
        self.folder().join(format!("{code}.json"))
    }

    fn folder(&self) -> PathBuf {
        self.store.folder().join("tables")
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
    fn read(&self, code: Code) -> Result<(TableFile, Option<File>), LoadError> {
        let stored = self.parse(code)?;
        if self.server_number().ok().is_none_or(|own| own == stored.server) {
            return Ok((stored.table, None));
        }
        let lock = self.lock(stored.server).ok().flatten().ok_or(LoadError::OtherServer)?;
        let latest = Some(self.parse(code)?).filter(|latest| latest.server == stored.server);
        Ok((latest.ok_or(LoadError::OtherServer)?.table, Some(lock)))
    }

    fn parse(&self, code: Code) -> Result<OnDisk, LoadError> {
        let path = self.path(code);
        if fs::metadata(&path).is_ok_and(|file| file.len() > LARGEST_FILE) {
            return Err(LoadError::Damaged);
        }
        let bytes = fs::read(&path).map_err(|error| {
            warn(format_args!("{}: {error}", path.display()));
            LoadError::Unreadable
        })?;
        let stored = serde_json::from_slice::<OnDisk>(&bytes).ok();
        stored.filter(|stored| stored.table.is_known()).ok_or(LoadError::Damaged)
    }

    fn write(&self, code: Code, table: &TableFile) -> io::Result<()> {
        let stored = OnDisk { table, server: self.server_number()? };
        let (path, bytes) = (self.path(code), serde_json::to_vec_pretty(&stored)?);
        self.space.count(path.metadata().map_or(0, |file| file.len()), bytes.len() as u64);
        replace_private(&path, &bytes)
    }

    fn counted(&self, file: Autosave, length: u64) -> Box<dyn GameFile> {
        Box::new(Counted { file, length, space: Arc::clone(&self.space) })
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
            if stored.save().and_then(|file| self.store.find(file)).is_none_or(|save| is_old(&save))
            {
                drop(fs::remove_file(path));
            }
        }
    }
}

impl Storage for TableFiles {
    fn has_table(&self, code: Code) -> bool {
        self.path(code).is_file()
    }

    fn read_table(&self, code: Code) -> Result<TableFile, LoadError> {
        self.read(code).map(|(table, _)| table)
    }

    fn take_table(&self, code: Code) -> Result<TableFile, LoadError> {
        let (table, takeover) = self.read(code)?;
        if takeover.is_some() {
            self.write_table(code, &table).unwrap_or_else(warn);
        }
        Ok(table)
    }

    fn write_table(&self, code: Code, table: &TableFile) -> Result<(), SaveError> {
        let explain = |error| format!("{}: {error}", self.path(code).display()).into();
        self.write(code, table).map_err(explain)
    }

    fn has_space(&self) -> bool {
        !self.space.is_low()
    }

    fn is_full(&self) -> bool {
        self.space.is_full()
    }

    fn new_game(&self) -> Box<dyn GameFile> {
        self.counted(Autosave::in_store(&self.store), 0)
    }

    fn resume_game(
        &self,
        file: &str,
        games: &[Rulebook],
    ) -> Result<Option<(Session, SystemTime)>, LoadError> {
        let Some(path) = self.store.find(file) else { return Ok(None) };
        let changed = path.metadata().and_then(|file| file.modified());
        match Autosave::reopen(&path, games) {
            Ok((file, table)) => {
                let file = self.counted(file, table.record().as_str().len() as u64);
                let changed = changed.unwrap_or_else(|_| SystemTime::now());
                Ok(Some((Session::new(table).saved_in(file), changed)))
            }
            Err(error) if matches!(error.fault, Fault::InUse) => Err(LoadError::InUse),
            Err(error) => {
                warn(&error);
                let may_pass = matches!(error.fault, Fault::Io(_));
                if may_pass { Err(LoadError::Unreadable) } else { Ok(None) }
            }
        }
    }

    fn read_game(&self, file: &str, games: &[Rulebook]) -> Option<Table> {
        SavedGame::read(&self.store.find(file)?, games).ok().map(|game| game.table)
    }
}
