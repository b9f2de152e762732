//! Menus, drawn by dialoguer's theme.
//!
//! Its `Select` would read the keys too, but takes a paste for keys and ignores a resize, Ctrl-D
//! and Ctrl-Z.

use console::{Style, measure_text_width, style};
use dialoguer::theme::{ColorfulTheme, Theme};

use crate::draw::{self, Look};
use crate::failure::Result;
use crate::terminal::keys::{self, KeyCode};
use crate::terminal::{self, FullScreen};
use crate::ui::menus::{Item, Menu};

/// How many rows are kept for a detail that is spelt out.
const IN_FULL: usize = 2;

pub(super) fn run(
    screen: &FullScreen,
    look: Look,
    messages: &[String],
    menu: &Menu,
) -> Result<Option<usize>> {
    let help = format!("{} and Enter. Esc goes back.", look.symbol("↑↓", "Up/Down"));
    let (count, mut cursor) = (menu.items.len(), menu.default);
    loop {
        let above = [look.header(&menu.title, ""), look.wrap_all(messages), look.aside(&help)];
        let above = above.concat();
        let room = terminal::size().0.saturating_sub(above.len()).max(3);
        screen.draw(&[above, list(look, &menu.items, cursor, room)].concat(), None)?;
        let Some(key) = keys::read_key()? else { continue };
        cursor = match key {
            KeyCode::Enter | KeyCode::Char(' ') => return Ok(Some(cursor)),
            KeyCode::Esc => return Ok(None),
            KeyCode::Down | KeyCode::Tab | KeyCode::Char('j') => (cursor + 1) % count,
            KeyCode::Up | KeyCode::BackTab | KeyCode::Char('k') => (cursor + count - 1) % count,
            KeyCode::PageDown | KeyCode::Right => (cursor + room - 1).min(count - 1),
            KeyCode::PageUp | KeyCode::Left => cursor.saturating_sub(room - 1),
            KeyCode::Home => 0,
            KeyCode::End => count - 1,
            _ => cursor,
        };
    }
}

/// One row of a list, marked if Enter would take it.
pub(super) fn row(look: Look, text: &str, is_active: bool) -> String {
    let active = Style::new().cyan().bold();
    let theme = ColorfulTheme {
        active_item_prefix: active.apply_to(look.symbol("❯", ">").to_owned()),
        active_item_style: active,
        inactive_item_prefix: style(" ".to_owned()),
        inactive_item_style: Style::new(),
        ..ColorfulTheme::default()
    };
    let mut row = String::new();
    // Writing to a string can't fail.
    let _ = theme.format_select_prompt_item(&mut row, text, is_active);
    row
}

/// The page of items that holds the cursor. Details stand beside their labels if the window is
/// wide enough, and else under them if it is tall enough. Failing that they are cut short, and the
/// cursor's is spelt out under the list.
fn list(look: Look, items: &[Item], cursor: usize, room: usize) -> Vec<String> {
    let widest = |text: fn(&Item) -> &str| draw::widest(items.iter().map(text));
    let (width, column) = (look.width(), widest(|item| &item.label) + 2);
    let details = items.iter().filter(|item| !item.detail.is_empty()).count();
    let is_too_wide = 2 + column + widest(|item| &item.detail) > width;
    let is_stacked = is_too_wide && items.len() + details <= room;
    let kept = if is_too_wide && !is_stacked && room > 3 * IN_FULL { IN_FULL } else { 0 };
    let room = room - kept;
    let per_page = if items.len() <= room { room } else { room - 1 };
    let page = cursor / per_page;

    let mut rows = Vec::new();
    for (at, item) in items.iter().enumerate().skip(page * per_page).take(per_page) {
        let (beside, below) = match is_stacked {
            // A detail in two columns leaves its first beside the label.
            true => item.detail.split_once("  ").unwrap_or(("", &item.detail)),
            false => (&item.detail[..], ""),
        };
        let detail = |text: &str| if at == cursor { text.into() } else { draw::dim(text) };
        let label = if beside.is_empty() { &item.label } else { &draw::pad(&item.label, column) };
        rows.push(row(look, label, at == cursor) + &detail(beside));
        rows.extend((!below.is_empty()).then(|| format!("    {}", detail(below.trim_start()))));
    }
    if items.len() > per_page {
        rows.push(draw::dim(&format!("  Page {} of {}", page + 1, items.len().div_ceil(per_page))));
    }
    let detail = &items[cursor].detail;
    if 2 + column + measure_text_width(detail) > width {
        rows.extend(draw::wrap(detail, width).into_iter().take(kept));
    }
    rows.iter().map(|row| draw::clip(row, width)).collect()
}
