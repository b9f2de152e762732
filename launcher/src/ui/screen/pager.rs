//! Text that may be longer than the screen.

use console::{Key, style};

use super::keys;
use crate::draw::Look;
use crate::failure::Result;
use crate::terminal::{self, AlternateScreen};

/// Shows `body` a screenful at a time. It is drawn again whenever the window's size has changed.
pub(super) fn run(
    screen: &AlternateScreen,
    look: Look,
    title: &str,
    body: impl Fn() -> Vec<String>,
) -> Result<()> {
    let (mut size, mut rows, mut top) = (terminal::size(), body(), 0);
    loop {
        if size != terminal::size() {
            (size, rows) = (terminal::size(), body());
        }
        let header = look.header(title, "");
        let room = size.0.saturating_sub(header.len() + 2).max(1);
        let last_top = rows.len().saturating_sub(room);
        top = last_top.min(top);
        let help =
            if top < last_top { "More below: Enter. Esc skips it." } else { "Enter goes on." };
        let shown = &rows[top..rows.len().min(top + room)];
        screen
            .draw(&[&header, shown, &["".into(), style(help).dim().to_string()]].concat(), None)?;
        top = match keys::read()? {
            Key::Escape => return Ok(()),
            Key::Char('q') => return keys::skip_rest_of_quit(),
            Key::Enter | Key::Char(' ') if top == last_top => return Ok(()),
            Key::Enter | Key::Char(' ') | Key::PageDown => top + room,
            Key::PageUp => top.saturating_sub(room),
            Key::ArrowDown => top + 1,
            Key::ArrowUp => top.saturating_sub(1),
            Key::Home => 0,
            Key::End => last_top,
            _ => top,
        };
    }
}
