//! The last page of a game.

use console::style;
use dice_core::{Audience, Table, words};

use super::ScreenPlay;
use crate::draw::Scoreboard;
use crate::failure::{Failure, Result};
use crate::terminal;
use crate::terminal::keys::{self, Glance};
use crate::ui::menus::{Menu, Menus};
use crate::ui::screen::pager;
use crate::ui::screen::prompt::{Answer, Prompt};

/// The rows of the last page that aren't standings: the title, the result, the menu and its help.
const AROUND_STANDINGS: usize = 13;

impl ScreenPlay<'_> {
    /// Gives the standings a page of their own, if the last page has no room for them all.
    pub(super) fn show_long_standings(&mut self, table: &Table) -> Result<()> {
        if table.players().count() <= terminal::size().0.saturating_sub(AROUND_STANDINGS).max(2) {
            return Ok(());
        }
        let look = self.screen.look;
        let board = Scoreboard { table, viewer: Audience::Everyone, colours: &self.colours };
        let title = format!("{}: the standings", table.rulebook().title());
        keys::drop_pending();
        pager::run(&self.screen.terminal, look, &title, Glance::after_key(), || {
            board.rows(Scoreboard::MOST_PLACES, look.width())
        })
    }

    /// The players have been typing moves, and `Select` would take the Enter after one more of
    /// them for its first item. So this is the game's own prompt.
    pub(super) fn offer_next(&mut self, table: &Table, menu: &Menu) -> Result<Option<usize>> {
        let verdict = style(table.verdict(Audience::Everyone).unwrap_or_default()).green();
        let title = format!("{verdict} {}", words::printable(&self.parting));
        keys::drop_pending();
        loop {
            let prompt = menu.items.iter().fold(Prompt::new(title.trim_end()), Prompt::item);
            match self.ask(table, prompt) {
                Ok(Answer::Option(picked)) => return Ok(Some(picked)),
                Ok(Answer::Back) | Err(Failure::InputEnded) => return Ok(None),
                Ok(Answer::Text(typed)) => match menu.read(&typed) {
                    Ok(picked) => return Ok(picked),
                    Err(reason) => self.screen.refuse(&reason)?,
                },
                Err(failure) => return Err(failure),
            }
        }
    }
}
