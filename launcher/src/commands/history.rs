//! `dice history`.

use std::path::Path;

use dice_coach::{History, Past};
use dice_core::words::{self, count};
use dice_core::{Chart, Table};
use dice_store::SavedGame;
use serde::Serialize;

use super::review;
use crate::app::App;
use crate::draw::{self, Page};
use crate::failure::{Result, unless_escaped};
use crate::terminal;
use crate::ui::{Item, Menu, Ui};

/// How many games a page shows. `--json` has them all.
const LATEST_GAMES: usize = 10;

/// How many of the latest games the menu offers.
const MOST_OFFERED: usize = 200;

#[derive(Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    history: &'a History,
    unreadable: &'a [String],
}

pub(crate) fn run(app: &App) -> Result<()> {
    let only = app.options.players.as_deref().and_then(names);
    let (mut games, unreadable) = read(app);
    unreadable.iter().for_each(|problem| terminal::warn(problem));
    for name in only.iter().flatten().filter(|name| !games.iter().any(|it| it.has_player(name))) {
        terminal::warn(&format!("Nobody called {} has finished a game.", words::quote(name)));
    }
    games.retain(|game| only.as_ref().is_none_or(|only| only.iter().any(|it| game.has_player(it))));
    study(app, &mut games)?;
    let history = History::new(games, only.as_deref());
    let mut page = page(app, &history);
    if !history.games.is_empty() {
        page.text +=
            &format!("\nTo replay or review one, run \"{}\" and pick History.", app.program);
    }
    app.print(&page, &Report { history: &history, unreadable: &unreadable })
}

/// The names in `--players`. `bot:expert` is the player called Expert.
fn names(list: &str) -> Option<Vec<String>> {
    if list.trim().parse::<f64>().is_ok() {
        terminal::warn("--players has no effect here with a count. Give names, such as Ann,Bob.");
        return None;
    }
    let name = |name: String| name.strip_prefix("bot:").unwrap_or(&name).trim().to_owned();
    Some(list.split(',').map(words::fold).map(name).collect())
}

/// Every finished game, and what is wrong with each file that can't be read.
pub(crate) fn read(app: &App) -> (Vec<Past>, Vec<String>) {
    let (mut games, mut unreadable, cache) = (Vec::new(), Vec::new(), app.store.cache());
    let past = |game: SavedGame| Past::of(&game.table, game.path.to_string_lossy().into(), &cache);
    for read in app.store.survey(app.games.all(), past) {
        match read {
            Ok(game) => games.extend(game),
            Err(error) => unreadable.push(error.to_string()),
        }
    }
    unreadable.sort();
    (games, unreadable)
}

/// Has the expert go through the games that are new to it.
pub(crate) fn study(app: &App, games: &mut [Past]) -> Result<()> {
    Ok(Past::study_all(games, opener(app), &app.progress("Reviewing new games"))?)
}

/// Opens the file of a finished game.
pub(crate) fn opener(app: &App) -> impl Fn(&str) -> Option<Table> {
    let games = app.games_for_saves();
    move |file| SavedGame::read(Path::new(file), &games).ok().map(|game| game.table)
}

/// Shows the history from the menu: the games, each of which opens, and the sums.
pub(crate) fn show(app: &App, ui: &mut dyn Ui) -> Result<()> {
    let history = History::new(read(app).0, None);
    if !ui.is_attended() || history.games.is_empty() {
        return show_sums(app, ui);
    }
    let games = &history.games[..history.games.len().min(MOST_OFFERED)];
    let row = |game: &Past| {
        Item::new("", &game.title, format!("{} ({})", game.result, draw::ago(game.time)))
    };
    let sums = Item::new("records", "Records", "Wins, losses, progress, habits and best scores");
    let mut menu = Menu::new("History", [sums].into_iter().chain(games.iter().map(row)));
    menu.default = 1;
    while let Some(picked) = ui.pick(&menu)? {
        menu.default = picked;
        match picked.checked_sub(1).map(|game| Path::new(&games[game].file)) {
            Some(file) => {
                review::show(app, ui, &SavedGame::read(file, &app.offered().games)?.table)?
            }
            None => show_sums(app, ui)?,
        }
    }
    Ok(())
}

fn show_sums(app: &App, ui: &mut dyn Ui) -> Result<()> {
    let (mut games, unreadable) = read(app);
    let is_whole = unless_escaped(study(app, &mut games))?.is_some();
    let mut page = page(app, &History::new(games, None));
    if !is_whole {
        page.text += "\nThe progress leaves out the games that are yet to be reviewed.";
    }
    if !unreadable.is_empty() {
        page.charts
            .push(unreadable.iter().fold(Chart::new("Files that can't be read"), Chart::note));
    }
    ui.page(&page)
}

fn page(app: &App, history: &History) -> Page {
    let folder = words::printable(&app.store.folder().to_string_lossy());
    let games = count(history.games.len() as u64, "finished game");
    let mut page = Page::new("history", "History", format!("{games}, kept in {folder}"));
    page.charts.extend(Some(latest(history)).filter(|chart| !chart.rows.is_empty()));
    page.charts.extend(history.charts());
    page
}

fn latest(history: &History) -> Chart {
    let games = history.games.iter().take(LATEST_GAMES);
    let chart = games.clone().fold(Chart::new("The latest games"), |chart, game| {
        let mark = if game.counts { "" } else { " *" };
        chart.row(&game.title, format!("{} ({}){mark}", game.result, draw::ago(game.time)), None)
    });
    match games.into_iter().all(|game| game.counts) {
        true => chart,
        false => chart.note("* Played with --seed or --rolls, and so left out of the records."),
    }
}
