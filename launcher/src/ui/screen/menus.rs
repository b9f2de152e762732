//! The open screen. Outside a game, each of its questions is a prompt of dialoguer's.

use console::{Term, style};
use dialoguer::{Confirm, Input, MultiSelect, Select};
use dice_core::words;

use super::pager;
use super::theme::{self, Theme};
use crate::draw::{Look, Page};
use crate::failure::Result;
use crate::terminal::keys::{self, Glance};
use crate::terminal::{self, FullScreen};
use crate::ui::menus::{Ask, Check, Menu, Menus, Step, Style};

/// The rows that a prompt needs, whatever stands above it.
const LEAST_ROOM: usize = 3;

pub(crate) struct Screen {
    pub(super) terminal: FullScreen,
    pub(super) look: Look,
    /// Refusals, notices and hints. The next question takes them, so none outlasts its answer.
    pub(super) messages: Vec<String>,
}

impl Screen {
    pub(crate) fn open(look: Look) -> Result<Self> {
        Ok(Self { terminal: FullScreen::open()?, look, messages: Vec::new() })
    }

    /// Runs a prompt under a title, the messages and some help. It is told how many rows are left
    /// for the items of a list.
    fn run<T>(
        &mut self,
        title: &str,
        help: Option<&str>,
        prompt: impl Fn(usize) -> dialoguer::Result<T>,
    ) -> Result<T> {
        self.terminal.farewell.clear();
        let (look, messages) = (self.look, std::mem::take(&mut self.messages));
        let above = || {
            let help = help.map(|help| [look.aside(help), vec![String::new()]].concat());
            let rows = [look.header(title, ""), look.wrap_all(&messages), help.unwrap_or_default()];
            let mut rows = rows.concat();
            rows.truncate(terminal::size().0.saturating_sub(LEAST_ROOM));
            rows
        };
        // A list has a row of help above it, and the cursor rests on a row below it.
        self.terminal.lend(above, || prompt(terminal::size().0.saturating_sub(above().len() + 2)))
    }
}

impl Menus for Screen {
    fn style(&self) -> Style {
        Style::Keys
    }

    fn pick(&mut self, menu: &Menu) -> Result<Option<usize>> {
        let theme = Theme::new(self.look, &menu.items);
        let has_quit = menu.items.iter().any(|item| item.key == "quit");
        let (keys, esc) =
            (self.look.symbol("↑↓", "Up/Down"), if has_quit { "quits" } else { "goes back" });
        let picked = self.run(&menu.title, None, |rows| {
            Select::with_theme(&theme)
                .with_prompt(format!("{keys} and Enter. Esc {esc}."))
                .items(theme.numbers())
                .default(menu.default)
                .max_length(theme.per_page(rows))
                .report(false)
                .interact_on_opt(&Term::buffered_stdout())
        })?;
        // `Select` takes q for Esc, and doesn't say which it was.
        if picked.is_none() && has_quit {
            keys::skip_rest_of("quit")?;
        }
        Ok(picked)
    }

    fn tick(&mut self, menu: &Menu, ticked: &[bool]) -> Result<Option<Vec<bool>>> {
        let theme = Theme::new(self.look, &menu.items);
        let picked = self.run(&menu.title, None, |rows| {
            MultiSelect::with_theme(&theme)
                .with_prompt("Space ticks, then Enter. Esc goes back.")
                .items(theme.numbers())
                .defaults(ticked)
                .max_length(theme.per_page(rows))
                .report(false)
                .interact_on_opt(&Term::buffered_stdout())
        })?;
        Ok(picked.map(|picked| theme.numbers().map(|item| picked.contains(&item)).collect()))
    }

    fn ask(&mut self, ask: &Ask<'_>, check: Check<'_>) -> Result<String> {
        let theme = Theme::new(self.look, &[]);
        let words = words::series(&[ask.words, &["back"]].concat(), "or");
        let help = match ask.suggestion {
            "" => format!("Type an answer, or {words}."),
            _ => format!("Enter takes what is in brackets. Or type an answer, {words}."),
        };
        self.run(ask.title, Some(&help), |_| {
            let input = Input::with_theme(&theme).with_prompt(ask.prompt).report(false);
            input
                .default(ask.suggestion.to_owned())
                .show_default(!ask.suggestion.is_empty())
                .validate_with(|text: &String| {
                    check(text).inspect_err(|_| drop(keys::drop_burst()))
                })
                .interact_text_on(&Term::stdout())
        })
    }

    fn confirm(&mut self, title: &str, question: &str) -> Result<bool> {
        let theme = Theme::new(self.look, &[]);
        let answer = self.run(title, Some("Y for yes. N, Enter or Esc for no."), |_| {
            let confirm = Confirm::with_theme(&theme).with_prompt(question).default(false);
            confirm.report(false).interact_on_opt(&Term::stdout())
        })?;
        Ok(answer == Some(true))
    }

    fn page(&mut self, page: &Page) -> Result<()> {
        pager::run(&self.terminal, self.look, &page.title, Glance::default(), || {
            page.body(self.look)
        })
    }

    fn step(&mut self, frame: &dyn Fn(usize) -> Vec<String>) -> Result<Option<Step>> {
        pager::step(&self.terminal, self.look, &std::mem::take(&mut self.messages), frame)
    }

    fn refuse(&mut self, reason: &str) -> Result<()> {
        keys::drop_pending();
        self.warn(reason);
        Ok(())
    }

    fn notice(&mut self, text: &str) -> Result<()> {
        self.messages.push(style(words::printable(text)).cyan().to_string());
        Ok(())
    }

    fn warn(&mut self, text: &str) {
        self.messages.push(theme::complaint(text));
    }
}
