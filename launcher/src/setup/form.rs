//! The questions before a game, and the extras that are offered beside the first of them, so that
//! they cost no key to those who don't want them.

use dice_core::{Info, Rulebook, SetupError, words};
use dice_session::Command;

use crate::app::App;
use crate::draw::Page;
use crate::failure::Result;
use crate::house_rules;
use crate::ui::{Ask, Item, Menus, Style};

pub(super) struct Form<'a> {
    pub(super) app: &'a App,
    pub(super) ui: &'a mut dyn Menus,
    pub(super) rulebook: Rulebook,
    pub(super) real_dice: bool,
    pub(super) tutor: bool,
    pub(super) random_opener: bool,
    pub(super) has_offered: bool,
}

/// What stands beside a question.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Offer {
    Extras,
    Nothing,
}

impl<'a> Form<'a> {
    pub(super) fn new(app: &'a App, ui: &'a mut dyn Menus, rulebook: Rulebook) -> Self {
        let (real_dice, tutor) = (app.options.real_dice, app.options.tutor);
        Self { app, ui, rulebook, real_dice, tutor, random_opener: false, has_offered: false }
    }

    /// The extras that suit the game, each as it stands.
    pub(super) fn extras(&mut self) -> Vec<Item> {
        self.has_offered = true;
        let info = self.rulebook.info();
        let changes = self.rulebook.changes().len() as u64;
        let rules = if changes == 0 { "standard".into() } else { words::count(changes, "change") };
        let switch = |key, label, is_on, meaning: &str| {
            Item::new(key, label, format!("{meaning} ({})", if is_on { "on" } else { "off" }))
        };
        let extras = [
            (!self.rulebook.keys().is_empty()).then(|| Item::new("house", "House rules", rules)),
            (info.max_players > 1).then(|| {
                switch("random", "Random first", self.random_opener, "chance picks who starts")
            }),
            (!info.has_secrets).then(|| {
                switch("real", "Real dice", self.real_dice, "you roll, and type the faces")
            }),
            has_decisions(info)
                .then(|| switch("tutor", "Tutor", self.tutor, "a warning before a costly move")),
        ];
        extras.into_iter().flatten().collect()
    }

    /// Opens or switches one of the [`extras`](Self::extras).
    pub(super) fn change(&mut self, extra: &Item) -> Result<()> {
        let switch = match &extra.key[..] {
            "random" => &mut self.random_opener,
            "real" => &mut self.real_dice,
            "tutor" => &mut self.tutor,
            _ => {
                self.rulebook = house_rules::edit(self.app, self.ui, &self.rulebook)?;
                return Ok(());
            }
        };
        *switch ^= true;
        match self.ui.style() {
            Style::Keys => Ok(()),
            _ => {
                self.ui.notice(&format!("{}: {}.", extra.label, if *switch { "on" } else { "off" }))
            }
        }
    }

    /// Asks until `read` accepts the answer. `wording` gives the prompt and the suggestion under
    /// the rules in force. `None` if the user went back.
    pub(super) fn ask<T>(
        &mut self,
        key: &str,
        offer: Offer,
        wording: impl Fn(&Rulebook) -> (String, String),
        read: impl Fn(&Rulebook, &str) -> Result<T, SetupError>,
    ) -> Result<Option<T>> {
        loop {
            let is_offered = offer == Offer::Extras && self.ui.is_attended();
            let extras = if is_offered { self.extras() } else { Vec::new() };
            let (prompt, suggestion) = wording(&self.rulebook);
            let ask = Ask::new(self.rulebook.info().title, key, &prompt, &suggestion);
            let Some(text) = self.ui.ask(&Ask { extras: &extras, ..ask })? else { return Ok(None) };
            if let Some(extra) = extras.iter().find(|it| it.label.eq_ignore_ascii_case(&text)) {
                self.change(extra)?;
                continue;
            }
            // A single letter is likelier a name than a command.
            let is_name = text.len() == 1 && text.chars().all(char::is_alphabetic);
            match Command::read(&text) {
                Command::Quit if !is_name => return Ok(None),
                Command::Rules => self.ui.page(&Page::rules(&self.rulebook))?,
                Command::Help | Command::Hint if !is_name => {
                    self.ui.notice(&format!(
                        "Answer with, say, {suggestion}; or type rules or quit."
                    ))?;
                }
                _ => match read(&self.rulebook, &text) {
                    Ok(answer) => return Ok(Some(answer)),
                    Err(error) => self.ui.refuse(&error.to_string())?,
                },
            }
        }
    }
}

/// Whether a tutor could have anything to say.
pub(super) fn has_decisions(info: &Info) -> bool {
    !info.is_pure_luck && info.max_players > 1
}
