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
use super::seating::{Chair, Seating};
use super::{Room, Trouble};
use crate::code::Code;
use crate::device::Device;
use crate::house::{House, tell_operator};

const VERSION: u32 = 1;
const LARGEST_FILE: u64 = 64 << 10;

#[derive(Serialize, Deserialize)]
struct Sidecar {
    version: u32,
    game: String,
    answers: BTreeMap<String, u32>,
    epoch: u64,
    host: String,
    seats: Vec<Occupant>,
    save: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Occupant {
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

/// The folder of sidecars.
pub(crate) struct Shelf(PathBuf);

impl Shelf {
    pub(crate) fn of(store: &Store) -> Self {
        Self(store.folder().join("tables"))
    }

    fn path(&self, code: Code) -> PathBuf {
        self.0.join(format!("{code}.json"))
    }

    pub(crate) fn has(&self, code: Code) -> bool {
        self.path(code).is_file()
    }

    fn read(&self, code: Code) -> Result<Sidecar, LoadError> {
        let path = self.path(code);
        if fs::metadata(&path).is_ok_and(|file| file.len() > LARGEST_FILE) {
            return Err(LoadError::Damaged);
        }
        let bytes = fs::read(&path).map_err(|error| {
            tell_operator(format_args!("{}: {error}", path.display()));
            LoadError::Unreadable
        })?;
        let sidecar = serde_json::from_slice::<Sidecar>(&bytes).ok();
        sidecar.filter(|sidecar| sidecar.version == VERSION).ok_or(LoadError::Damaged)
    }

    /// Replaces the file in one step, so that a crash leaves the old one or the new.
    fn write(&self, code: Code, sidecar: &Sidecar) -> io::Result<()> {
        create_private_folder(&self.0)?;
        let (path, bytes) = (self.path(code), serde_json::to_vec_pretty(sidecar)?);
        let draft = path.with_extension("part");
        private_file().write(true).create(true).truncate(true).open(&draft)?.write_all(&bytes)?;
        fs::rename(draft, path)
    }

    /// Deletes the sidecars of tables where nothing has happened for `age`. Their games stay.
    pub(crate) fn clear_out(&self, store: &Store, age: Duration) {
        let is_old = |path: &PathBuf| {
            let modified = fs::metadata(path).and_then(|file| file.modified());
            modified.is_ok_and(|time| time.elapsed().is_ok_and(|elapsed| elapsed > age))
        };
        let paths = fs::read_dir(&self.0).into_iter().flatten().flatten().map(|entry| entry.path());
        for path in paths.filter(is_old) {
            let code = path.file_stem().and_then(|stem| Code::read(stem.to_str()?));
            let Some(sidecar) = code.and_then(|code| self.read(code).ok()) else { continue };
            if sidecar.save.and_then(|file| store.find(&file)).is_none_or(|save| is_old(&save)) {
                drop(fs::remove_file(path));
            }
        }
    }
}

impl Sidecar {
    fn seating(&self) -> Option<Seating> {
        let chair = |occupant: &Occupant| match occupant {
            Occupant::Person { name, device } => {
                Some(Chair::Person(Player::human(name).ok()?, Device::from_secret(device)?))
            }
            Occupant::Computer { level } => level.parse().ok().map(Chair::Computer),
        };
        let chairs = self.seats.iter().map(chair).collect::<Option<_>>()?;
        let seating = Seating { host: Device::from_secret(&self.host)?, chairs };
        seating.players().is_ok().then_some(seating)
    }
}

impl Room {
    /// Writes the sidecar. If that fails the table plays on, and says so.
    pub(super) fn shelve(&mut self) {
        let occupant = |chair: &Chair| match chair {
            Chair::Person(player, device) => {
                Occupant::Person { name: player.name().to_owned(), device: device.secret() }
            }
            Chair::Computer(level) => Occupant::Computer { level: level.to_string() },
        };
        let sidecar = Sidecar {
            version: VERSION,
            game: self.rulebook.info().id.to_owned(),
            answers: self.answers.clone(),
            epoch: self.epoch,
            host: self.seating.host.secret(),
            seats: self.seating.chairs.iter().map(occupant).collect(),
            save: self.play.as_ref().and_then(|play| play.file.clone()),
        };
        let shelf = Shelf::of(&self.house.store);
        let written = shelf.write(self.code, &sidecar);
        if let (Err(error), None) = (&written, &self.trouble) {
            tell_operator(format_args!("{}: {error}", shelf.path(self.code).display()));
        }
        self.trouble = written.err().map(|_| Trouble::Unsaved);
    }

    pub(crate) fn load(house: Arc<House>, code: Code) -> Result<Self, LoadError> {
        let sidecar = Shelf::of(&house.store).read(code)?;
        let seating = sidecar.seating().ok_or(LoadError::Damaged)?;
        let rulebook = house.offer(&sidecar.game).ok_or(LoadError::Damaged)?.rulebook.clone();
        let Sidecar { answers, epoch, save, .. } = sidecar;
        let mut room =
            Self { house, code, rulebook, answers, seating, epoch, play: None, trouble: None };
        if let Some(file) = save {
            room.play = room.resume(&file)?;
            room.trouble = room.play.is_none().then_some(Trouble::GameLost);
        }
        Ok(room)
    }

    /// The game in this file, or `None` if it is gone for good.
    fn resume(&mut self, file: &str) -> Result<Option<Play>, LoadError> {
        let Some(path) = self.house.store.find(file) else { return Ok(None) };
        let play = match Play::resume(&path, &self.rulebook, &self.seating) {
            Ok(play) => play,
            Err(error) if matches!(error.fault, Fault::InUse) => return Err(LoadError::InUse),
            Err(error) => {
                tell_operator(&error);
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
        Ok(Some(play).filter(|play| play.table.players().count() == self.seating.chairs.len()))
    }
}
