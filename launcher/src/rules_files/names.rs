//! Which of the files in a rules folder are a game's, however their names were typed.

use std::fs;
use std::path::{Path, PathBuf};

use dice_core::{Edition, Rulebook, words};

use crate::games::Games;

/// The folder of editions in a rules folder.
const EDITIONS: &str = "editions";

/// One of the two files of a game or an edition.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    Values,
    Text,
}

impl Part {
    /// The path in a rules folder that the file should have.
    pub(super) fn name(self, game: &Rulebook) -> String {
        game.edition()
            .map_or_else(|| self.of(game.name()), |edition| self.of_edition(&edition.name))
    }

    pub(super) fn of_edition(self, name: &str) -> String {
        format!("{EDITIONS}/{}", self.of(name))
    }

    pub(super) fn of(self, stem: &str) -> String {
        format!("{stem}.{}", if self == Self::Values { "toml" } else { "txt" })
    }
}

/// The files in a rules folder that are this part of a game or an edition. The one to read comes
/// first: the one with the proper name, or else the shortest.
pub(super) fn find(folder: &Path, game: &Rulebook, part: Part) -> Vec<PathBuf> {
    match game.edition() {
        Some(edition) => find_edition(folder, &edition.name, part),
        None => find_in(folder, game.name(), part, |stem| is_file_of(game, stem)),
    }
}

pub(super) fn find_edition(folder: &Path, name: &str, part: Part) -> Vec<PathBuf> {
    find_in(&editions_in(folder), name, part, |stem| Edition::name_from(stem) == name)
}

fn find_in(folder: &Path, name: &str, part: Part, is_its: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    let mut names = list(folder);
    names.retain(|name| split(name).is_some_and(|(stem, its)| its == part && is_its(stem)));
    // A folder that can't be listed may still be read from.
    let proper = part.of(name);
    if names.is_empty() && folder.join(&proper).symlink_metadata().is_ok() {
        names.push(proper.clone());
    }
    names.sort_by_key(|name| (*name != proper, name.len()));
    names.into_iter().map(|name| folder.join(name)).collect()
}

fn is_file_of(game: &Rulebook, stem: &str) -> bool {
    game.is_called(stem) || dice_games::was_called(game, stem)
}

fn editions_in(folder: &Path) -> PathBuf {
    let is_it = |name: &String| name.eq_ignore_ascii_case(EDITIONS);
    folder.join(list(folder).into_iter().rfind(is_it).unwrap_or(EDITIONS.into()))
}

/// The name of each edition's file in a rules folder, without its ending.
pub(super) fn edition_stems(folder: &Path) -> Vec<String> {
    let names = list(&editions_in(folder));
    let values = names.iter().filter_map(|name| split(name)).filter(|it| it.1 == Part::Values);
    values.map(|(stem, _)| stem.to_owned()).collect()
}

/// The files among a rules folder's editions that belong to none of those with these `names`.
pub(super) fn edition_strays(folder: &Path, names: &[(String, String)]) -> Vec<PathBuf> {
    let is_known = |stem| names.iter().any(|(name, _)| *name == Edition::name_from(stem));
    let folder = editions_in(folder);
    let files = list(&folder);
    let strays = files.iter().filter(|name| !split(name).is_some_and(|(stem, _)| is_known(stem)));
    strays.map(|name| folder.join(name)).filter(|path| !path.is_dir()).collect()
}

/// The files in a folder that are no game's, yet look as if they were meant for this one.
pub(super) fn strays(folder: &Path, game: &Rulebook, games: &Games) -> Vec<PathBuf> {
    let is_like = |game: &Rulebook, name: &str| {
        let stem = words::letters(name.split('.').next().unwrap_or_default());
        let id = words::letters(game.name());
        stem.contains(&id) || game.is_called(&stem) || words::closest(&stem, [&id[..]]).is_some()
    };
    let is_stray = |name: &String| {
        let stem = split(name).map(|(stem, _)| stem);
        // An edition takes nothing from a game's file, though that may bear its name.
        if game.edition().is_some() {
            return stem.is_some_and(|stem| game.is_called(stem));
        }
        let is_known = games.all().iter().any(|game| stem.is_some_and(|it| is_file_of(game, it)))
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

/// The TOML files at the top of a rules folder.
pub(super) fn values_in(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let is_values = |name: &String| split(name).is_some_and(|(_, part)| part == Part::Values);
    list(folder).into_iter().filter(is_values).map(|name| folder.join(name))
}

/// A file's name without its ending, and which part it is. Editors add an ending of their own
/// unasked, as in `farkle.toml.txt`.
fn split(name: &str) -> Option<(&str, Part)> {
    let endings = [".toml.txt", ".toml.toml", ".toml", ".txt.txt", ".txt"];
    endings.into_iter().find_map(|ending| {
        let (stem, end) = name.split_at_checked(name.len().checked_sub(ending.len())?)?;
        let part = if ending.starts_with(".toml") { Part::Values } else { Part::Text };
        end.eq_ignore_ascii_case(ending).then_some((stem, part))
    })
}

/// The names in a folder, in order, without hidden files, backups and saved games.
fn list(folder: &Path) -> Vec<String> {
    let is_aside = |name: &String| {
        name.starts_with(['.', '#', '~'])
            || name == "desktop.ini"
            || ["~", ".bak", ".old", ".orig", ".dice"].iter().any(|end| name.ends_with(end))
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let names = entries.map(|entry| entry.file_name().to_string_lossy().into_owned());
    let mut names: Vec<_> = names.filter(|name| !is_aside(name)).collect();
    names.sort();
    names
}
