//! Writing a table to its file, and reading it back.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, UNIX_EPOCH};

use dice_session::{Saved, Session};

use super::play::Play;
use super::requests::Request;
use super::seating::Seating;
use super::{Room, Warning};
use crate::house::{House, between};
use crate::table_file::{Current, StoredRequest, VERSION, Version};
use crate::{Code, LoadError, TableFile};

/// What the table file says of the game on the table. The rest is in the game's own file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct GameNote {
    save: Option<String>,
    is_in_play: bool,
    is_playing_out: bool,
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

    /// Follows every change, while the table is still locked: nobody is shown what isn't stored.
    /// The game has saved itself; this writes the table file if that is behind.
    pub(super) fn save(&mut self) {
        if let Some(play) = &mut self.play {
            self.seating.evening.follow(play.table());
            play.session.take_notices().iter().for_each(|notice| self.house.shell.warn(notice));
        }
        let note = self.game_note();
        if self.written.as_ref() == Some(&note) {
            return;
        }
        let written = self.house.storage.write_table(self.code, &self.to_file(&note));
        if let (Err(error), false) = (&written, self.has_failed_to_write) {
            self.house.shell.warn(error);
        }
        self.has_failed_to_write = written.is_err();
        self.written = written.ok().map(|()| note);
    }

    /// The name of the file of the game on the table.
    pub(super) fn save_name(&self) -> Option<String> {
        let name = self.play.as_ref()?.session.file().and_then(Path::file_name)?;
        Some(name.to_string_lossy().into_owned())
    }

    fn game_note(&self) -> GameNote {
        let (is_in_play, is_playing_out) = (self.is_in_play(), self.is_playing_out());
        GameNote { save: self.save_name(), is_in_play, is_playing_out }
    }

    fn to_file(&self, note: &GameNote) -> TableFile {
        let stored = |&Request { number, by, seat, since, is_refused }| {
            let since = between(UNIX_EPOCH, since).as_secs();
            StoredRequest { number, by, seat, since, refused: is_refused }
        };
        TableFile(Version::Current(Current {
            version: VERSION,
            epoch: self.epoch,
            host: self.seating.host,
            new_host: self.is_host_new,
            evening: self.seating.evening.store(&self.house.rulebooks),
            devices: self.seating.devices.clone().into_iter().collect(),
            queue: self.seating.queue.clone(),
            requests: self.open_requests().map(stored).collect(),
            save: note.save.clone(),
            playing_out: note.is_playing_out,
            earlier: self.earlier.clone(),
        }))
    }

    pub(crate) fn load(house: Arc<House>, code: Code) -> Result<Self, LoadError> {
        let stored = house.storage.take_table(code)?;
        let resumed = stored.save().map(|file| house.storage.resume_game(file, &house.rulebooks));
        let (session, changed) = resumed.transpose()?.flatten().unzip();
        let mut room = Self::from_file(house, code, stored, session).ok_or(LoadError::Damaged)?;
        // A turn goes on lasting while every phone is asleep and the table is out of memory.
        if let Some((play, changed)) = room.play.as_mut().zip(changed) {
            play.turn_began = changed;
        }
        Ok(room)
    }

    /// The table in a file, with the `game` that the file names. `None` if it makes no sense.
    pub(super) fn from_file(
        house: Arc<House>,
        code: Code,
        stored: TableFile,
        game: Option<Session>,
    ) -> Option<Self> {
        let (stored, lost_own_rules) = match Some(stored).filter(TableFile::is_known)?.0 {
            Version::Current(stored) => (stored, false),
            Version::Before3(stored) => stored.upgraded(game.as_ref(), &house.rulebooks)?,
        };
        let restored = stored.evening.restore(&house.rulebooks)?;
        let mut seating = Seating::new(restored.evening, stored.host);
        seating.devices = stored.devices.into_iter().collect();
        let request = |StoredRequest { number, by, seat, since, refused }| {
            let since = UNIX_EPOCH.checked_add(Duration::from_secs(since))?;
            Some(Request { number, by, seat, since, is_refused: refused })
        };
        let mut room = Self {
            epoch: stored.epoch,
            is_host_new: stored.new_host,
            requests: stored.requests.into_iter().filter_map(request).collect(),
            earlier: stored.earlier,
            warning: (lost_own_rules || restored.lost_rules).then_some(Warning::RulesLost),
            ..Self::new(house, code, seating)
        };
        match game.filter(|game| room.seating.evening.is_latest(game.table())) {
            Some(game) => {
                let mut game = game.with_tutor(room.seating.evening.tutor);
                _ = game.play_out(stored.playing_out);
                room.seating.queue = stored.queue;
                room.lay(game);
                room.is_host_new |= room.seating.host != stored.host;
            }
            None if stored.save.is_some() => room.warning = Some(Warning::GameLost),
            None => {}
        }
        room.written = Some(GameNote { save: stored.save, ..room.game_note() });
        Some(room)
    }
}
