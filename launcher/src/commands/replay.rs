//! `dice replay`. It shows what a spectator saw, and so keeps every secret that the game kept.

use std::path::Path;

use dice_core::{Audience, RecordError};
use dice_store::SavedGame;

use crate::app::App;
use crate::draw::Board;
use crate::failure::{Failure, Result};
use crate::ui::{Occasion, Step};

pub(crate) fn run(app: &App, file: &Path) -> Result<()> {
    let game = SavedGame::read(file, app.games.all())?;
    let unsound = |error: RecordError| Failure::Usage(format!("{}, {error}", file.display()));
    let mut replay = game.table.rulebook().replay(game.table.record().clone()).map_err(unsound)?;

    let mut ui = app.ui()?;
    game.warning().inspect(|warning| ui.warn(warning));
    if !ui.is_attended() {
        let mut play = ui.begin(replay.table(), Occasion::Replay)?;
        play.show_news(replay.table())?;
        while replay.advance().map_err(unsound)? {
            play.show_news(replay.table())?;
        }
        let unfinished = "The game is unfinished: that was its last move so far.";
        return play.end(replay.table(), replay.table().turn().map_or("", |_| unfinished));
    }
    loop {
        let (table, viewer) = (replay.table(), Audience::Everyone);
        let public = table.news().iter().filter(|report| report.to == viewer);
        let recent = &public.map(|report| report.line.clone()).collect::<Vec<_>>();
        let board = Board { table, viewer, recent, picking: None };
        if ui.step(&|room| board.rows(app.look, room))? != Some(Step::Next)
            || !replay.advance().map_err(unsound)?
        {
            return Ok(());
        }
    }
}
