//! What a table does in its own time.

use std::sync::{Arc, Weak};
use std::time::{Duration, SystemTime};

use super::SharedRoom;
use crate::house::House;
use crate::room::{Denial, Preparation, Room};

/// What a shell is to do for a table: [prepare](Self::prepare), [wait](Self::wait) and
/// [advance](Self::advance), in that order. It doesn't keep the table in memory.
#[derive(Clone, Debug)]
pub struct Chore {
    shared: Weak<SharedRoom>,
    version: u64,
    preparation: Option<Preparation>,
    pause: Option<(SystemTime, Duration)>,
    house: Arc<House>,
}

impl Chore {
    pub(super) fn of(shared: &Arc<SharedRoom>, room: &Room) -> Option<Self> {
        // The expert is built even while a person is on turn, so that it is ready by its own.
        let (preparation, pause) = (room.preparation(false), room.next_advance());
        (preparation.is_some() || pause.is_some()).then(|| Self {
            shared: Arc::downgrade(shared),
            version: shared.version(),
            preparation,
            pause,
            house: Arc::clone(room.house()),
        })
    }

    /// Whether there is anything to [prepare](Self::prepare).
    pub fn needs_preparation(&self) -> bool {
        self.preparation.is_some()
    }

    /// Builds the table's computer players, with the table unlocked. It may take seconds.
    pub fn prepare(&self) {
        self.preparation.iter().for_each(Preparation::run);
    }

    /// How long from now the computer is to move, if it is to.
    pub fn wait(&self) -> Option<Duration> {
        self.pause.map(|(from, pause)| pause.saturating_sub(self.house.since(from)))
    }

    /// Makes the computer's move, unless the table has changed since the chore was given.
    pub fn advance(&self) {
        let Some(shared) = self.shared.upgrade() else { return };
        drop(shared.change(|room| {
            (shared.version() == self.version).then(|| room.advance()).ok_or(Denial::Stale)
        }));
    }
}
