//! The fields of forms. None has a validation attribute: the server checks, and says why.

use std::fmt::Display;

use dice_core::{Level, words};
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
            Kind::Number => "none",
        };
        html! {
            div.field {
                label for=(name) { (label) }
                div.inline {
                    input id=(name) name=(name) type="text" value=(entry.typed)
                        inputmode=[(kind == Kind::Number).then_some("numeric")]
                        autocapitalize=(capitals) autocomplete="off" spellcheck="false"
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

/// The choice of how well a computer player plays, with `beside` next to it.
pub(super) fn level(chosen: Level, beside: Markup) -> Markup {
    html! {
        div.field {
            label for="level" { "Computer player" }
            div.inline {
                select #level name="level" {
                    @for &level in Level::ALL {
                        option value=(level) selected[level == chosen] { (words::capital(level.name())) }
                    }
                }
                (beside)
            }
        }
    }
}
