//! `dice history`.

mod summary;

use dice_core::words::{self, count, digits, percent};
use dice_core::{Chart, Face};
use dice_store::SavedGame;
use summary::{Past, Summary};

use super::review;
use crate::app::App;
use crate::draw::{self, Page};
use crate::failure::Result;
use crate::terminal;
use crate::ui::{Item, Menu, Ui};

/// How many games and records a page shows. `--json` has them all.
const LATEST_GAMES: usize = 10;
const MOST_RECORDS: usize = 30;

/// How many of the latest games the menu offers.
const MOST_OFFERED: usize = 200;

pub(crate) fn run(app: &App) -> Result<()> {
    let only = app.options.players.as_deref().and_then(names);
    let summary = Summary::of(app, only.as_deref());
    summary.unreadable.iter().for_each(|problem| terminal::warn(problem));
    for name in only.iter().flatten().filter(|name| !summary.has_player(name)) {
        terminal::warn(&format!("Nobody called {} has finished a game.", words::quote(name)));
    }
    let mut page = page(app, &summary);
    if !summary.games.is_empty() {
        page.text +=
            &format!("\nTo replay or review one, run \"{}\" and pick History.", app.program);
    }
    app.print(&page, &summary)
}

/// The names in `--players`, as they are compared. `bot:expert` is the player called Expert.
fn names(list: &str) -> Option<Vec<String>> {
    if list.trim().parse::<f64>().is_ok() {
        terminal::warn("--players has no effect here with a count. Give names, such as Ann,Bob.");
        return None;
    }
    let name = |name: String| name.strip_prefix("bot:").unwrap_or(&name).trim().to_owned();
    Some(list.split(',').map(words::fold).map(name).collect())
}

/// Shows the history from the menu: the games, each of which opens, and then the sums.
pub(crate) fn show(app: &App, ui: &mut dyn Ui) -> Result<()> {
    let summary = Summary::of(app, None);
    let mut page = page(app, &summary);
    if !summary.unreadable.is_empty() {
        let problems = summary.unreadable.iter();
        page.charts.push(problems.fold(Chart::new("Files that can't be read"), Chart::note));
    }
    if !ui.is_attended() || summary.games.is_empty() {
        return ui.page(&page);
    }
    let games = &summary.games[..summary.games.len().min(MOST_OFFERED)];
    let row = |game: &Past| {
        Item::new("", &game.title, format!("{} ({})", game.result, draw::ago(game.time)))
    };
    let sums = Item::new("records", "Records", "Wins, losses, best scores and the faces rolled");
    let mut menu = Menu::new("History", [sums].into_iter().chain(games.iter().map(row)));
    menu.default = 1;
    while let Some(picked) = ui.pick(&menu)? {
        menu.default = picked;
        match picked.checked_sub(1) {
            Some(game) => open(app, ui, &games[game])?,
            None => ui.page(&page)?,
        }
    }
    Ok(())
}

/// The review leads on to the replay.
fn open(app: &App, ui: &mut dyn Ui, game: &Past) -> Result<()> {
    review::show(app, ui, &SavedGame::read(&game.path, &app.offered().games)?.table)
}

fn page(app: &App, summary: &Summary) -> Page {
    let folder = words::printable(&app.store.folder().to_string_lossy());
    let games = count(summary.games.len() as u64, "finished game");
    let mut page = Page::new("history", "History", format!("{games}, kept in {folder}"));
    let charts = [latest(summary), records(summary), bests(summary), faces(summary)];
    page.charts = charts.into_iter().filter(|chart| !chart.rows.is_empty()).collect();
    page
}

fn latest(summary: &Summary) -> Chart {
    let games = summary.games.iter().take(LATEST_GAMES);
    let chart = games.clone().fold(Chart::new("The latest games"), |chart, game| {
        let mark = if game.counts { "" } else { " *" };
        chart.row(&game.title, format!("{} ({}){mark}", game.result, draw::ago(game.time)), None)
    });
    match games.into_iter().all(|game| game.counts) {
        true => chart,
        false => chart.note("* Played with --seed or --rolls, and so left out below."),
    }
}

fn records(summary: &Summary) -> Chart {
    let shown = summary.records.iter().take(MOST_RECORDS);
    let chart = shown.fold(Chart::new("Wins and losses"), |chart, record| {
        let (wins, losses) = (digits(record.wins), digits(record.losses));
        chart.row(&record.player, format!("{}: won {wins}, lost {losses}", record.title), None)
    });
    match summary.records.len() > MOST_RECORDS {
        true => chart.note("For the rest, add --json."),
        false => chart,
    }
}

fn bests(summary: &Summary) -> Chart {
    summary.bests.iter().fold(Chart::new("Best averages"), |chart, best| {
        let value = format!("{}, by {}; expected {:.1}", best.text, best.player, best.expected);
        chart.row(format!("{}, {}", best.title, best.class), value, None)
    })
}

fn faces(summary: &Summary) -> Chart {
    let (all, most) =
        (summary.faces.iter().sum::<u64>(), summary.faces.into_iter().fold(0, u64::max));
    let mut chart = Chart::new(format!("The faces of {} rolled", count(all, "die")));
    for (face, times) in Face::ALL.into_iter().zip(summary.faces).filter(|_| all > 0) {
        let value = format!("{} ({})", digits(times), percent(times as f64 / all as f64));
        chart = chart.row(face.plural(), value, Some(times as f64 / most as f64));
    }
    // Two standard deviations of a binomial count.
    let (mean, spread) = (all as f64 / 6.0, 2.0 * (all as f64 * 5.0 / 36.0).sqrt());
    let [low, high] = [mean - spread, mean + spread].map(|bound| digits(bound.round() as u64));
    chart.note(format!(
        "With fair dice, a face comes up {low} to {high} times in about 19 cases of 20."
    ))
}
