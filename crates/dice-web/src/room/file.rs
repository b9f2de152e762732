//! The file that keeps a table's seats beside its saved game. `docs/browser-table.md` gives the
//! format.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use dice_core::{Player, Seat};
use dice_store::{Fault, Store, create_private_folder, private_file};
use serde::{Deserialize, Serialize};

use super::play::Play;
use super::seating::{Occupant, Seating};
use super::{Room, Warning};
use crate::code::Code;
use crate::config::{Config, warn};
use crate::device::Device;

const VERSION: u32 = 1;
const LARGEST_FILE: u64 = 64 << 10;

#[derive(Serialize, Deserialize)]
struct TableFile {
    version: u32,
    game: String,
    answers: BTreeMap<String, u32>,
    epoch: u64,
    host: String,
    seats: Vec<StoredSeat>,
    save: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum StoredSeat {
    Person { name: String, device: String },
    Computer { level: String },
}

/// Why a table can't be brought back into memory.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub(crate) enum LoadError {
    #[error("This table's game is open in another program. Quit it there, then reload this page.")]
    InUse,
    #[error("This table's files can't be read. The server's terminal says why.")]
    Unreadable,
    #[error("This table's file is damaged, or from another release. Start a new table.")]
    Damaged,
}

/// The folder of table files.
pub(crate) struct TableFiles(PathBuf);

impl TableFiles {
    pub(crate) fn of(store: &Store) -> Self {
        Self(store.folder().join("tables"))
    }

    fn path(&self, code: Code) -> PathBuf {
        self.0.join(format!("{code}.json"))
    }

    pub(crate) fn has(&self, code: Code) -> bool {
        self.path(code).is_file()
    }

    fn read(&self, code: Code) -> Result<TableFile, LoadError> {
        let path = self.path(code);
        if fs::metadata(&path).is_ok_and(|file| file.len() > LARGEST_FILE) {
            return Err(LoadError::Damaged);
        }
        let bytes = fs::read(&path).map_err(|error| {
            warn(format_args!("{}: {error}", path.display()));
            LoadError::Unreadable
        })?;
        let stored = serde_json::from_slice::<TableFile>(&bytes).ok();
        stored.filter(|stored| stored.version == VERSION).ok_or(LoadError::Damaged)
    }

    /// Replaces the file in one step, so that a crash leaves the old one or the new.
    fn write(&self, code: Code, stored: &TableFile) -> io::Result<()> {
        create_private_folder(&self.0)?;
        let (path, bytes) = (self.path(code), serde_json::to_vec_pretty(stored)?);
        let draft = path.with_extension("part");
        private_file().write(true).create(true).truncate(true).open(&draft)?.write_all(&bytes)?;
        fs::rename(draft, path)
    }

    /// Deletes the table files of tables where nothing has happened for `age`. Their games stay.
    pub(crate) fn delete_old(&self, store: &Store, age: Duration) {
        let is_old = |path: &PathBuf| {
            let modified = fs::metadata(path).and_then(|file| file.modified());
            modified.is_ok_and(|time| time.elapsed().is_ok_and(|elapsed| elapsed > age))
        };
        let paths = fs::read_dir(&self.0).into_iter().flatten().flatten().map(|entry| entry.path());
        for path in paths.filter(is_old) {
            let code = path.file_stem().and_then(|stem| Code::read(stem.to_str()?));
            let Some(stored) = code.and_then(|code| self.read(code).ok()) else { continue };
            if stored.save.and_then(|file| store.find(&file)).is_none_or(|save| is_old(&save)) {
                drop(fs::remove_file(path));
            }
        }
    }
}

impl TableFile {
    fn seating(&self) -> Option<Seating> {
        let occupant = |occupant: &StoredSeat| match occupant {
            StoredSeat::Person { name, device } => {
                Some(Occupant::Person(Player::human(name).ok()?, Device::from_secret(device)?))
            }
            StoredSeat::Computer { level } => level.parse().ok().map(Occupant::Computer),
        };
        let seats = self.seats.iter().map(occupant).collect::<Option<_>>()?;
        let seating = Seating { host: Device::from_secret(&self.host)?, seats };
        seating.players().is_ok().then_some(seating)
    }
}

impl Room {
    /// Writes the table file. If that fails the table plays on, and says so.
    pub(super) fn write_file(&mut self) {
        let occupant = |occupant: &Occupant| match occupant {
            Occupant::Person(player, device) => {
                StoredSeat::Person { name: player.name().to_owned(), device: device.secret() }
            }
            Occupant::Computer(level) => StoredSeat::Computer { level: level.to_string() },
        };
        let stored = TableFile {
            version: VERSION,
            game: self.rulebook.info().id.to_owned(),
            answers: self.answers.clone(),
            epoch: self.epoch,
            host: self.seating.host.secret(),
            seats: self.seating.seats.iter().map(occupant).collect(),
            save: self.play.as_ref().and_then(|play| play.file.clone()),
        };
        let files = TableFiles::of(&self.config.store);
        let written = files.write(self.code, &stored);
        if let (Err(error), None) = (&written, &self.warning) {
            warn(format_args!("{}: {error}", files.path(self.code).display()));
        }
        self.warning = written.err().map(|_| Warning::Unsaved);
    }

    pub(crate) fn load(config: Arc<Config>, code: Code) -> Result<Self, LoadError> {
        let stored = TableFiles::of(&config.store).read(code)?;
        let seating = stored.seating().ok_or(LoadError::Damaged)?;
        let rulebook = config.game(&stored.game).ok_or(LoadError::Damaged)?.rulebook.clone();
        let TableFile { answers, epoch, save, .. } = stored;
        let mut room =
            Self { config, code, rulebook, answers, seating, epoch, play: None, warning: None };
        if let Some(file) = save {
            room.play = room.resume(&file)?;
            room.warning = room.play.is_none().then_some(Warning::GameLost);
        }
        Ok(room)
    }

    /// The game in this file, or `None` if it is gone for good.
    fn resume(&mut self, file: &str) -> Result<Option<Play>, LoadError> {
        let Some(path) = self.config.store.find(file) else { return Ok(None) };
        let play = match Play::resume(&path, &self.rulebook, &self.seating) {
            Ok(play) => play,
            Err(error) if matches!(error.fault, Fault::InUse) => return Err(LoadError::InUse),
            Err(error) => {
                warn(&error);
                let may_pass = matches!(error.fault, Fault::Io(_));
                return if may_pass { Err(LoadError::Unreadable) } else { Ok(None) };
            }
        };
        // The record has the last word on who is a computer: it is written first.
        let players = play.table.players();
        for seat in Seat::all(players.count()) {
            if let Some(level) = players.level(seat) {
                self.seating.vacate(seat, level);
            }
        }
        Ok(Some(play).filter(|play| play.table.players().count() == self.seating.seats.len()))
    }
}
