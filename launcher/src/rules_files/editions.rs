//! Finds and reads the editions: the files in each rules folder's `editions/`.

use std::path::Path;

use dice_core::{Edition, Rulebook, words};

use super::names::{self, Part};
use super::{Folders, read};
use crate::cli;
use crate::failure::{Failure, Result};

/// The most editions that are read.
const MOST: usize = 500;

/// Every game and edition that can be played.
pub(crate) struct Offered {
    /// The games under their standard rules, and then their editions.
    pub(crate) games: Vec<Rulebook>,
    /// What is wrong with each edition that is left out.
    pub(crate) broken: Vec<String>,
    broken_names: Vec<String>,
}

impl Offered {
    /// The game or edition with this name, title or other name, whatever its case and punctuation.
    /// One of `commands` may have been meant instead.
    pub(crate) fn find(&self, typed: &str, commands: &[String]) -> Result<Rulebook> {
        let is_typed = |name: &str| words::letters(name) == words::letters(typed);
        let named = self.games.iter().filter(|game| is_typed(game.name()));
        if let Some(game) = named.min_by_key(|game| game.name() != typed) {
            return Ok(game.clone());
        }
        if let Some(place) = self.broken_names.iter().position(|name| is_typed(name)) {
            return Err(Failure::Usage(self.broken[place].clone()));
        }
        let called: Vec<_> = self.games.iter().filter(|game| game.is_called(typed)).collect();
        let quoted = words::quote(typed);
        Err(Failure::Usage(match called[..] {
            [game] => return Ok(game.clone()),
            [] => {
                let names: Vec<_> = self.games.iter().map(Rulebook::name).collect();
                let others = self.games.iter().flat_map(Rulebook::also_called);
                let known = names.iter().copied().chain(others);
                let guess = words::closest(typed, known.chain(commands.iter().map(String::as_str)));
                let guess = guess.map_or(String::new(), |word| format!(" Did you mean {word}?"));
                let wanted = if commands.is_empty() { "game" } else { "game or command" };
                let names = words::series(&names, "and");
                let unknown =
                    format!("{quoted}: There is no such {wanted}.{guess} The games are {names}.");
                [&[unknown], &self.broken[..]].concat().join("\n")
            }
            _ => {
                let names: Vec<_> = called.into_iter().map(Rulebook::name).collect();
                format!("{quoted} could be {}. Name one.", words::series(&names, "or"))
            }
        }))
    }

    fn leave_out(&mut self, name: String, problem: String) {
        self.broken_names.push(name);
        self.broken.push(problem);
    }
}

impl Folders<'_> {
    /// The games, and the editions as their files are now. Each comes from the first place that has it.
    pub(crate) fn offered(&self) -> Offered {
        let games = self.games.all();
        let mut offered =
            Offered { games: games.to_vec(), broken: Vec::new(), broken_names: Vec::new() };
        let names = self.edition_names();
        for (name, stem) in names.iter().take(MOST) {
            match self.edition(name, stem) {
                Ok(edition) => offered.games.push(edition),
                Err(failure) => offered.leave_out(name.clone(), failure.to_string()),
            }
        }
        if let Some((name, _)) = names.get(MOST) {
            let problem = format!("Only {MOST} editions are read, and not those from {name} on.");
            offered.leave_out(name.clone(), problem);
        }
        for path in self.all().flat_map(|folder| names::edition_strays(folder, &names)) {
            let problem = "is not read: an edition is NAME.toml, perhaps with NAME.txt beside it.";
            let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            offered.leave_out(name, format!("{} {problem}", path.display()));
        }
        for path in self.all().flat_map(|it| names::values_in(it)).filter(|it| is_misplaced(it)) {
            let problem =
                "looks like an edition. Move it into a folder called editions, beside it.";
            let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            offered.leave_out(name, format!("{} {problem}", path.display()));
        }
        let place = |it: &Rulebook| games.iter().position(|game| game.name() == it.info().id);
        offered.games[games.len()..].sort_by_key(place);
        offered
    }

    /// Each edition's name, and its file's name as that was written, in order of name.
    pub(super) fn edition_names(&self) -> Vec<(String, String)> {
        let built_in = self.games.editions().iter().map(|&name| name.to_owned());
        let stems = self.all().flat_map(|folder| names::edition_stems(folder)).chain(built_in);
        let mut names: Vec<_> = stems.map(|stem| (Edition::name_from(&stem), stem)).collect();
        names.sort_by(|a, b| a.0.cmp(&b.0));
        names.dedup_by(|a, b| a.0 == b.0);
        names
    }

    fn edition(&self, name: &str, stem: &str) -> Result<Rulebook> {
        let mut files =
            self.all().flat_map(|folder| names::find_edition(folder, name, Part::Values));
        let (file, contents) =
            self.read_or_built_in(files.next(), &Part::Values.of_edition(stem))?;
        self.parse_edition(stem, &file, &contents)
    }

    pub(super) fn parse_edition(&self, stem: &str, file: &str, contents: &str) -> Result<Rulebook> {
        Ok(Edition::read(stem, file, contents, self.games.all(), &cli::command_names())?)
    }
}

/// Whether a file that isn't in `editions/` looks as if it should be.
pub(super) fn is_misplaced(path: &Path) -> bool {
    let names_game = |line: &str| line.split('=').next().is_some_and(|key| key.trim() == "game");
    read::file(path).is_ok_and(|file| file.text.lines().any(names_game))
}
