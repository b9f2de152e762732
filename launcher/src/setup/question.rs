//! A question before a game, at which one may also ask for the rules or the options.

use std::fmt::Display;

use dice_core::{Rulebook, words};

use super::Setup;
use super::options::Extra;
use crate::draw::Page;
use crate::failure::Result;
use crate::ui::{Ask, Style};

pub(super) struct Wording {
    pub(super) key: &'static str,
    pub(super) prompt: String,
    pub(super) suggestion: String,
    /// Whether the options are offered beside it.
    pub(super) has_options: bool,
}

impl Wording {
    pub(super) fn new(key: &'static str, prompt: impl Into<String>, suggestion: String) -> Self {
        Self { key, prompt: prompt.into(), suggestion, has_options: false }
    }
}

enum Typed<T> {
    Answer(T),
    Rules,
    Help,
    Options,
    Extra(Extra),
}

impl Setup<'_> {
    /// Asks until `read` accepts the answer under the rules in force. `None` if the user went back.
    pub(super) fn ask<T, E: Display>(
        &mut self,
        wording: impl Fn(&Setup<'_>) -> Wording,
        read: impl Fn(&Rulebook, &str) -> Result<T, E>,
    ) -> Result<Option<T>> {
        loop {
            let Wording { key, mut prompt, suggestion, has_options } = wording(self);
            let extras = if has_options && self.ui.is_attended() { self.extras() } else { vec![] };
            let labels: Vec<_> = extras.iter().map(|it| it.label().to_lowercase()).collect();
            if self.ui.style() == Style::Typed && !extras.is_empty() {
                prompt += &format!("\nOr first type {}.", words::series(&labels, "or"));
            }
            let words: &[_] = if extras.is_empty() { &["rules"] } else { &["rules", "options"] };
            let ask = Ask { words, ..Ask::new(self.rulebook.title(), key, &prompt, &suggestion) };
            let typed = ask.read(self.ui, |text| match &text.to_lowercase()[..] {
                "rules" => Ok(Typed::Rules),
                "help" | "hint" | "?" => Ok(Typed::Help),
                "options" if !extras.is_empty() => Ok(Typed::Options),
                word => match labels.iter().position(|label| label == word) {
                    Some(extra) => Ok(Typed::Extra(extras[extra])),
                    None => read(&self.rulebook, text).map(Typed::Answer),
                },
            })?;
            match typed {
                None => return Ok(None),
                Some(Typed::Answer(answer)) => return Ok(Some(answer)),
                Some(Typed::Rules) => self.ui.page(&Page::rules(&self.rulebook))?,
                Some(Typed::Help) => self
                    .ui
                    .notice(&format!("Answer with, say, {suggestion}; or type rules or quit."))?,
                Some(Typed::Options) => self.change_options()?,
                Some(Typed::Extra(extra)) => self.change(extra)?,
            }
        }
    }
}
