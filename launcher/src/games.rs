//! A program's games, and the rules files that are built into it.

use dice_core::Rulebook;

#[derive(Debug, Default)]
pub(crate) struct Games {
    rulebooks: Vec<Rulebook>,
    editions: Vec<&'static str>,
    files: Vec<(String, &'static [u8])>,
}

impl Games {
    pub(crate) fn add_standard(&mut self) {
        self.rulebooks.extend(dice_games::rulebooks());
        self.editions.extend(dice_rules::editions());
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

    /// The name of each built-in edition.
    pub(crate) fn editions(&self) -> &[&'static str] {
        &self.editions
    }

    /// The built-in file with this path in a rules folder. It is empty if there is none.
    pub(crate) fn file(&self, path: &str) -> &'static [u8] {
        self.files.iter().find(|(name, _)| name == path).map_or(&[], |(_, bytes)| bytes)
    }
}
