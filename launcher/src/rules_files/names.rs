//! Which of the files in a rules folder are a game's, however their names were typed.

use std::fs;
use std::path::{Path, PathBuf};

use dice_core::{Rulebook, words};

use crate::games::{self, Games};

/// One of a game's two files.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    Values,
    Text,
}

impl Part {
    /// The name that the game's file should have.
    pub(super) fn name(self, game: &Rulebook) -> String {
        format!("{}.{}", game.info().id, if self == Self::Values { "toml" } else { "txt" })
    }
}

/// The files in a folder that are this part of the game's rules. The one to read comes first: the
/// one with the proper name, or else the shortest.
pub(super) fn find(folder: &Path, game: &Rulebook, part: Part) -> Vec<PathBuf> {
    let mut names = list(folder);
    names.retain(|name| part_of(game, name) == Some(part));
    // A folder that can't be listed may still be read from.
    let proper = part.name(game);
    if names.is_empty() && folder.join(&proper).symlink_metadata().is_ok() {
        names.push(proper.clone());
    }
    names.sort_by_key(|name| (*name != proper, name.len()));
    names.into_iter().map(|name| folder.join(name)).collect()
}

/// The files in a folder that are no game's, yet look as if they were meant for this one.
pub(super) fn strays(folder: &Path, game: &Rulebook, games: &Games) -> Vec<PathBuf> {
    let is_like = |game: &Rulebook, name: &str| {
        let (stem, id) = (games::letters(stem(name)), games::letters(game.info().id));
        stem.contains(&id)
            || games::is_called(game, &stem)
            || words::closest(&stem, [&id[..]]).is_some()
    };
    let is_stray = |name: &String| {
        let is_known = games.all().iter().any(|game| part_of(game, name).is_some())
            // Another program's folder may be that of `dice` too, or the checkout's.
            || name == "Cargo.toml"
            || dice_rules::FILES.iter().any(|(standard, _)| standard == name);
        let is_anyones = name.to_lowercase().ends_with(".toml")
            && !games.all().iter().any(|game| is_like(game, name));
        !is_known && (is_like(game, name) || is_anyones)
    };
    let paths = list(folder).into_iter().filter(is_stray).map(|name| folder.join(name));
    paths.filter(|path| !path.is_dir()).collect()
}

/// Editors add an ending of their own unasked, as in `farkle.toml.txt`.
pub(super) fn part_of(game: &Rulebook, name: &str) -> Option<Part> {
    let part = match &name[stem(name).len()..].to_lowercase()[..] {
        ".toml" | ".toml.txt" | ".toml.toml" => Part::Values,
        ".txt" | ".txt.txt" => Part::Text,
        _ => return None,
    };
    games::is_called(game, stem(name)).then_some(part)
}

fn stem(name: &str) -> &str {
    name.split('.').next().unwrap_or_default()
}

/// The names in a folder, in order, without hidden files, backups and saved games.
fn list(folder: &Path) -> Vec<String> {
    let is_aside = |name: &String| {
        name.starts_with(['.', '#', '~'])
            || ["~", ".bak", ".old", ".orig", ".dice"].iter().any(|end| name.ends_with(end))
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let names = entries.map(|entry| entry.file_name().to_string_lossy().into_owned());
    let mut names: Vec<_> = names.filter(|name| !is_aside(name)).collect();
    names.sort();
    names
}
