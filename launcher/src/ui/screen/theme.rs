//! The look of every dialoguer prompt.

use std::fmt::{self, Write};

use console::{measure_text_width, style};
use dice_core::words;

use crate::draw::{self, Look};
use crate::terminal;
use crate::ui::menus::Item;

/// The most rows that the cursor's detail takes under its label, when it doesn't fit beside it.
const IN_FULL: usize = 2;

pub(super) struct Theme<'a> {
    look: Look,
    items: &'a [Item],
}

impl<'a> Theme<'a> {
    pub(super) fn new(look: Look, items: &'a [Item]) -> Self {
        Self { look, items }
    }

    /// What dialoguer is given for the items. It measures an item in bytes, and erases too much
    /// above one that it takes to have wrapped. So it gets only their numbers, and the theme spells
    /// each out to fit the window as it is at that moment.
    pub(super) fn numbers(&self) -> std::ops::Range<usize> {
        0..self.items.len()
    }

    /// How many items fit on a page of so many rows.
    pub(super) fn per_page(&self, rows: usize) -> usize {
        let widest = 2 + self.column() + draw::widest(self.items.iter().map(|it| &it.detail));
        rows.saturating_sub(if widest > self.look.width() { IN_FULL } else { 0 }).max(1)
    }

    /// Where details begin, counted from the labels.
    fn column(&self) -> usize {
        draw::widest(self.items.iter().map(|item| &item.label)) + 2
    }

    fn item(&self, f: &mut dyn Write, number: &str, mark: &str, is_active: bool) -> fmt::Result {
        let Item { label, detail, .. } =
            &self.items[number.parse::<usize>().or(Err(fmt::Error))?];
        let label =
            |width| row(self.look, &format!("{mark}{}", draw::pad(label, width)), is_active);
        let whole = match is_active {
            _ if detail.is_empty() => label(0),
            true => label(self.column()) + detail,
            false => label(self.column()) + &draw::dim(detail),
        };
        let width = self.look.width();
        if !is_active || measure_text_width(&whole) <= width {
            return write_rows(f, [whole]);
        }
        let below = draw::wrap(detail, width - 4).into_iter().take(IN_FULL);
        write_rows(f, [label(0)].into_iter().chain(below.map(|text| format!("    {text}"))))
    }

    fn question(&self, text: &str) -> Vec<String> {
        let rows = draw::wrap(text, self.look.width());
        rows.iter().map(|row| style(row).bold().to_string()).collect()
    }
}

impl dialoguer::theme::Theme for Theme<'_> {
    /// Above a list stands how to work it. Its title is the screen's.
    fn format_prompt(&self, f: &mut dyn Write, help: &str) -> fmt::Result {
        // dialoguer adds the number of the page.
        let room = self.look.width().saturating_sub(" [Page 1/9] ".len());
        write_rows(f, [draw::dim(&draw::clip(help, room.max(2)))])
    }

    fn format_select_prompt_item(
        &self,
        f: &mut dyn Write,
        item: &str,
        active: bool,
    ) -> fmt::Result {
        self.item(f, item, "", active)
    }

    fn format_multi_select_prompt_item(
        &self,
        f: &mut dyn Write,
        item: &str,
        checked: bool,
        active: bool,
    ) -> fmt::Result {
        self.item(f, item, if checked { "[x] " } else { "[ ] " }, active)
    }

    fn format_input_prompt(
        &self,
        f: &mut dyn Write,
        prompt: &str,
        default: Option<&str>,
    ) -> fmt::Result {
        let default = default.map(|text| draw::clip(text, self.look.width() / 2));
        let default = default.map_or(String::new(), |text| format!("[{text}] "));
        let line = format!("{default}{} ", style(self.look.symbol("❯", ">")).cyan().bold());
        write_rows(f, self.question(prompt).into_iter().chain([line]))
    }

    fn format_confirm_prompt(&self, f: &mut dyn Write, text: &str, _: Option<bool>) -> fmt::Result {
        write_rows(f, self.question(&format!("{text} [y/N]")))
    }

    fn format_error(&self, f: &mut dyn Write, error: &str) -> fmt::Result {
        write_rows(f, self.look.wrap_all(&[complaint(error)]))
    }
}

/// dialoguer counts the rows that it must erase, and so none may wrap.
fn write_rows(f: &mut dyn Write, rows: impl IntoIterator<Item = String>) -> fmt::Result {
    let width = terminal::size().1.clamp(2, 80);
    f.write_str(&Vec::from_iter(rows.into_iter().map(|row| draw::clip(&row, width))).join("\n"))
}

/// One row of a list, marked if Enter would take it.
pub(super) fn row(look: Look, text: &str, is_active: bool) -> String {
    match is_active {
        true => style(format!("{} {text}", look.symbol("❯", ">"))).cyan().bold().to_string(),
        false => format!("  {text}"),
    }
}

pub(super) fn complaint(text: &str) -> String {
    style(format!("! {}", words::printable(text))).red().to_string()
}
