//! What a store calls a game's file, and in which of its folders the file belongs.

use std::fs;
use std::path::{Path, PathBuf};

use dice_core::{Record, Table};

use crate::platform;

// Finished games have their own folder, so that finding one to resume doesn't wade through them.
pub(crate) const UNFINISHED: &str = "unfinished";
pub(crate) const FINISHED: &str = "finished";
pub(crate) const EXTENSION: &str = "dice";

/// Whether a store gave the file its name. A record that was read knows only its second.
fn is_named_by_store(path: &Path, record: &Record) -> bool {
    let name = record.file_name();
    let to_the_second = name.rsplit_once('-').map_or(&name[..], |(start, _)| start);
    path.file_name().is_some_and(|own| own.to_string_lossy().starts_with(to_the_second))
}

/// A path, and then the same with `-2`, `-3`... before its extension.
pub(crate) fn numbered(path: &Path) -> impl Iterator<Item = PathBuf> {
    let with_number = |number: u64| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
    };
    std::iter::once(path.to_owned()).chain((2..).map(with_number))
}

/// Moves a store's file into the folder that suits its game, and says where it is. A file that a
/// user named stays put, and so does one that can't be moved.
pub(crate) fn sort(path: &Path, table: &Table) -> PathBuf {
    let (from, to) =
        if table.turn().is_none() { (UNFINISHED, FINISHED) } else { (FINISHED, UNFINISHED) };
    let moved = || {
        let folder = path.parent().filter(|folder| folder.ends_with(from))?.with_file_name(to);
        let target = folder.join(path.file_name()?);
        if target.exists() || !is_named_by_store(path, table.record()) {
            return None;
        }
        platform::create_private_folder(&folder).and_then(|()| fs::rename(path, &target)).ok()?;
        Some(target)
    };
    moved().unwrap_or_else(|| path.to_owned())
}
