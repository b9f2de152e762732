//! What a front end shows around a game: lists, questions, pages and messages.

use std::fmt::Display;

use dice_core::words;

use crate::draw::Page;
use crate::failure::Result;
use crate::terminal;
use dice_core::words::letters;

pub(crate) trait Menus {
    fn style(&self) -> Style;

    /// Whether a person is there to be asked more than a game needs. A pipe's lines are only
    /// answers and moves.
    fn is_attended(&self) -> bool {
        self.style() != Style::Script
    }

    /// Offers a menu, and gives the index of the item picked; `None` for going back.
    fn pick(&mut self, menu: &Menu) -> Result<Option<usize>>;

    /// Lets items be ticked and unticked, and gives which of them are; `None` for going back.
    fn tick(&mut self, menu: &Menu, ticked: &[bool]) -> Result<Option<Vec<bool>>> {
        let picked = self.pick(menu)?;
        let switched = |picked| (0..).zip(ticked).map(move |(item, &is)| is != (item == picked));
        Ok(picked.map(|picked| switched(picked).collect()))
    }

    /// Asks until a line of text passes the check. [`Ask::read`] is the way to call it.
    fn ask(&mut self, ask: &Ask<'_>, check: Check<'_>) -> Result<String>;

    /// Makes sure before something is deleted or overwritten. A key may be a slip or part of a
    /// paste, so the full screen asks. A typed answer is taken at its word.
    fn confirm(&mut self, _title: &str, _question: &str) -> Result<bool> {
        Ok(true)
    }

    fn page(&mut self, page: &Page) -> Result<()>;

    /// Shows one frame of a series, drawn for a number of rows, and gives the frame that is wanted
    /// next; `None` for leaving, as it always is where nobody attends.
    fn step(&mut self, _frame: &dyn Fn(usize) -> Vec<String>) -> Result<Option<Step>> {
        Ok(None)
    }

    /// Says why an answer or a move was refused. What was typed after it is dropped.
    fn refuse(&mut self, reason: &str) -> Result<()>;

    fn notice(&mut self, text: &str) -> Result<()>;

    /// Tells of trouble with a file.
    fn warn(&mut self, text: &str) {
        terminal::warn(text);
    }
}

/// How a front end is answered.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Style {
    /// With keys, on the full screen.
    Keys,
    /// With lines that a person types.
    Typed,
    /// With lines from a file or a program, whose meaning must stay the same in every release.
    Script,
}

/// A move through a series of frames.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Step {
    Next,
    Previous,
    /// To the next moment that matters, or the one before.
    Ahead,
    Behind,
    First,
    Last,
    /// Not a move, but the wish to try a costly one again.
    Try,
}

/// A question whose answer is typed.
#[derive(Clone, Copy)]
pub(crate) struct Ask<'a> {
    /// What the question belongs to.
    pub(crate) title: &'a str,
    /// What is asked for, in a word.
    pub(crate) key: &'a str,
    pub(crate) prompt: &'a str,
    /// The answer that Enter gives on the full screen.
    pub(crate) suggestion: &'a str,
    /// What may be typed there in place of an answer, besides `back`.
    pub(crate) words: &'a [&'a str],
}

/// Gives the reason why a line is no answer.
pub(crate) type Check<'a> = &'a dyn Fn(&str) -> Result<(), String>;

impl<'a> Ask<'a> {
    pub(crate) fn new(title: &'a str, key: &'a str, prompt: &'a str, suggestion: &'a str) -> Self {
        Self { title, key, prompt, suggestion, words: &[] }
    }

    /// Asks until `read` accepts the answer. `None` if the user went back.
    pub(crate) fn read<T, E: Display>(
        &self,
        ui: &mut dyn Menus,
        read: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Option<T>> {
        let read = |text: &str| match &text.trim().to_lowercase()[..] {
            "back" | "quit" | "exit" => Ok(None),
            _ => read(text.trim()).map(Some).map_err(|error| error.to_string()),
        };
        let text = ui.ask(self, &|text| read(text).map(drop))?;
        Ok(read(&text).unwrap_or_default())
    }
}

pub(crate) struct Menu {
    pub(crate) title: String,
    pub(crate) items: Vec<Item>,
    pub(crate) default: usize,
}

pub(crate) struct Item {
    /// A word that picks it when typed, besides its label and its number.
    pub(crate) key: String,
    pub(crate) label: String,
    pub(crate) detail: String,
    /// A letter that picks it at once, under a finished game.
    pub(crate) shortcut: Option<char>,
}

impl Menu {
    pub(crate) fn new(title: impl Into<String>, items: impl IntoIterator<Item = Item>) -> Self {
        Self { title: title.into(), items: items.into_iter().collect(), default: 0 }
    }

    /// The item that was typed, by number or by name; `None` for going back. Else the refusal.
    pub(super) fn read(&self, typed: &str) -> Result<Option<usize>, String> {
        let word = letters(typed);
        let by_number = typed.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let by_name = || {
            let names = self.items.iter().map(|item| [letters(&item.key), letters(&item.label)]);
            names.into_iter().position(|names| !word.is_empty() && names.contains(&word))
        };
        let picked = by_number.filter(|&index| index < self.items.len()).or_else(by_name);
        if picked.is_some() || matches!(&word[..], "back" | "quit" | "q" | "exit") {
            return Ok(picked);
        }
        let guess = words::closest(typed, self.items.iter().map(|item| &item.key[..]));
        let guess = guess.map_or(String::new(), |key| format!(" Did you mean {key}?"));
        let (typed, last) = (words::quote(typed), self.items.len());
        Err(format!("{typed} is not on the menu.{guess} Type a number from 1 to {last}."))
    }
}

impl Item {
    pub(crate) fn new(key: &str, label: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { key: key.to_owned(), label: label.into(), detail: detail.into(), shortcut: None }
    }
}
