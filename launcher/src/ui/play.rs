//! What a front end shows of a game.

use std::time::Duration;

use dice_core::{Hint, Seat, Table};

use super::menus::{Menu, Menus};
use crate::failure::Result;

/// A front end.
pub(crate) trait Ui: Menus {
    /// Introduces a game, and gives what shows the rest of it.
    fn begin(&mut self, table: &Table, occasion: Occasion) -> Result<Box<dyn Play + '_>>;
}

/// One game on a front end.
pub(crate) trait Play {
    /// For pages and messages during the game.
    fn menus(&mut self) -> &mut dyn Menus;

    /// Shows what the latest move brought about.
    fn show_news(&mut self, table: &Table) -> Result<()>;

    /// Gets a move or a command while `seat`, a person, is on turn.
    fn prompt(&mut self, table: &Table, seat: Seat) -> Result<Reply>;

    /// Gives people time to follow the game before it moves by itself, and their chance to cut in.
    fn pause(&mut self, _table: &Table) -> Result<Option<Reply>> {
        Ok(None)
    }

    /// Shows `seat` their dice or a hint, either of which may be a secret.
    fn reveal(&mut self, table: &Table, seat: Seat, hint: Option<&Hint>) -> Result<()>;

    /// Shows the result of a game, or that it was left unfinished. `parting` is the last word.
    fn end(&mut self, table: &Table, parting: &str) -> Result<()>;

    /// Offers a menu under the result.
    fn pick_next(&mut self, _table: &Table, menu: &Menu) -> Result<Option<usize>> {
        self.menus().pick(menu)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Occasion {
    New,
    Resumed,
    Replay,
}

/// What a person answered at a prompt.
pub(crate) enum Reply {
    /// A line that was typed or picked. It is this seat's, unless it names another.
    Line(Seat, String),
    Quit,
}

/// Whether several people with secrets are looking at the one screen.
pub(super) fn shares_secrets(table: &Table) -> bool {
    table.rulebook().info().has_secrets && table.players().humans() > 1
}

/// A person who may move out of turn now.
pub(super) fn human_interjector(table: &Table) -> Option<Seat> {
    table.interjectors().find(|&seat| table.players().level(seat).is_none())
}

/// The time between moves that nobody types: enough to read one, but less at a crowded table.
pub(super) fn pace(table: &Table) -> Duration {
    let per_move = if table.rulebook().info().is_pure_luck { 600 } else { 900 };
    Duration::from_millis(per_move.min(7200 / table.players().count() as u64))
}
