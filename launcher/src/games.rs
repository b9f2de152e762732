//! A program's games, and finding one by its name.

use dice_core::{Rulebook, words};

use crate::failure::{Failure, Result};

/// A program's games, and the rules files that are built into it.
#[derive(Debug, Default)]
pub(crate) struct Games {
    rulebooks: Vec<Rulebook>,
    files: Vec<(String, &'static [u8])>,
}

impl Games {
    pub(crate) fn add_standard(&mut self) {
        self.rulebooks.extend(dice_games::rulebooks());
        self.files.extend(dice_rules::FILES.iter().map(|&(name, bytes)| (name.into(), bytes)));
    }

    pub(crate) fn add(&mut self, game: Rulebook, toml: &'static str, text: &'static str) {
        let id = game.info().id;
        self.files.push((format!("{id}.toml"), toml.as_bytes()));
        self.files.push((format!("{id}.txt"), text.as_bytes()));
        self.rulebooks.push(game);
    }

    /// Every game under its standard rules, in the order of the menu.
    pub(crate) fn all(&self) -> &[Rulebook] {
        &self.rulebooks
    }

    /// The name and bytes of each built-in rules file.
    pub(crate) fn files(&self) -> impl Iterator<Item = (&str, &'static [u8])> {
        self.files.iter().map(|(name, bytes)| (&name[..], *bytes))
    }

    /// The game with this id, title or alias, whatever its case and punctuation. One of `commands`
    /// may have been meant instead.
    pub(crate) fn find(&self, typed: &str, commands: &[String]) -> Result<&Rulebook> {
        self.rulebooks.iter().find(|game| is_called(game, typed)).ok_or_else(|| {
            let ids: Vec<_> = self.rulebooks.iter().map(|game| game.info().id).collect();
            let known = ids.iter().copied().chain(commands.iter().map(String::as_str));
            let guess = words::closest(typed, known);
            let guess = guess.map_or(String::new(), |word| format!(" Did you mean {word}?"));
            let wanted = if commands.is_empty() { "game" } else { "game or command" };
            let (typed, ids) = (words::quote(typed), words::series(&ids, "and"));
            Failure::Usage(format!(
                "{typed}: There is no such {wanted}.{guess} The games are {ids}."
            ))
        })
    }
}

/// Whether this is one of the game's names.
pub(crate) fn is_called(game: &Rulebook, typed: &str) -> bool {
    let (info, wanted) = (game.info(), letters(typed));
    [info.id, info.title].iter().chain(info.aliases).any(|name| letters(name) == wanted)
}

/// Only the letters and digits, in lower case: the form in which typed names are compared.
pub(crate) fn letters(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
