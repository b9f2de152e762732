//! `dice review`, and the review at the end of a game and in the history.

use std::path::Path;

use dice_core::{Audience, Review, ReviewError, Table};
use dice_store::SavedGame;

use super::replay;
use crate::app::App;
use crate::draw::ReviewSheet;
use crate::failure::{Failure, Result};
use crate::terminal;
use crate::ui::{Ui, lone_person};

pub(crate) fn run(app: &App, file: Option<&Path>) -> Result<()> {
    let SavedGame { table, .. } = match file {
        Some(file) => SavedGame::read(file, &app.offered().games)?,
        None => app.store.latest_finished(&app.offered().games).ok_or_else(|| {
            Failure::Usage("There is no finished game to review. Play one, or name a file.".into())
        })?,
    };
    let review = review(app, &table)?;
    if app.options.json {
        return terminal::print(&[review.to_json().to_string()]);
    }
    let (mut ui, sheet) =
        (app.ui()?, ReviewSheet { review: &review, table: &table, look: app.look });
    if ui.is_attended() {
        return replay::step_through(app, ui.as_mut(), &table, Some(sheet));
    }
    terminal::print(&[sheet.overview(false).concat(), sheet.decisions()].concat())
}

/// Shows the review of a game. One that has none is replayed, under the reason.
pub(crate) fn show(app: &App, ui: &mut dyn Ui, table: &Table) -> Result<()> {
    let review = match review(app, table) {
        Err(Failure::Usage(reason)) => ui.notice(&reason).map(|()| None)?,
        review => Some(review?),
    };
    let sheet = review.as_ref().map(|review| ReviewSheet { review, table, look: app.look });
    replay::step_through(app, ui, table, sheet)
}

fn review(app: &App, table: &Table) -> Result<Review> {
    let reader = lone_person(table).map_or(Audience::Everyone, Audience::Only);
    Review::of(table, reader, &app.progress("Reviewing")).map_err(|error| match error {
        ReviewError::Interrupted(_) => Failure::Interrupted,
        _ => Failure::Usage(error.to_string()),
    })
}
