//! A table in memory: its lock, its version, and the slow work that is done with it unlocked.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{SystemTime, UNIX_EPOCH};

use super::chore::Chore;
use crate::house::{House, between, lock};
use crate::room::{Denial, Moment, NoReview, ReviewedGame, Room};

/// How many reviews a table keeps in memory.
const KEPT_REVIEWS: usize = 3;

#[derive(Debug)]
pub(crate) struct SharedRoom {
    house: Arc<House>,
    room: Mutex<Room>,
    /// Grows with every change, while the table is locked.
    version: AtomicU64,
    /// The games that were reviewed last, for those who are still reading.
    reviewed: Mutex<Vec<ReviewedGame>>,
    /// When a browser last asked for the table, and when a stream to one was last known to be open.
    visited: Mutex<SystemTime>,
    streamed: Mutex<SystemTime>,
}

impl SharedRoom {
    pub(super) fn new(house: Arc<House>, room: Room) -> Arc<Self> {
        let now = house.now();
        Arc::new(Self {
            house,
            room: Mutex::new(room),
            // Starting from the clock keeps versions growing when a table comes back from storage.
            version: AtomicU64::new(between(UNIX_EPOCH, now).as_micros() as u64),
            reviewed: Mutex::default(),
            visited: Mutex::new(now),
            streamed: Mutex::new(now),
        })
    }

    /// Looks at the table and its version.
    pub(crate) fn read<T>(&self, look: impl FnOnce(&Room, u64) -> T) -> T {
        let room = lock(&self.room);
        look(&room, self.version())
    }

    /// The same, for work that needs the table to itself but changes nothing that a page shows.
    pub(crate) fn consult<T>(&self, work: impl FnOnce(&mut Room, u64) -> T) -> T {
        let mut room = lock(&self.room);
        work(&mut room, self.version())
    }

    /// The table, unless it is busy.
    pub(super) fn glance(&self) -> Option<MutexGuard<'_, Room>> {
        self.room.try_lock().ok()
    }

    pub(super) fn version(&self) -> u64 {
        self.version.load(Ordering::Relaxed)
    }

    /// Changes the table, and tells the shell unless the change is denied.
    pub(crate) fn change(
        self: &Arc<Self>,
        change: impl FnOnce(&mut Room) -> Result<(), Denial>,
    ) -> Result<(), Denial> {
        let mut room = lock(&self.room);
        change(&mut room)?;
        self.version.fetch_add(1, Ordering::Relaxed);
        self.house.shell.changed(room.code(), Chore::of(self, &room));
        Ok(())
    }

    /// Makes a change that no browser asked for, which can't be denied.
    pub(super) fn update(self: &Arc<Self>, update: impl FnOnce(&mut Room)) {
        drop(self.change(|room| {
            update(room);
            Ok(())
        }));
    }

    /// Looks at the review of the game that ended `at`, or else of the one on the table.
    pub(crate) fn review<T>(
        &self,
        at: Option<Moment>,
        look: impl FnOnce(&ReviewedGame) -> T,
    ) -> Result<T, NoReview> {
        let mut kept = lock(&self.reviewed);
        let room = lock(&self.room);
        let game = room.game_to_review(at)?;
        let place = kept.iter().position(|reviewed| reviewed.moment == game.at);
        let found = place.map(|place| kept.remove(place)).ok_or_else(|| room.review_work(game));
        drop(room);
        let reviewed = found.or_else(|work| work.run())?;
        kept.insert(0, reviewed);
        kept.truncate(KEPT_REVIEWS);
        Ok(look(&kept[0]))
    }

    pub(super) fn visit(&self) {
        *lock(&self.visited) = self.house.now();
    }

    pub(crate) fn note_stream(&self) {
        *lock(&self.streamed) = self.house.now();
    }

    /// Whether the table has gone unvisited for long enough to leave memory.
    ///
    /// A stream may lead to a phone that has vanished, so it holds a table only while the computer
    /// has a move to make. A game that is being played out goes on unwatched.
    pub(super) fn is_idle(&self) -> bool {
        let (Some(room), limits) = (self.glance(), &self.house.config.limits) else { return false };
        let holds_game = room.is_in_play() && room.is_saved() && !room.is_playing_out();
        let limit = if holds_game { limits.idle_in_play } else { limits.idle };
        let is_recent = |time| self.house.since(*lock(time)) < limit;
        !(is_recent(&self.visited) || room.next_advance().is_some() && is_recent(&self.streamed))
    }
}
