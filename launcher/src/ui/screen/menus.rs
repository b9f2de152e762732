//! The open screen, and its lists, questions and pages.

use console::style;
use dice_core::words;

use super::prompt::{Answer, Prompt};
use super::{pager, select};
use crate::draw::{Look, Page, Picking};
use crate::failure::Result;
use crate::terminal::FullScreen;
use crate::terminal::keys::{self, Glance};
use crate::ui::menus::{Ask, Menu, Menus, Step, Style};

pub(crate) struct Screen {
    pub(super) terminal: FullScreen,
    pub(super) look: Look,
    /// Refusals, notices and hints. The next question takes them, so none outlasts its answer.
    messages: Vec<String>,
}

impl Screen {
    pub(crate) fn open(look: Look) -> Result<Self> {
        Ok(Self { terminal: FullScreen::open()?, look, messages: Vec::new() })
    }

    /// Asks, under the messages and whatever `above` draws in the rows that are left.
    pub(super) fn prompt(
        &mut self,
        prompt: Prompt,
        above: impl Fn(usize, Option<Picking>) -> Vec<String>,
    ) -> Result<Answer> {
        prompt.run(&self.terminal, self.look, &std::mem::take(&mut self.messages), above)
    }
}

impl Menus for Screen {
    fn style(&self) -> Style {
        Style::Keys
    }

    fn pick(&mut self, menu: &Menu) -> Result<Option<usize>> {
        self.terminal.farewell.clear();
        select::run(&self.terminal, self.look, &std::mem::take(&mut self.messages), menu)
    }

    fn ask(&mut self, ask: &Ask<'_>) -> Result<Option<String>> {
        let (look, prompt) = (self.look, Prompt::question(ask.prompt, ask.suggestion, ask.extras));
        Ok(match self.prompt(prompt, |_, _| look.header(ask.title, ""))? {
            Answer::Text(text) => Some(text),
            Answer::Option(extra) => Some(ask.extras[extra].label.clone()),
            Answer::Back => None,
        })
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
        self.messages.push(style(format!("! {}", words::printable(text))).red().to_string());
    }
}
