//! Keeps a game's file up to date. Trouble with it is told once, and never stops the game.

use std::path::Path;

use dice_core::Table;

use crate::{GameFile, SaveError};

/// Whether a game is saved.
#[derive(Clone, Copy, Debug)]
pub enum Saved<'a> {
    /// It isn't meant to be.
    Off,
    /// This file holds every move.
    At(&'a Path),
    /// The latest moves aren't in any file, for this reason.
    Behind(&'a SaveError),
}

#[derive(Debug, Default)]
pub(crate) struct Saving {
    pub(crate) file: Option<Box<dyn GameFile>>,
    trouble: Option<SaveError>,
}

impl Saving {
    /// Writes whatever the file lacks, and gives what there is to tell of that.
    pub(crate) fn update(&mut self, table: &Table, must_last: bool) -> Vec<String> {
        let Some(file) = &mut self.file else { return Vec::new() };
        let trouble = file.update(table, must_last).err();
        let mut notices = file.take_notices();
        notices.extend(match (&self.trouble, &trouble) {
            (None, Some(error)) => {
                Some(format!("Play goes on, but the game can't be saved. {error}"))
            }
            (Some(_), None) => Some("Saving has caught up.".into()),
            _ => None,
        });
        self.trouble = trouble;
        notices
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        self.file.as_ref()?.path()
    }

    pub(crate) fn saved(&self) -> Saved<'_> {
        let unharmed = || self.path().map_or(Saved::Off, Saved::At);
        self.trouble.as_ref().map_or_else(unharmed, Saved::Behind)
    }
}
