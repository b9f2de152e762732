//! A list to pick from, whichever front end shows it.

use dice_core::words;

use crate::games::letters;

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
        Self { key: key.to_owned(), label: label.into(), detail: detail.into() }
    }
}
