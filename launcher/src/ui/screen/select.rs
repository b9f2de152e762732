//! Menus, on dialoguer.

use std::fmt;

use console::{Term, measure_text_width, style};
use dialoguer::Select;
use dialoguer::theme::Theme;

use super::prompt::{Answer, Prompt};
use super::{Screen, keys};
use crate::draw::{self, Look};
use crate::failure::Result;
use crate::terminal;
use crate::ui::{Item, Menu, Ui};

impl Screen {
    pub(super) fn select(&mut self, menu: &Menu) -> Result<Option<usize>> {
        let look = self.look;
        let help = format!("{} and Enter. Esc goes back.", look.symbol("↑↓", "Up/Down"));
        let help = vec![style(help).dim().to_string()];
        let mut rows = [look.header(&menu.title, ""), self.take_messages(), help].concat();
        let height = terminal::size().0;
        rows.drain(..rows.len().saturating_sub(height.saturating_sub(4)));
        self.terminal.draw(&rows, None)?;

        let room = height.saturating_sub(rows.len() + 1);
        let items = lay_out(&menu.items, look.width() - 2, room);
        let theme = Marker { look };
        let select = Select::with_theme(&theme).items(&items).default(menu.default);
        let select = if items.len() > room { select.max_length(room.max(1)) } else { select };
        let picked = terminal::read_keys(|| select.interact_on_opt(&Term::buffered_stdout()));
        let picked = picked.map_err(std::io::Error::from)?;
        // `Select` takes q for Esc, and doesn't say which it was.
        if picked.is_none() && menu.items.iter().any(|item| item.key == "quit") {
            keys::skip_rest_of_quit()?;
        }
        Ok(picked)
    }

    /// The menu under a finished game. Its players have been typing moves, and `Select` would take
    /// the Enter after one more of them for "Play again".
    pub(super) fn select_after(&mut self, menu: &Menu, ending: &Ending) -> Result<Option<usize>> {
        loop {
            let prompt = Prompt::new(style(&ending.verdict).green().to_string());
            let prompt = menu.items.iter().fold(prompt, |prompt, item| prompt.option(&item.label));
            let messages = self.take_messages();
            match prompt.run(&self.terminal, self.look, &messages, |_| ending.board.clone())? {
                Answer::Option(picked) => return Ok(Some(picked)),
                Answer::Back => return Ok(None),
                Answer::Text(typed) => match menu.read(&typed) {
                    Ok(picked) => return Ok(picked),
                    Err(reason) => self.warn(&reason),
                },
            }
        }
    }
}

/// How a game ended, to be shown with the next menu.
pub(super) struct Ending {
    pub(super) board: Vec<String>,
    pub(super) verdict: String,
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
