//! Reviewing a table's finished game, with the table unlocked.

use std::sync::{Arc, PoisonError};
use std::time::{Duration, Instant};

use dice_core::{Audience, Interrupted, Review, ReviewError, Table, Workshop};

use super::{Moment, Room};

/// A copy of a finished game, and what the expert makes of it.
pub(crate) struct ReviewedGame {
    /// The moment at which the table showed the game's end.
    pub(crate) moment: Moment,
    pub(crate) table: Table,
    pub(crate) review: Result<Review, ReviewError>,
}

impl Room {
    /// The work of reviewing the game. There is none until it is over, so no secret can leave early.
    pub(crate) fn review_work(&self) -> Option<impl FnOnce() -> ReviewedGame + Send + use<>> {
        let table = self.table().filter(|table| table.turn().is_none())?;
        let (rulebook, record) = (table.rulebook().clone(), table.record().clone());
        let (moment, preparation) = (self.moment(), self.preparation(true));
        let (config, workshop) = (Arc::clone(&self.config), self.workshop());
        Some(move || {
            preparation();
            let lock = || config.hurried_solving.lock().unwrap_or_else(PoisonError::into_inner);
            let _turn = workshop.is_hurried().then(lock);
            let table = rulebook.resume(record).expect("a table's own record is sound");
            let timed =
                Timed { workshop, started: Instant::now(), limit: config.limits.review_time };
            ReviewedGame { moment, review: Review::of(&table, Audience::Everyone, &timed), table }
        })
    }
}

/// Stops work that takes too long, as a game of a hundred dice each might.
struct Timed {
    workshop: Box<dyn Workshop + Send>,
    started: Instant,
    limit: Duration,
}

impl Workshop for Timed {
    fn progress(&self, _done: f64) -> Result<(), Interrupted> {
        if self.started.elapsed() < self.limit { Ok(()) } else { Err(Interrupted) }
    }

    fn load(&self, name: &str) -> Option<Vec<u8>> {
        self.workshop.load(name)
    }

    fn store(&self, name: &str, bytes: &[u8]) {
        self.workshop.store(name, bytes);
    }

    fn is_hurried(&self) -> bool {
        self.workshop.is_hurried()
    }
}
