//! Menus, on dialoguer.

use std::fmt;

use console::{Term, measure_text_width, style};
use dialoguer::Select;
use dialoguer::theme::Theme;

use crate::draw::{self, Look};
use crate::failure::Result;
use crate::terminal::{self, AlternateScreen};
use crate::ui::{Item, Menu};

/// Offers `menu` under `rows`.
pub(super) fn run(
    screen: &AlternateScreen,
    look: Look,
    mut rows: Vec<String>,
    menu: &Menu,
) -> Result<Option<usize>> {
    let help = format!("{} and Enter. Esc goes back.", look.symbol("↑↓", "Up/Down"));
    rows.push(style(help).dim().to_string());
    let height = terminal::size().0;
    rows.drain(..rows.len().saturating_sub(height.saturating_sub(4)));
    screen.draw(&rows, None)?;

    let room = height.saturating_sub(rows.len() + 1);
    let items = lay_out(&menu.items, look.width() - 2, room);
    let theme = Marker { look };
    let select = Select::with_theme(&theme).items(&items).default(menu.default);
    let select = if items.len() > room { select.max_length(room.max(1)) } else { select };
    let picked = terminal::read_keys(|| select.interact_on_opt(&Term::buffered_stdout()));
    Ok(picked.map_err(std::io::Error::from)?)
}

/// The items' texts. Details stand beside their labels if
/// the window is wide enough, else under them if it is tall enough, and else are cut short.
fn lay_out(items: &[Item], width: usize, room: usize) -> Vec<String> {
    let widest = |text: fn(&Item) -> &str| {
        items.iter().map(|item| measure_text_width(text(item))).fold(0, usize::max)
    };
    let column = widest(|item| &item.label) + 2;
    let details = items.iter().filter(|item| !item.detail.is_empty()).count();
    let stacked = column + widest(|item| &item.detail) > width && items.len() + details <= room;
    let text = |item: &Item| match item.detail.split_once("  ") {
        _ if item.detail.is_empty() => fit(&item.label, width),
        _ if !stacked => fit(&(draw::pad(&item.label, column) + &item.detail), width),
        // A detail in two columns leaves its first beside the label.
        Some((first, rest)) => {
            let beside = fit(&(draw::pad(&item.label, column) + first), width);
            format!("{beside}\n{}", fit(&format!("    {}", rest.trim_start()), width))
        }
        None => {
            format!("{}\n{}", fit(&item.label, width), fit(&format!("    {}", item.detail), width))
        }
    };
    items.iter().map(text).collect()
}

/// `Select` takes bytes for columns, and erases the rows above an item that it thinks has wrapped.
fn fit(text: &str, bytes: usize) -> String {
    match text.len() <= bytes {
        true => text.to_owned(),
        false => format!("{}..", &text[..text.floor_char_boundary(bytes - 2)]),
    }
}

/// Marks the item under the cursor. Colour is added here, where `Select` doesn't count its bytes.
struct Marker {
    look: Look,
}

impl Theme for Marker {
    fn format_select_prompt_item(
        &self,
        f: &mut dyn fmt::Write,
        text: &str,
        active: bool,
    ) -> fmt::Result {
        let split = [text.find("  "), text.find('\n')].into_iter().flatten().min();
        let (label, detail) = text.split_at(split.unwrap_or(text.len()));
        match active {
            true => {
                let label = format!("{} {label}", self.look.symbol("❯", ">"));
                write!(f, "{}{detail}", style(label).cyan().bold())
            }
            false => write!(f, "  {label}{}", style(detail).dim()),
        }
    }
}
