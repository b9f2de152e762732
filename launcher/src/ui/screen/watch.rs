//! The pause before a move that nobody types.

use std::time::{Duration, Instant};

use console::{Key, style};
use dice_core::{Seat, Table};

use super::{Screen, keys};
use crate::failure::Result;
use crate::ui::{Reply, pace};
use crate::{draw, terminal};

impl Screen {
    /// Shows the table for a moment, before the move of `turn` is made for them.
    pub(super) fn watch(&mut self, table: &Table, turn: Seat) -> Result<Option<Reply>> {
        let may_hurry = table.rulebook().info().is_pure_luck;
        let help = if may_hurry { "Enter skips ahead. Esc leaves." } else { "Esc leaves." };
        let status = format!("{} is playing. {help}", table.players().name(turn));
        let status = draw::wrap(&style(status).dim().to_string(), self.look.width());
        // Messages stay for the next prompt: a pause is too short to be sure of reading them.
        let room = terminal::size().0.saturating_sub(status.len() + 2);
        let board = self.board(table, self.viewer(), room);
        self.terminal.draw(&[board, vec![String::new()], status].concat(), None)?;

        let until = Instant::now() + if self.is_hurried { Duration::ZERO } else { pace(table) };
        while let Some(key) = keys::read_within(until.saturating_duration_since(Instant::now()))? {
            if key == Key::Char('q') {
                keys::skip_rest_of_quit()?;
            }
            if matches!(key, Key::Escape | Key::Char('q')) {
                return Ok(Some(Reply::new(turn, "quit")));
            } else if key == Key::Enter && may_hurry {
                self.is_hurried = true;
                break;
            }
        }
        Ok(None)
    }
}
