//! Things to read: text that may be longer than the screen, and series of frames.

use crate::draw::Look;
use crate::failure::Result;
use crate::terminal::keys::{self, Glance, KeyCode};
use crate::terminal::{self, FullScreen};
use crate::ui::menus::Step;

/// Shows `body` a screenful at a time. It is drawn again whenever the window's size has changed.
/// What can't be seen again is given a `glance`.
pub(super) fn run(
    screen: &FullScreen,
    look: Look,
    title: &str,
    glance: Glance,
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
        screen.draw(&[&header, shown, &["".into()], &look.aside(help)].concat(), None)?;
        let Some(key) = keys::read_key()? else { continue };
        top = match key {
            KeyCode::Esc | KeyCode::Tab => return Ok(()),
            KeyCode::Enter if !glance.is_over() => top,
            KeyCode::Enter | KeyCode::Char(' ') if top == last_top => return Ok(()),
            KeyCode::Enter | KeyCode::Char(' ') | KeyCode::PageDown => top + room,
            KeyCode::PageUp => top.saturating_sub(room),
            KeyCode::Down => top + 1,
            KeyCode::Up => top.saturating_sub(1),
            KeyCode::Home => 0,
            KeyCode::End => last_top,
            _ => top,
        };
    }
}

/// Shows one frame until a key asks for another; `None` for leaving.
pub(super) fn step(
    screen: &FullScreen,
    look: Look,
    messages: &[String],
    frame: &dyn Fn(usize) -> Vec<String>,
) -> Result<Option<Step>> {
    let help = look.symbol(
        "←→ step through the game. ↑↓, Home and End jump. Esc leaves.",
        "Left/Right step through the game. Up/Down, Home and End jump. Esc leaves.",
    );
    loop {
        let below = [vec![String::new()], look.wrap_all(messages), look.aside(help)].concat();
        let room = terminal::size().0.saturating_sub(below.len());
        screen.draw(&[frame(room), below].concat(), None)?;
        let Some(key) = keys::read_key()? else { continue };
        return Ok(match key {
            KeyCode::Right | KeyCode::Enter | KeyCode::Char(' ') => Some(Step::Next),
            KeyCode::Left | KeyCode::Backspace => Some(Step::Previous),
            KeyCode::Down | KeyCode::PageDown => Some(Step::Ahead),
            KeyCode::Up | KeyCode::PageUp => Some(Step::Behind),
            KeyCode::Home => Some(Step::First),
            KeyCode::End => Some(Step::Last),
            KeyCode::Char('t' | 'T') => Some(Step::Try),
            KeyCode::Esc => None,
            _ => continue,
        });
    }
}
