//! A table's finished games, and their reviews, which are worked out with the table unlocked.

use std::sync::Arc;
use std::time::UNIX_EPOCH;

use dice_core::{Audience, Level, Review, ReviewError, Table};
use serde::{Deserialize, Serialize};

use super::{Moment, Room};
use crate::house::{House, between};
use crate::{Task, TaskKind};

/// The most earlier games that a table lists. Their files stay in any case.
const MOST_EARLIER: usize = 5000;

/// A finished game, as the table file and the lists of games have it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct PastGame {
    /// The moment at which the table showed its end. No other game of the table has its epoch.
    pub(crate) at: Moment,
    /// The second at which it began, since 1970.
    pub(crate) started: u64,
    pub(crate) title: String,
    pub(crate) verdict: String,
    colours: Vec<usize>,
    save: Option<String>,
}

/// A copy of a finished game, and what the expert makes of it.
#[derive(Debug)]
pub(crate) struct ReviewedGame {
    pub(crate) moment: Moment,
    pub(crate) table: Table,
    pub(crate) colours: Vec<usize>,
    pub(crate) review: Result<Review, ReviewError>,
}

/// Why there is nothing to review.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub(crate) enum NoReview {
    #[error("{}", ReviewError::Unfinished)]
    Unfinished,
    #[error("This table has no such game. Its last page lists those that it has.")]
    Unknown,
    #[error("That game's file is missing or damaged, so it can't be reviewed.")]
    Lost,
}

/// A finished game that is yet to be reviewed.
pub(crate) struct ReviewWork {
    house: Arc<House>,
    game: PastGame,
    /// A copy of it, if it is still on the table.
    table: Option<Table>,
}

impl Room {
    /// The game on the table, if it is over.
    pub(super) fn finished_game(&self) -> Option<PastGame> {
        let play = self.play.as_ref().filter(|_| !self.is_in_play())?;
        Some(PastGame {
            at: self.moment(),
            started: between(UNIX_EPOCH, play.table().record().started()).as_secs(),
            title: play.table().rulebook().title().to_owned(),
            verdict: play.table().verdict(Audience::Everyone).unwrap_or_default(),
            colours: play.colours.clone(),
            save: self.save_name(),
        })
    }

    pub(super) fn keep_for_review(&mut self) {
        self.earlier.extend(self.finished_game());
        self.earlier.drain(..self.earlier.len().saturating_sub(MOST_EARLIER));
    }

    /// The game that a link names, or else the one on the table. There is none until it is over, so
    /// no secret can leave early.
    pub(crate) fn game_to_review(&self, at: Option<Moment>) -> Result<PastGame, NoReview> {
        let Some(at) = at.filter(|at| at.epoch != self.epoch) else {
            return self.finished_game().ok_or(NoReview::Unfinished);
        };
        self.earlier.iter().find(|game| game.at.epoch == at.epoch).cloned().ok_or(NoReview::Unknown)
    }

    pub(crate) fn review_work(&self, game: PastGame) -> ReviewWork {
        let copy = |table: &Table| {
            table.rulebook().resume_with(self.house.shell.entropy(), table.record().clone()).ok()
        };
        let table = self.table().filter(|_| game.at == self.moment()).and_then(copy);
        ReviewWork { house: Arc::clone(&self.house), game, table }
    }
}

impl ReviewWork {
    pub(crate) fn run(self) -> Result<ReviewedGame, NoReview> {
        let Self { house, game: PastGame { at, colours, save, .. }, table } = self;
        let table = table.or_else(|| house.storage.read_game(&save?, &house.rulebooks));
        let table = table.filter(|table| table.turn().is_none()).ok_or(NoReview::Lost)?;
        let (rulebook, seats) = (table.rulebook().clone(), table.players().count());
        let task = Task::new(TaskKind::Review, &rulebook, &house);
        // Apart from the review, so that it doesn't count against the review's time.
        _ = house.work(task, |workshop| rulebook.prepare_level(Level::Expert, seats, workshop));
        Ok(house.work(task, move |workshop| {
            let review = Review::of(&table, Audience::Everyone, workshop);
            ReviewedGame { moment: at, table, colours, review }
        }))
    }
}
