//! The terminal's three front ends, behind one trait. None of them names a game.

mod input;
mod json;
mod lines;
mod menu;
mod screen;

use std::time::Duration;

use dice_core::{Hint, Players, Rulebook, Seat, Table};
pub(crate) use json::Json;
pub(crate) use lines::Lines;
pub(crate) use menu::{Item, Menu};
pub(crate) use screen::Screen;

use crate::draw::Page;
use crate::failure::Result;
use crate::{setup, terminal};

pub(crate) trait Ui {
    /// Offers a menu, and gives the index of the item picked; `None` for going back.
    fn pick(&mut self, menu: &Menu) -> Result<Option<usize>>;

    /// Asks for a line of text; `None` for going back.
    fn ask(&mut self, ask: &Ask<'_>) -> Result<Option<String>>;

    /// Asks who plays; `None` for going back. Unless a front end has a better way, it is one
    /// question, answered as `--players` is.
    fn ask_players(&mut self, rulebook: &Rulebook) -> Result<Option<Players>> {
        setup::ask_players_at_once(self, rulebook)
    }

    fn page(&mut self, page: &Page) -> Result<()>;

    /// Says why an answer or a move was refused.
    fn refuse(&mut self, reason: &str) -> Result<()>;

    fn notice(&mut self, text: &str) -> Result<()>;

    /// Tells of trouble with a file.
    fn warn(&mut self, text: &str) {
        terminal::complain(&format!("warning: {text}"));
    }

    /// Introduces a game.
    fn begin(&mut self, table: &Table, occasion: Occasion) -> Result<()>;

    /// Hears that a person has made a move, and so has seen all the news before it.
    fn person_moved(&mut self) {}

    /// Shows what the latest move brought about.
    fn show_news(&mut self, table: &Table) -> Result<()>;

    /// Gets a move or a command while `seat`, a person, is on turn.
    fn prompt(&mut self, table: &Table, seat: Seat) -> Result<Reply>;

    /// Gives people time to follow the game before it moves by itself, and their chance to cut in.
    fn pause(&mut self, _table: &Table) -> Result<Option<Reply>> {
        Ok(None)
    }

    /// Shows `seat` a hint, which may be as secret as their dice.
    fn show_hint(&mut self, table: &Table, seat: Seat, hint: &Hint) -> Result<()>;

    /// In a replay, waits until the next move is wanted. False if it isn't.
    fn await_next(&mut self, _table: &Table) -> Result<bool> {
        Ok(true)
    }

    /// Shows the result of a game, or that it was left unfinished, with a word on how to go on.
    fn end(&mut self, table: &Table, parting: &str) -> Result<()>;
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Occasion {
    #[default]
    New,
    Resumed,
    Replay,
}

/// A question whose answer is typed.
pub(crate) struct Ask<'a> {
    /// What the question belongs to.
    pub(crate) title: &'a str,
    /// What is asked for, in a word.
    pub(crate) key: &'a str,
    pub(crate) prompt: &'a str,
    /// What a screen fills in beforehand.
    pub(crate) suggestion: &'a str,
}

/// What was typed or chosen, and for whom unless it names someone else.
pub(crate) struct Reply {
    pub(crate) seat: Seat,
    pub(crate) text: String,
}

impl Reply {
    fn new(seat: Seat, text: impl Into<String>) -> Self {
        Self { seat, text: text.into() }
    }
}

/// Whether several people with secrets are looking at the one screen.
fn shares_secrets(table: &Table) -> bool {
    table.rulebook().info().has_secrets && table.players().humans() > 1
}

/// A person who may move out of turn now.
fn human_interjector(table: &Table) -> Option<Seat> {
    table.interjectors().find(|&seat| table.players().level(seat).is_none())
}

/// The time between moves that nobody types: enough to read one, but less at a crowded table.
fn pace(table: &Table) -> Duration {
    let per_move = if table.rulebook().info().is_pure_luck { 600 } else { 900 };
    Duration::from_millis(per_move.min(7200 / table.players().count() as u64))
}
