//! Keeps house rules for good: in the file of their game or edition, or as a new edition.

use std::path::{Path, PathBuf};

use dice_core::{Edition, HouseRules, Rulebook, words};

use super::names::{self, Part};
use super::{Folders, read, write};
use crate::failure::{Failure, Result};

impl Folders<'_> {
    /// Writes the values that were chosen into the file in force, and gives its path. If that file
    /// isn't the user's, a copy of it goes into the first of their folders.
    pub(crate) fn keep(&self, rules: &Rulebook) -> Result<PathBuf> {
        let path =
            match self.users.iter().flat_map(|it| names::find(it, rules, Part::Values)).next() {
                Some(own) => own,
                None => self.first_own()?.join(Part::Values.name(rules)),
            };
        let file = match self.in_force(rules) {
            Some(path) => read::file(&path),
            None => read::decode(self.games.file(&Part::Values.name(rules))),
        };
        let mut keys = rules.keys();
        keys.retain(|key| key.is_chosen);
        let section = if rules.edition().is_some() { "rules." } else { "" };
        let edited = file.and_then(|file| write::with_values(file, section, &keys));
        let edited = edited.map_err(|cause| unwritten(&path, &cause))?;

        // The file may have been edited meanwhile, so that it and these values make no game.
        let name = path.display().to_string();
        match rules.edition() {
            Some(_) => self.parse_edition(rules.name(), &name, &edited.text)?,
            None => rules.under(&HouseRules::default().toml(&name, &edited.text))?,
        };
        write::replace(&path, &edited.bytes()).map_err(|cause| unwritten(&path, &cause))?;
        Ok(path)
    }

    /// Whether an edition would be replaced by [keeping one](Self::keep_as) under this title. It
    /// fails if no edition can be called so.
    pub(crate) fn edition_exists(&self, title: &str) -> Result<bool> {
        let (name, _) = self.draft(&self.games.all()[0], title)?;
        Ok(self.edition_names().iter().any(|(other, _)| *other == name))
    }

    /// Keeps these rules as an edition, and gives that with its file.
    pub(crate) fn keep_as(&self, rules: &Rulebook, title: &str) -> Result<(Rulebook, PathBuf)> {
        let (name, text) = self.draft(rules, title)?;
        let path = match self
            .users
            .iter()
            .flat_map(|it| names::find_edition(it, &name, Part::Values))
            .next()
        {
            Some(own) => own,
            None => self.first_own()?.join(Part::Values.of_edition(&name)),
        };
        write::replace(&path, text.as_bytes()).map_err(|cause| unwritten(&path, &cause))?;
        let edition = self.parse_edition(&name, &path.display().to_string(), &text)?;
        Ok((edition.under(&self.house_rules(&edition)?)?, path))
    }

    /// The name and the file's contents of a new edition.
    fn draft(&self, rules: &Rulebook, title: &str) -> Result<(String, String)> {
        let text = write::edition(rules, title.trim());
        let refusal = |problem: &str| Failure::Usage(format!("{}.", words::capital(problem)));
        let commands = crate::cli::command_names();
        if let Err(error) = Edition::read("new", "", &text, self.games.all(), &commands) {
            return Err(refusal(error.mistakes().next().unwrap_or_default().1));
        }
        let name = Edition::name_from(title);
        let others = self.offered().games;
        match others.iter().find(|other| other.name() != name && other.is_called(title)) {
            Some(other) => {
                let (title, other) = (words::quote(title), other.title());
                Err(refusal(&format!("{title} already means {other}; choose another title")))
            }
            None => Ok((name, text)),
        }
    }

    fn first_own(&self) -> Result<&PathBuf> {
        let problem = "You have no home folder to keep them in. Name one with --rules-dir.";
        self.users.first().ok_or_else(|| Failure::Usage(problem.into()))
    }
}

fn unwritten(path: &Path, cause: &std::io::Error) -> Failure {
    Failure::Usage(format!("{} can't be written: {cause}.", path.display()))
}
