//! `dice resume`, and the menu's list of unfinished games.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use dice_core::{Chart, PlayError, Player, words};
use dice_store::{Autosave, Fault, Save, SavedGame, StoreError};
use serde::Serialize;

use super::play::{self, Next};
use crate::app::App;
use crate::cli::ResumeArgs;
use crate::draw::{self, Page};
use crate::failure::{Failure, Result};
use crate::terminal;
use crate::ui::{Item, Menu, Occasion, Ui};

const NONE: &str = "There is no unfinished game.";

/// How many of the latest games a menu offers. `--list` shows them all.
const MOST_OFFERED: usize = 30;

pub(crate) fn run(app: &App, args: &ResumeArgs) -> Result<Next> {
    let latest =
        || unfinished(app, 1, &mut terminal::warn).pop().ok_or(Failure::Failed(NONE.into()));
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
        let items = || saved.iter().map(|game| Item::new("", &game.title, game.describe()));
        let discard_one = Item::new("discard", "Discard a game...", "");
        match ui.pick(&Menu::new("Resume which game?", items().chain([discard_one])))? {
            None => return Ok(Next::Back),
            Some(picked) if picked < saved.len() => return resume(app, ui, &saved[picked].path),
            Some(_) => {
                // The harmless item comes first, for the sake of a doubled Enter.
                let items = [Item::new("back", "None", "")].into_iter().chain(items());
                let menu = Menu::new("Discard which game for good?", items);
                let Some(picked @ 1..) = ui.pick(&menu)? else { continue };
                let Unfinished { title, summary, path, .. } = &saved[picked - 1];
                if ui.confirm(title, &format!("{summary}\nDelete this game for good?"))? {
                    Save::discard(path)?;
                }
            }
        }
    }
}

fn resume(app: &App, ui: &mut dyn Ui, file: &Path) -> Result<Next> {
    let mut session = Autosave::resume(file, &app.games_for_saves())?;
    if app.options.tutor {
        session = session.with_tutor(true);
    }
    if let Some(rolls) = &app.options.rolls {
        session.supply_rolls(rolls.0.clone()).map_err(|error| match error {
            PlayError::Refused(_) => {
                Failure::Usage("Only a game that began with --rolls can be given more.".into())
            }
            error => error.into(),
        })?;
    }
    session.table().rulebook().warnings().iter().for_each(|warning| ui.warn(warning));
    app.evening().follow_leavers(&mut session);
    app.evening().take_up(&session);
    play::play_on(app, ui, session, Occasion::Resumed)
}

/// Only a saved game is deleted, sound or not: a slip of the finger can't cost another file.
fn discard(app: &App, file: &Path) -> Result<()> {
    match SavedGame::read(file, app.games.all()) {
        Err(error) if !is_unusable_save(&error) => {
            Err(Failure::Usage(format!("{error}. Nothing was deleted.")))
        }
        _ => Ok(Save::discard(file)?),
    }
}

/// Whether the file starts as this release's saved games do, though it can't be played.
fn is_unusable_save(error: &StoreError) -> bool {
    match &error.fault {
        Fault::Record(damage) => damage.line > 1,
        fault => matches!(fault, Fault::UnknownGame(_)),
    }
}

fn list(app: &App) -> Result<()> {
    #[derive(Serialize)]
    struct List<'a> {
        games: &'a [Unfinished],
    }

    let games = &unfinished(app, usize::MAX, &mut terminal::warn);
    let chart = |game: &Unfinished| {
        Chart::new(format!("{}: {}", game.title, game.describe()))
            .note(words::printable(&game.file))
    };
    let page =
        Page::new("unfinished", "Unfinished games", if games.is_empty() { NONE } else { "" });
    app.print(&Page { charts: games.iter().map(chart).collect(), ..page }, &List { games })
}

/// What a list needs of a game, which is far less than its table. It is the JSON of `--list`.
#[derive(Serialize)]
struct Unfinished {
    file: String,
    game: &'static str,
    edition: Option<String>,
    players: Vec<String>,
    scores: Vec<u64>,
    saved: String,
    summary: String,
    #[serde(skip)]
    path: PathBuf,
    #[serde(skip)]
    title: String,
    #[serde(skip)]
    modified: SystemTime,
}

impl Unfinished {
    fn of(SavedGame { path, modified, table, .. }: SavedGame) -> Self {
        Self {
            file: path.to_string_lossy().into_owned(),
            game: table.rulebook().info().id,
            edition: table.rulebook().edition_name().map(str::to_owned),
            players: table.players().iter().map(Player::name).map(str::to_owned).collect(),
            scores: table.scores(),
            saved: humantime::format_rfc3339_seconds(modified).to_string(),
            summary: table.summary(),
            path,
            title: table.rulebook().title().to_owned(),
            modified,
        }
    }

    fn describe(&self) -> String {
        format!("{:<14}  {}", draw::ago(self.modified), self.summary)
    }
}

/// The latest `most` games that can be resumed. Files that can't hide no others.
fn unfinished(app: &App, most: usize, warn: &mut dyn FnMut(&str)) -> Vec<Unfinished> {
    let mut complain = |error: &StoreError| match is_unusable_save(error) {
        true => warn(&format!("{error}. \"{} resume --discard FILE\" deletes it.", app.program)),
        false => warn(&error.to_string()),
    };
    let read = app.store.unfinished(app.games.all());
    read.filter_map(|read| read.inspect_err(&mut complain).ok())
        .map(Unfinished::of)
        .take(most)
        .collect()
}
