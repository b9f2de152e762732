//! The pause before a move that nobody types.

use std::time::{Duration, Instant};

use dice_core::{Seat, Table};
use dice_session::Command;

use super::ScreenPlay;
use crate::draw::Pointer;
use crate::failure::Result;
use crate::terminal;
use crate::terminal::keys::{self, Input, KeyCode};
use crate::ui::play::{Reply, pace};

impl ScreenPlay<'_> {
    /// Shows the table for a moment, before the move of `turn` is made for them.
    pub(super) fn watch(&mut self, table: &Table, turn: Seat) -> Result<Option<Reply>> {
        let may_hurry = table.rulebook().info().is_pure_luck;
        let help = if may_hurry { "Enter skips ahead. Esc leaves." } else { "Esc leaves." };
        let undoer = table.undoable().ok();
        let undo = if undoer.is_some() { "U undoes. " } else { "" };
        let quit = || Some(Reply::Command(turn, Command::Quit));
        let status = format!("{} is playing. {undo}{help}", table.players().name(turn));

        let until = Instant::now() + if self.is_hurried { Duration::ZERO } else { pace(table) };
        loop {
            self.show_status(table, &status)?;
            match keys::read_within(until.saturating_duration_since(Instant::now()))? {
                None => return Ok(None),
                Some(Input::Key(KeyCode::Esc)) => return Ok(quit()),
                Some(Input::Key(KeyCode::Char('q'))) => {
                    return keys::skip_rest_of("quit").map(|()| quit());
                }
                Some(Input::Key(KeyCode::Char('u' | 'U'))) if let Some(seat) = undoer => {
                    keys::skip_rest_of("undo")?;
                    return Ok(Some(Reply::Command(seat, Command::Undo)));
                }
                Some(Input::Key(KeyCode::Enter)) if may_hurry => {
                    self.is_hurried = true;
                    return Ok(None);
                }
                Some(_) => {}
            }
        }
    }

    /// Messages stay for the next prompt: a pause is too short to be sure of reading them.
    fn show_status(&self, table: &Table, status: &str) -> Result<()> {
        let (look, status) = (self.screen.look, self.screen.look.aside(status));
        let board = self.board(table, Pointer::default());
        let board = board.rows(look, terminal::size().0.saturating_sub(status.len() + 2));
        self.screen.terminal.draw(&[board, vec![String::new()], status].concat(), None)
    }
}
