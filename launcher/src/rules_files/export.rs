//! Copies the built-in rules files into a folder.

use std::path::Path;

use dice_core::Rulebook;

use super::names::{self, Part};
use super::write;
use crate::failure::{Failure, Result};
use crate::games::Games;

/// Copies the files of `wanted`, and gives the names of those written and of those that were there.
pub(crate) fn export(
    games: &Games,
    wanted: &[Rulebook],
    folder: &Path,
) -> Result<[Vec<String>; 2]> {
    let (mut written, mut kept) = (Vec::new(), Vec::new());
    let parts = wanted.iter().flat_map(|game| [(game, Part::Values), (game, Part::Text)]);
    for (game, part) in parts.filter(|(game, part)| !games.file(&part.name(game)).is_empty()) {
        let (name, there) = (part.name(game), names::find(folder, game, part));
        let is_empty = |path: &Path| path.metadata().is_ok_and(|it| it.is_file() && it.len() == 0);
        let path = match &there[..] {
            [] => &folder.join(&name),
            [empty] if is_empty(empty) => empty,
            _ => {
                kept.push(name);
                continue;
            }
        };
        let copied = write::replace(path, games.file(&name));
        copied.map_err(|error| Failure::Failed(format!("{}: {error}", path.display())))?;
        written.push(name);
    }
    written.sort();
    kept.sort();
    Ok([written, kept])
}
