//! Reviewing a table's finished game, with the table unlocked.

use dice_core::{Audience, Review, ReviewError, Table};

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
        let (moment, preparation, shop) = (self.moment(), self.preparation(true), self.workshop());
        Some(move || {
            preparation();
            let table = rulebook.resume(record).expect("a table's own record is sound");
            let review =
                shop.in_turn(|| Review::of(&table, Audience::Everyone, &shop.for_review()));
            ReviewedGame { moment, table, review }
        })
    }
}
