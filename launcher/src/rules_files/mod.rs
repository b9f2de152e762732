//! Finds, reads and writes the rules files of each game and edition.

mod editions;
mod export;
mod keep;
mod names;
mod read;
#[cfg(test)]
mod tests;
mod write;

use std::path::PathBuf;
use std::{env, fs};

use dice_core::{HouseRules, Rulebook};
pub(crate) use editions::Offered;
pub(crate) use export::export;
use names::Part;

use crate::failure::{Failure, Result};
use crate::games::Games;

/// Where rules files are looked for. After them all comes the built-in copy.
pub(crate) struct Folders<'a> {
    games: &'a Games,
    /// Those that the user named, and then their own, which need not exist.
    users: Vec<PathBuf>,
    beside_program: Option<PathBuf>,
}

/// The user's own rules folder, which need not exist.
pub(crate) fn user_folder(program: &str) -> Option<PathBuf> {
    Some(dirs::config_dir()?.join(program).join("rules"))
}

impl<'a> Folders<'a> {
    /// Only the built-in copy.
    pub(crate) fn none(games: &'a Games) -> Self {
        Self { games, users: Vec::new(), beside_program: None }
    }

    /// The folders given by the flag and the variable, which must exist, and then the usual ones.
    pub(crate) fn new(
        program: &str,
        games: &'a Games,
        flag: Option<PathBuf>,
        variable: Option<PathBuf>,
    ) -> Result<Self> {
        for (source, folder) in [("--rules-dir", &flag), ("DICE_RULES_DIR", &variable)] {
            if let Some(folder) = folder.as_ref().filter(|folder| !folder.is_dir()) {
                return Err(Failure::Usage(format!(
                    "{source} names {}, which is no folder. \"{program} rules --export DIR\" makes one.",
                    folder.display()
                )));
            }
        }
        // On macOS the program's path is that of the link by which it was started.
        let follow =
            |exe: PathBuf| if cfg!(unix) { fs::canonicalize(&exe).unwrap_or(exe) } else { exe };
        let beside_program = env::current_exe().ok().map(|exe| follow(exe).with_file_name("rules"));
        let users = [flag, variable, user_folder(program)].into_iter().flatten().collect();
        Ok(Self { games, users, beside_program })
    }

    /// A game's TOML file and its text, each from the first place that has it. An edition has its
    /// values already, and takes only its text.
    pub(crate) fn house_rules(&self, game: &Rulebook) -> Result<HouseRules> {
        if game.edition().is_some() {
            return self.text_only(game);
        }
        let (name, contents) = self.read(game, Part::Values)?;
        Ok(self.text_only(game)?.toml(&name, &contents))
    }

    pub(crate) fn text_only(&self, game: &Rulebook) -> Result<HouseRules> {
        let (name, contents) = self.read(game, Part::Text)?;
        Ok(HouseRules::default().text(&name, &contents))
    }

    /// The TOML file that a game is played by, unless that is the built-in one.
    pub(crate) fn in_force(&self, game: &Rulebook) -> Option<PathBuf> {
        self.find(game, Part::Values).next()
    }

    /// A sentence for each file that seems to be meant for this game, but isn't read.
    pub(crate) fn unread(&self, game: &Rulebook) -> Vec<String> {
        let mut warnings = Vec::new();
        for part in [Part::Values, Part::Text] {
            let mut files = self.find(game, part);
            let Some(first) = files.next() else { continue };
            // That one folder outranks another is usual, unless an untouched file hides an edited one.
            let is_untouched = |path: &PathBuf| {
                read::file(path).is_ok_and(|text| text.bytes() == self.games.file(&part.name(game)))
            };
            let hidden = files.filter(|path| {
                path.parent() == first.parent() && *path != first
                    || part == Part::Values && is_untouched(&first) && !is_untouched(path)
            });
            warnings.extend(hidden.map(|path| {
                let (path, first) = (path.display(), first.display());
                format!("{path} is not read, as {first} comes first. Keep only one of them.")
            }));
        }
        let (title, values, text) = (game.title(), Part::Values.name(game), Part::Text.name(game));
        let strays = self.all().flat_map(|folder| names::strays(folder, game, self.games));
        warnings.extend(strays.filter(|path| !editions::is_misplaced(path)).map(|path| {
            format!("{} is not read: the files of {title} are {values} and {text}.", path.display())
        }));
        warnings
    }

    fn all(&self) -> impl Iterator<Item = &PathBuf> {
        self.users.iter().chain(&self.beside_program)
    }

    fn find(&self, game: &Rulebook, part: Part) -> impl Iterator<Item = PathBuf> {
        self.all().flat_map(move |folder| names::find(folder, game, part))
    }

    /// What to call a file, and its contents.
    fn read(&self, game: &Rulebook, part: Part) -> Result<(String, String)> {
        // The user's text for a game may not tell of the rules that its editions change.
        let is_shared = part == Part::Text && self.games.file(&part.name(game)).is_empty();
        let built_in = if is_shared { part.of(game.info().id) } else { part.name(game) };
        self.read_or_built_in(self.find(game, part).next(), &built_in)
    }

    fn read_or_built_in(&self, path: Option<PathBuf>, built_in: &str) -> Result<(String, String)> {
        let (name, file) = match path {
            Some(path) => (path.display().to_string(), read::file(&path)),
            None => (format!("the built-in {built_in}"), read::decode(self.games.file(built_in))),
        };
        match file {
            Ok(file) => Ok((name, file.text)),
            Err(cause) => Err(Failure::Usage(format!("{name}: {cause}"))),
        }
    }
}
