//! `dice replay`. It shows what a spectator saw, and so keeps every secret that the game kept.

use std::path::Path;

use dice_core::RecordError;
use dice_store::SavedGame;

use super::resume::warn_if_torn;
use crate::app::App;
use crate::failure::{Failure, Result};
use crate::ui::Occasion;

pub(crate) fn run(app: &App, file: &Path) -> Result<()> {
    let game = SavedGame::read(file, app.games.all())?;
    let unsound = |error: RecordError| Failure::Usage(format!("{}, {error}", file.display()));
    let mut replay = game.table.rulebook().replay(game.table.record().clone()).map_err(unsound)?;

    let mut ui = app.ui()?;
    warn_if_torn(&game, ui.as_mut());
    ui.begin(replay.table(), Occasion::Replay)?;
    loop {
        ui.show_news(replay.table())?;
        if !ui.await_next(replay.table())? {
            return Ok(());
        } else if !replay.advance().map_err(unsound)? {
            return ui
                .end(replay.table(), "The game is unfinished: that was its last move so far.");
        }
    }
}
