//! Lists, questions and pages in line mode.

use dice_core::words;

use super::editor;
use crate::draw::{self, Look, Page};
use crate::failure::{Failure, Result};
use crate::terminal::{self, keys};
use crate::ui::input;
use crate::ui::menus::{Ask, Check, Menu, Menus, Step, Style};

pub(crate) struct Lines {
    pub(crate) look: Look,
}

impl Lines {
    /// Prints sentences: wrapped for a terminal, and whole for a program.
    pub(super) fn say(&self, text: &str) -> Result<()> {
        terminal::print(&self.fit(text))
    }

    pub(super) fn fit(&self, text: &str) -> Vec<String> {
        if terminal::is_watched() { draw::wrap(text, self.look.width()) } else { vec![text.into()] }
    }

    /// Reads a line. One that no terminal echoed is printed, so that a transcript reads as a talk.
    pub(super) fn read(&self, prompt: &str) -> Result<String> {
        let prompt = format!("{prompt}> ");
        let typed = if terminal::is_capable() {
            editor::read_line(&prompt)
        } else {
            terminal::write(&prompt).and_then(|()| input::read_line())
        };
        let typed = typed.inspect_err(|_| drop(terminal::write("\n")))?;
        if !terminal::is_typed() {
            let start = &typed[..typed.floor_char_boundary(1000)];
            terminal::print(&[draw::clip(&words::printable(start), 60)])?;
        }
        Ok(typed)
    }
}

impl Menus for Lines {
    fn style(&self) -> Style {
        if terminal::is_typed() { Style::Typed } else { Style::Script }
    }

    fn pick(&mut self, menu: &Menu) -> Result<Option<usize>> {
        let column = draw::widest(menu.items.iter().map(|item| &item.label));
        self.say(&format!("\n{}", menu.title))?;
        for (number, item) in (1..).zip(&menu.items) {
            let label = draw::pad(&item.label, column);
            self.say(format!("{number:>3}) {label}  {}", item.detail).trim_end())?;
        }
        input::pick(menu, |refusal| {
            refusal.map_or(Ok(()), |reason| self.refuse(reason))?;
            self.read("")
        })
    }

    fn ask(&mut self, ask: &Ask<'_>, check: Check<'_>) -> Result<String> {
        input::ask(check, |refusal| {
            refusal.map_or(Ok(()), |reason| self.refuse(reason))?;
            self.say(ask.prompt)?;
            self.read("")
        })
    }

    fn page(&mut self, page: &Page) -> Result<()> {
        terminal::print(&[vec![String::new()], page.rows(self.look), vec![String::new()]].concat())
    }

    fn step(&mut self, frame: &dyn Fn(usize) -> Vec<String>) -> Result<Option<Step>> {
        terminal::print(&[vec![String::new()], frame(terminal::size().0.max(24) - 2)].concat())?;
        while self.is_attended() {
            let typed = match self.read("Enter for the next, or back, jump, first, last or quit") {
                Err(Failure::InputEnded) => break,
                typed => typed?,
            };
            return Ok(Some(match &typed.to_lowercase()[..] {
                "" | "n" | "next" => Step::Next,
                "b" | "back" => Step::Previous,
                "j" | "jump" => Step::Ahead,
                "f" | "first" => Step::First,
                "l" | "last" => Step::Last,
                "t" | "try" => Step::Try,
                "q" | "quit" | "exit" => break,
                _ => {
                    self.refuse(&format!("{} is none of those.", words::quote(&typed)))?;
                    continue;
                }
            }));
        }
        Ok(None)
    }

    fn refuse(&mut self, reason: &str) -> Result<()> {
        keys::drop_pending();
        self.say(reason)
    }

    fn notice(&mut self, text: &str) -> Result<()> {
        self.say(&words::printable(text))
    }
}
