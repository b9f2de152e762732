//! The last word on a game.

use std::path::Path;

use dice_session::{Saved, Session};

use crate::app::App;

/// How to go on with an unfinished game, or the evening's tally after a finished one.
pub(super) fn words(app: &App, session: &Session, is_attended: bool) -> String {
    let (tally, program) = (session.tally(), app.program);
    match session.saved() {
        Saved::Behind(error) => format!("The latest moves couldn't be saved. {error}"),
        _ if session.table().turn().is_none() => match is_attended && tally.games() > 0 {
            true => format!("Wins so far: {tally}"),
            false => String::new(),
        },
        Saved::Off => "The game was left unfinished.".into(),
        Saved::At(file) if is_in_store(app, file) => {
            format!("The game is saved. To go on: {program} resume")
        }
        Saved::At(file) => format!("The game is saved. To go on: {program} resume {}", quote(file)),
    }
}

fn is_in_store(app: &App, file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    app.store.find(&name).is_some_and(|found| found == file)
}

/// A file's name as one word of a command, which isn't taken for a flag.
fn quote(file: &Path) -> String {
    let name = file.to_string_lossy();
    let name = if name.starts_with('-') { format!("./{name}") } else { name.into_owned() };
    let is_plain =
        |c: char| c.is_alphanumeric() || "/._-:".contains(c) || std::path::is_separator(c);
    if name.chars().all(is_plain) {
        name
    } else if cfg!(windows) {
        format!("\"{name}\"")
    } else {
        format!("'{}'", name.replace('\'', r"'\''"))
    }
}
