//! What a front end shows of a game.

use std::time::Duration;

use dice_coach::Graded;
use dice_core::{Audience, DiceSource, Hint, Seat, Table, words};
use dice_session::{Command, Session};

use super::menus::{Menu, Menus};
use crate::failure::Result;

/// A front end.
pub(crate) trait Ui: Menus {
    /// Introduces a game, and gives what shows the rest of it.
    fn begin(&mut self, table: &Table, occasion: Occasion<'_>) -> Result<Box<dyn Play + '_>>;
}

/// One game on a front end.
pub(crate) trait Play {
    /// For pages and messages during the game.
    fn menus(&mut self) -> &mut dyn Ui;

    /// Gives the number of each seat's colour, which its player keeps all evening.
    fn colour_seats(&mut self, _colours: Vec<usize>) {}

    /// Whether a number that is typed stands for one of `seat`'s choices, in the game's order.
    fn has_numbers(&self, _table: &Table, _seat: Seat) -> bool {
        true
    }

    /// Shows what the latest move brought about.
    fn show_news(&mut self, table: &Table) -> Result<()>;

    /// Gets a move or a command while `seat`, a person, is on turn.
    fn prompt(&mut self, session: &Session, seat: Seat) -> Result<Reply>;

    /// Gets the faces of so many real dice, or a command.
    fn ask_throw(&mut self, table: &Table, seat: Seat, dice: usize) -> Result<Reply>;

    /// Gives people time to follow the game before the move of `turn` is made for it, and their
    /// chance to cut in or to undo.
    fn pause(&mut self, _session: &Session, _turn: Seat) -> Result<Option<Reply>> {
        Ok(None)
    }

    /// Shows `seat` something that may tell of their secret dice.
    fn reveal(&mut self, table: &Table, seat: Seat, private: Private<'_>) -> Result<()>;

    /// Shows what the answer to a posed position was worth.
    fn show_grade(&mut self, table: &Table, graded: &Graded) -> Result<()>;

    /// Shows the result of a game, or that it was left unfinished. `parting` is the last word.
    fn end(&mut self, table: &Table, parting: &str) -> Result<()>;

    /// Offers a menu under the result.
    fn pick_next(&mut self, _table: &Table, menu: &Menu) -> Result<Option<usize>> {
        self.menus().pick(menu)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Occasion<'a> {
    New,
    /// A new game, by rules that its players have just chosen or played by.
    Agreed,
    Resumed,
    Replay,
    /// One position to think about, under this title.
    Posed(&'a str),
}

/// What a person answered at a prompt.
pub(crate) enum Reply {
    /// A line that was typed or picked. It is this seat's, unless it names another.
    Line(Seat, String),
    /// What a key or a row stands for.
    Command(Seat, Command),
}

/// What is for one player's eyes.
#[derive(Clone, Copy)]
pub(crate) enum Private<'a> {
    Dice,
    Hint(&'a Hint),
    /// The tutor's, about a move as it was typed.
    Warning {
        mv: &'a str,
        warning: &'a str,
    },
}

/// Whether several people with secrets are looking at the one screen.
pub(super) fn shares_secrets(table: &Table) -> bool {
    table.rulebook().info().has_secrets && table.players().humans() > 1
}

/// The only person at the table, from whom there is nothing to hide.
pub(crate) fn lone_person(table: &Table) -> Option<Seat> {
    table.players().people().next().filter(|_| table.players().humans() == 1)
}

pub(crate) fn has_cards(table: &Table) -> bool {
    table.sheet(Audience::Everyone, Seat::FIRST).is_some()
}

/// Whether Enter counts as fast as it is pressed, as in a game for one. Anywhere else, the second
/// half of a doubled one would make a move that nobody has seen.
pub(super) fn may_repeat(table: &Table) -> bool {
    table.rulebook().info().max_players == 1 && table.turn().is_some()
}

/// What a person is asked to do with real dice.
pub(super) fn call_for_throw(table: &Table, seat: Seat, dice: usize) -> String {
    let (name, dice) = (table.players().name(seat), words::count(dice as u64, "die"));
    let sides = table.rulebook().info().sides.map(|sides| format!(" ({sides})"));
    format!("{name}, throw {dice} and type the faces{}", sides.unwrap_or_default())
}

/// Whose real dice would be past correcting once the computer has moved.
pub(super) fn may_correct(table: &Table) -> Option<Seat> {
    table.undoable().ok().filter(|_| *table.record().dice() == DiceSource::Real)
}

/// The time between moves that nobody types: enough to read one, but less at a crowded table.
pub(super) fn pace(table: &Table) -> Duration {
    let per_move = if table.rulebook().info().is_pure_luck { 600 } else { 900 };
    Duration::from_millis(per_move.min(7200 / table.players().count() as u64))
}
