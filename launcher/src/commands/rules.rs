//! `dice rules`.

use std::path::PathBuf;

use dice_core::{Rulebook, words};
use serde_json::json;

use crate::app::App;
use crate::cli::RulesArgs;
use crate::draw::Page;
use crate::failure::{Failure, Result};
use crate::{rules_files, terminal};

pub(crate) fn run(app: &App, args: &RulesArgs) -> Result<()> {
    match (&args.export, &args.game) {
        (None, Some(name)) => show(app, &app.load(name)?),
        (folder, name) => {
            let game = name.as_ref().map(|name| app.find(name, &[])).transpose()?;
            export(app, folder.clone().flatten(), game)
        }
    }
}

fn show(app: &App, rulebook: &Rulebook) -> Result<()> {
    let (mut page, changes) = (Page::rules(rulebook), rulebook.changes_from_game());
    let own = rulebook.changes();
    if !own.is_empty() {
        page.text += "\n\nHouse rules:";
        page.text.extend(own.iter().map(|change| format!("\n- {change}")));
    }
    let json = json!({
        "game": rulebook.info().id,
        "edition": rulebook.edition_name(),
        "text": rulebook.text(),
        "house_rules": changes,
        "keys": rulebook.keys(),
    });
    app.print(&page, &json)
}

/// Copies the built-in files, of one game or of all, and leaves alone any that are there.
fn export(app: &App, folder: Option<PathBuf>, game: Option<Rulebook>) -> Result<()> {
    if let Some(named) = folder.as_ref().and_then(|folder| folder.to_str())
        && !named.contains(std::path::is_separator)
        && let (None, Ok(game)) = (&game, app.find(named, &[]))
    {
        terminal::warn(&format!(
            "\"{named}\" is taken as a folder, but is also a game. For that game's files in your own \
             rules folder: {} rules {} --export",
            app.program,
            game.name()
        ));
    }
    let no_folder = || Failure::Usage("You have no home folder. Name one: --export DIR.".into());
    let folder = folder.or_else(|| rules_files::user_folder(app.program)).ok_or_else(no_folder)?;
    let games = game.map_or_else(|| app.offered().games, |game| vec![game]);
    let [written, kept] = rules_files::export(&app.games, &games, &folder)?;

    let shown = words::printable(&folder.to_string_lossy());
    let mut text = format!("Copied {} to {shown}", words::count(written.len() as u64, "file"));
    if !kept.is_empty() {
        text += &format!("\nLeft as they were: {}.", words::series(&kept, "and"));
    }
    let in_force = app.folders().ok().and_then(|folders| folders.in_force(games.first()?));
    text += match in_force.is_some_and(|path| path.starts_with(&folder)) {
        true => "\nEdit them, and the next game is played by them.",
        false => "\nEdit them, and name that folder with --rules-dir to play by them.",
    };
    let json = json!({"folder": folder.to_string_lossy(), "written": written, "kept": kept});
    app.print(&Page::new("export", "Rules files", text), &json)
}
