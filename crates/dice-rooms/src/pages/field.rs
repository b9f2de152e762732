//! The fields of forms. None has a validation attribute: the server checks, and says why.

use std::fmt::Display;

use dice_core::{Info, Level, words};
use maud::{Markup, html};

/// What a field holds, and what is wrong with that.
#[derive(Clone, Debug, Default)]
pub(crate) struct Entry {
    typed: String,
    error: Option<String>,
}

impl Entry {
    pub(crate) fn new(typed: &str, error: Option<impl Display>) -> Self {
        Self { typed: words::printable(typed), error: error.map(|error| error.to_string()) }
    }

    pub(crate) fn valid(typed: &str) -> Self {
        Self::new(typed, None::<&str>)
    }
}

/// What is typed in a field, which decides the keyboard that a phone offers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Name,
    Number,
    Code,
    Word,
}

pub(super) struct Field<'a> {
    pub(super) name: &'a str,
    pub(super) label: &'a str,
    pub(super) kind: Kind,
    pub(super) entry: &'a Entry,
}

impl Field<'_> {
    /// The field, with `beside` next to it and its error beneath.
    pub(super) fn with(&self, beside: Markup) -> Markup {
        let Self { name, label, kind, entry } = *self;
        let error_id = entry.error.as_ref().map(|_| format!("{name}-error"));
        let capitals = match kind {
            Kind::Name => "words",
            Kind::Code => "characters",
            Kind::Number | Kind::Word => "none",
        };
        html! {
            div.field {
                label for=(name) { (label) }
                div.inline {
                    input id=(name) name=(name) type="text" value=(entry.typed)
                        inputmode=[(kind == Kind::Number).then_some("numeric")]
                        autocapitalize=(capitals) spellcheck="false"
                        // Without the script, Back restores only what may be completed.
                        autocomplete=[matches!(kind, Kind::Name | Kind::Code).then_some("off")]
                        autofocus[error_id.is_some()]
                        aria-invalid=[error_id.as_ref().map(|_| "true")]
                        aria-describedby=[&error_id];
                    (beside)
                }
                @if let Some(error) = &entry.error {
                    p.error id=[&error_id] role="alert" data-reply { (error) }
                }
            }
        }
    }
}

/// A list to choose from, each option with its value and its text.
pub(super) fn select(
    name: &str,
    label: &str,
    options: impl Iterator<Item = (String, String)>,
    chosen: &str,
) -> Markup {
    html! {
        div.field {
            label for=(name) { (label) }
            select.wide id=(name) name=(name) {
                @for (value, text) in options { option value=(value) selected[value == chosen] { (text) } }
            }
        }
    }
}

/// The choice of how well the computer plays, unless the game leaves it nothing to decide.
pub(super) fn level(info: &Info, chosen: Level) -> Markup {
    let levels = Level::ALL.iter().map(|level| (level.to_string(), words::capital(level.name())));
    html! {
        @if info.is_pure_luck {
            input type="hidden" name="level" value=(chosen);
        } @else {
            (select("level", "Computer's level", levels, chosen.name()))
        }
    }
}

/// A box to tick, which sends `value`.
pub(super) fn tick(name: &str, value: &str, label: &str, is_ticked: bool) -> Markup {
    html! { label.tick { input type="checkbox" name=(name) value=(value) checked[is_ticked]; (label) } }
}

/// What Enter in a field does. Browsers press a form's first button, so this goes before the others.
pub(super) fn on_enter(form: &str, name: &str, value: &str) -> Markup {
    html! { button.unseen form=(form) name=(name) value=(value) tabindex="-1" aria-hidden="true" {} }
}
