//! Writing a table to its file, and reading it back.

use std::path::Path;
use std::sync::Arc;

use dice_core::Player;
use dice_session::Saved;

use super::play::Play;
use super::seating::{Occupant, Seating};
use super::{Room, Warning};
use crate::LoadError;
use crate::code::Code;
use crate::device::Device;
use crate::house::House;
use crate::table_file::{StoredSeat, TableFile, VERSION};

impl From<&Occupant> for StoredSeat {
    fn from(Occupant { player, device, is_away }: &Occupant) -> Self {
        let (name, device) = (player.name().to_owned(), device.map(Device::secret));
        match player.level() {
            Some(level) => Self::Computer { level: level.to_string() },
            None => Self::Person { name, device, away: *is_away },
        }
    }
}

fn occupant(stored: &StoredSeat) -> Option<Occupant> {
    match stored {
        StoredSeat::Person { name, device, away } => Some(Occupant {
            player: Player::human(name).ok()?,
            device: device.as_deref().and_then(Device::from_secret),
            is_away: *away,
        }),
        StoredSeat::Computer { level } => level.parse().ok().map(Occupant::computer),
    }
}

pub(super) fn seating(stored: &TableFile) -> Option<Seating> {
    let all = |seats: &[StoredSeat]| seats.iter().map(occupant).collect::<Option<_>>();
    let host = Device::from_secret(&stored.host).filter(|_| stored.is_known())?;
    let seating = Seating { host, seats: all(&stored.seats)?, queue: all(&stored.queue)? };
    seating.players().is_ok().then_some(seating)
}

impl Room {
    /// Whether the files hold all that has happened.
    pub(crate) fn is_saved(&self) -> bool {
        let is_behind = |play: &Play| matches!(play.session.saved(), Saved::Behind(_));
        self.written.is_some() && !self.play.as_ref().is_some_and(is_behind)
    }

    /// Tries again to write whatever couldn't be written.
    pub(crate) fn catch_up(&mut self) {
        if let Some(play) = &mut self.play {
            play.session.save();
        }
        self.save();
    }

    /// Follows every change, while the table is still locked: nobody is shown what isn't on disk.
    /// The game has saved itself; this writes the table file if that is behind.
    pub(super) fn save(&mut self) {
        let notices = self.play.iter_mut().flat_map(|play| play.session.take_notices());
        notices.for_each(|notice| self.house.shell.warn(&notice));
        let path = self.play.as_ref().and_then(|play| play.session.file());
        let save = path.and_then(Path::file_name).map(|name| name.to_string_lossy().into_owned());
        if self.written.as_ref() == Some(&save) {
            return;
        }
        let written = self.house.storage.write_table(self.code, &self.to_file(save.clone()));
        if let (Err(error), false) = (&written, self.has_failed_to_write) {
            self.house.shell.warn(error);
        }
        self.has_failed_to_write = written.is_err();
        self.written = written.ok().map(|()| save);
    }

    fn to_file(&self, save: Option<String>) -> TableFile {
        let rules = || self.rulebook.keys().into_iter().map(|key| (key.key, key.value)).collect();
        TableFile {
            version: VERSION,
            game: self.rulebook.name().to_owned(),
            rules: (!self.house.rulebooks.contains(&self.rulebook)).then(rules),
            answers: self.answers.clone(),
            tutor: self.has_tutor,
            epoch: self.epoch,
            host: self.seating.host.secret(),
            seats: self.seating.seats.iter().map(StoredSeat::from).collect(),
            queue: self.seating.queue.iter().map(StoredSeat::from).collect(),
            tally: self.tally.clone(),
            save,
        }
    }

    pub(crate) fn load(house: Arc<House>, code: Code) -> Result<Self, LoadError> {
        let stored = house.storage.take_table(code)?;
        let seating = seating(&stored).ok_or(LoadError::Damaged)?;
        let offered = house.game(&stored.game).ok_or(LoadError::Damaged)?.rulebook.clone();
        let own = offered.amended(&Vec::from_iter(stored.rules.into_iter().flatten()));
        let mut room = Self {
            answers: stored.answers,
            has_tutor: stored.tutor,
            tally: stored.tally,
            epoch: stored.epoch,
            warning: own.is_err().then_some(Warning::RulesLost),
            ..Self::new(house, code, own.unwrap_or(offered), seating)
        };
        if let Some(file) = &stored.save {
            room.play = room.resume(file)?;
            if room.play.is_none() {
                room.warning = Some(Warning::GameLost);
            }
        }
        room.written = Some(stored.save);
        Ok(room)
    }

    /// The game in this file, or `None` if it is gone for good.
    fn resume(&mut self, file: &str) -> Result<Option<Play>, LoadError> {
        let games = std::slice::from_ref(&self.rulebook);
        let Some((session, changed)) = self.house.storage.resume_game(file, games)? else {
            return Ok(None);
        };
        let session = session.with_tutor(self.has_tutor);
        if session.table().players().count() != self.seating.seats.len() {
            return Ok(None);
        }
        self.seating.follow(session.table());
        let mut play = Play::new(session, &self.seating, self.house.now());
        // A turn goes on lasting while every phone is asleep and the table is out of memory.
        play.turn_began = changed;
        Ok(Some(play))
    }
}
