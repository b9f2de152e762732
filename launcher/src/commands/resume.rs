//! `dice resume`, and the menu's list of unfinished games.

use std::path::Path;

use dice_core::{Chart, Player, words};
use dice_store::{Fault, Save, SavedGame, StoreError};
use serde_json::json;

use super::play::{self, Next};
use crate::app::App;
use crate::cli::ResumeArgs;
use crate::draw::{self, Page};
use crate::failure::{Failure, Result};
use crate::session::Autosave;
use crate::terminal;
use crate::ui::{Item, Menu, Menus, Occasion, Ui};

const NONE: &str = "There is no unfinished game.";

/// How many of the latest games a menu offers. `--list` shows them all.
const MOST_OFFERED: usize = 30;

pub(crate) fn run(app: &App, args: &ResumeArgs) -> Result<Next> {
    if !app.options.settings.is_empty() || app.options.save.is_some() {
        let problem = "A saved game keeps its own rules and file, so --set and --save don't apply.";
        return Err(Failure::Usage(problem.into()));
    }
    let latest = || unfinished(app, 1, &mut complain).pop().ok_or(Failure::Failed(NONE.into()));
    let file = match &args.file {
        _ if args.list => return list(app).map(|()| Next::Quit),
        Some(file) if args.discard => return discard(app, file).map(|()| Next::Quit),
        Some(file) => Some(file.clone()),
        None if terminal::is_typed() && !app.options.json && app.store.has_unfinished() => None,
        None => Some(latest()?.path),
    };
    let mut ui = app.ui()?;
    match file {
        Some(file) => resume(app, ui.as_mut(), &file),
        None => choose(app, ui.as_mut()),
    }
}

/// Offers the unfinished games, the latest first, to go on with or to discard.
pub(crate) fn choose(app: &App, ui: &mut dyn Ui) -> Result<Next> {
    loop {
        let saved = unfinished(app, MOST_OFFERED, &mut |problem| ui.warn(problem));
        if saved.is_empty() {
            return ui.notice(NONE).map(|()| Next::Back);
        }
        let items = || saved.iter().map(|game| Item::new("", title(game), describe(game)));
        let discard_one = Item::new("discard", "Discard a game...", "");
        match ui.pick(&Menu::new("Resume which game?", items().chain([discard_one])))? {
            None => return Ok(Next::Back),
            Some(picked) if picked < saved.len() => return resume(app, ui, &saved[picked].path),
            Some(_) => {
                // The harmless item comes first, for the sake of a doubled Enter.
                let items = [Item::new("back", "None", "")].into_iter().chain(items());
                if let Some(picked @ 1..) =
                    ui.pick(&Menu::new("Discard which game for good?", items))?
                {
                    Save::discard(&saved[picked - 1].path)?;
                }
            }
        }
    }
}

fn resume(app: &App, ui: &mut dyn Ui, file: &Path) -> Result<Next> {
    let games = app.games_for_saves();
    let (save, mut game) = match Save::resume(file, &games) {
        Ok((save, game)) => (Autosave::of(app, save), game),
        // A file that can't be written may still be read.
        Err(error @ StoreError { fault: Fault::Io(_), .. }) => {
            let game = SavedGame::read(file, &games)?;
            (Autosave::failed(ui, &error), game)
        }
        Err(error) => return Err(error.into()),
    };
    if let Some(rolls) = &app.options.rolls
        && !game.table.supply_rolls(rolls.0.clone())
    {
        return Err(Failure::Usage(
            "Only a game that began with --rolls can be given more.".into(),
        ));
    }
    warn_if_torn(&game, ui);
    play::play_on(app, ui, game.table, save, Occasion::Resumed)
}

pub(super) fn warn_if_torn(game: &SavedGame, ui: &mut dyn Menus) {
    if game.torn {
        let file = game.path.display();
        ui.warn(&format!("{file} was cut short, so the game stands at its last whole move."));
    }
}

/// Only what reads as a saved game is deleted: a slip of the finger can't cost another file.
fn discard(app: &App, file: &Path) -> Result<()> {
    SavedGame::read(file, app.games.all())?;
    Ok(Save::discard(file)?)
}

fn list(app: &App) -> Result<()> {
    let saved = unfinished(app, usize::MAX, &mut complain);
    let chart = |game: &SavedGame| {
        let file = words::printable(&game.path.to_string_lossy());
        Chart::new(format!("{}: {}", title(game), describe(game))).note(file)
    };
    let mut page =
        Page::new("unfinished", "Unfinished games", if saved.is_empty() { NONE } else { "" });
    page.charts = saved.iter().map(chart).collect();
    let object = |game: &SavedGame| {
        json!({
            "file": game.path.to_string_lossy(),
            "game": game.table.record().game(),
            "players": game.table.players().iter().map(Player::name).collect::<Vec<_>>(),
            "scores": game.table.scores(),
            "saved": humantime::format_rfc3339_seconds(game.modified).to_string(),
        })
    };
    app.print(&page, &json!({"games": saved.iter().map(object).collect::<Vec<_>>()}))
}

/// The latest `most` games that can be resumed. Files that can't hide no others.
fn unfinished(app: &App, most: usize, warn: &mut dyn FnMut(&str)) -> Vec<SavedGame> {
    let read = app.store.unfinished(app.games.all());
    read.filter_map(|read| read.inspect_err(|error| warn(&error.to_string())).ok())
        .take(most)
        .collect()
}

fn complain(problem: &str) {
    terminal::complain(&format!("warning: {problem}"));
}

fn title(game: &SavedGame) -> &'static str {
    game.table.rulebook().info().title
}

fn describe(game: &SavedGame) -> String {
    format!("{:<14}  {}", draw::ago(game.modified), draw::scores(&game.table))
}
