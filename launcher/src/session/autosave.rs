//! Keeps a game's file up to date. Trouble with it is told once, and never stops the game.

use std::path::Path;

use dice_core::Table;
use dice_store::{Fault, Save, StoreError};

use crate::app::App;
use crate::failure::Result;
use crate::terminal;
use crate::ui::Menus;

#[derive(Default)]
pub(crate) struct Autosave {
    save: Option<Save>,
    /// Whether `dice resume` finds the game without being told its file.
    is_in_store: bool,
    has_warned: bool,
    is_behind: bool,
}

impl Autosave {
    /// Starts saving a new game: to `file`, or else to the store if a person is playing it.
    pub(crate) fn start(
        app: &App,
        ui: &mut dyn Menus,
        table: &Table,
        file: Option<&Path>,
    ) -> Result<Self> {
        let created = match file {
            Some(file) => Save::create(file, table),
            None if terminal::is_typed() && table.players().humans() > 0 => app.store.create(table),
            None => return Ok(Self::default()),
        };
        match created {
            Ok(save) => Ok(Self::of(app, save)),
            Err(error @ StoreError { fault: Fault::Io(_), .. }) => Ok(Self::failed(ui, &error)),
            Err(error) => Err(error.into()),
        }
    }

    pub(crate) fn of(app: &App, save: Save) -> Self {
        let is_in_store = save.path().starts_with(app.store.folder());
        Self { save: Some(save), is_in_store, ..Self::default() }
    }

    /// For a game whose file can't be written at all.
    pub(crate) fn failed(ui: &mut dyn Menus, error: &StoreError) -> Self {
        let mut autosave = Self::default();
        autosave.warn(ui, error);
        autosave
    }

    pub(super) fn update(&mut self, table: &Table, ui: &mut dyn Menus) {
        let error = self.save.as_mut().and_then(|save| save.update(table).err());
        self.is_behind = error.inspect(|error| self.warn(ui, error)).is_some();
        if table.turn().is_none() {
            self.sync(ui);
        }
    }

    /// Makes the file outlast a power cut. That can take milliseconds, so it waits for a moment
    /// when a person is reading anyway.
    pub(super) fn sync(&mut self, ui: &mut dyn Menus) {
        let save = self.save.as_ref().filter(|_| terminal::is_typed());
        if let Some(Err(error)) = save.map(Save::sync) {
            self.warn(ui, &error);
        }
    }

    fn warn(&mut self, ui: &mut dyn Menus, error: &StoreError) {
        if !std::mem::replace(&mut self.has_warned, true) {
            ui.warn(&format!("Play goes on, but the game can't be saved. {error}"));
        }
    }

    /// What to tell someone who leaves the game unfinished.
    pub(super) fn parting(&self) -> String {
        match &self.save {
            None => "The game was left unfinished.".into(),
            Some(_) if self.is_behind => "The latest moves couldn't be saved.".into(),
            Some(_) if self.is_in_store => "The game is saved. To go on: dice resume".into(),
            Some(save) => {
                format!("The game is saved. To go on: dice resume {}", save.path().display())
            }
        }
    }
}
