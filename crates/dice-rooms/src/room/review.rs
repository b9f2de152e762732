//! Reviewing a table's finished game, with the table unlocked.

use std::sync::Arc;

use dice_core::{Audience, Level, Review, ReviewError, Table};

use super::{Moment, Room};
use crate::TaskKind;

/// A copy of a finished game, and what the expert makes of it.
#[derive(Debug)]
pub(crate) struct ReviewedGame {
    /// The moment at which the table showed the game's end.
    pub(crate) moment: Moment,
    pub(crate) table: Table,
    pub(crate) review: Result<Review, ReviewError>,
}

impl Room {
    /// The work of reviewing the game. There is none until it is over, so no secret can leave early.
    pub(crate) fn review_work(&self) -> Option<impl FnOnce() -> ReviewedGame + use<>> {
        let table = self.table().filter(|table| table.turn().is_none())?;
        let (rulebook, record) = (table.rulebook().clone(), table.record().clone());
        let (moment, house, task) =
            (self.moment(), Arc::clone(&self.house), self.task(TaskKind::Review));
        Some(move || {
            let table = rulebook.resume_with(house.shell.entropy(), record);
            let table = table.expect("a table's own record is sound");
            // Apart from the review, so that it doesn't count against the review's time.
            let seats = table.players().count();
            _ = house.work(task, |shop| rulebook.prepare_level(Level::Expert, seats, shop));
            house.work(task, move |workshop| {
                let review = Review::of(&table, Audience::Everyone, workshop);
                ReviewedGame { moment, table, review }
            })
        })
    }
}
