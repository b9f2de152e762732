//! The last word on a game.

use std::path::Path;

use dice_session::{Saved, Session};

use crate::app::App;
use crate::{evening, terminal};

/// How to go on with an unfinished game, or the evening's tally after a finished one.
pub(super) fn words(app: &App, session: &Session, is_attended: bool) -> String {
    let (program, is_over) = (app.program, session.table().turn().is_none());
    // A file that the user named is one that no command finds by itself.
    let named = session.file().filter(|file| !is_in_store(app, file));
    let named = named.map(|file| format!(" {}", quote(file)));
    match session.saved() {
        Saved::Behind(error) => format!("The latest moves couldn't be saved. {error}"),
        _ if is_over && !is_attended => String::new(),
        _ if is_over => {
            let is_contest = session.table().players().count() > 1;
            let wins = evening::score(&app.evening()).filter(|_| is_contest);
            let review = named.map(|file| format!("To review it later: {program} review{file}"));
            Vec::from_iter(wins.into_iter().chain(review)).join(" ")
        }
        Saved::Off => "The game was left unfinished.".into(),
        Saved::At(_) => {
            format!("The game is saved. To go on: {program} resume{}", named.unwrap_or_default())
        }
    }
}

fn is_in_store(app: &App, file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    app.store.find(&name).is_some_and(|found| found == file)
}

/// A file's name as one word of a command, which isn't taken for a flag.
fn quote(file: &Path) -> String {
    let name = file.to_string_lossy();
    terminal::shell_word(&if name.starts_with('-') {
        format!("./{name}")
    } else {
        name.into_owned()
    })
}
