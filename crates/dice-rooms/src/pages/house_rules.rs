//! The form in which a table's house rules are chosen.

use dice_core::{Key, Kind, Rulebook, words};
use maud::{Markup, html};

use super::field::{self, Entry, Field};
use super::layout::{document, top_bar};
use super::rules;
use crate::{Base, Code};

/// The form as it is filled in.
pub(crate) struct RulesForm {
    /// Each rule, and what its field holds.
    pub(crate) values: Vec<(Key, String)>,
    /// What is wrong, and with which key if one alone is to blame.
    pub(crate) error: Option<(Option<String>, String)>,
    /// What is allowed but unlikely to be meant. Sending the form again accepts it.
    pub(crate) warning: Option<String>,
    pub(crate) is_open: bool,
    /// Whether the form comes back only to say that its rules are in order.
    pub(crate) is_checked: bool,
    /// The latest rules in the form that make a game.
    pub(crate) rulebook: Rulebook,
}

impl RulesForm {
    pub(crate) fn of(rulebook: &Rulebook) -> Self {
        let values =
            rulebook.keys_to_offer().into_iter().map(|key| (key.clone(), key.value)).collect();
        let rulebook = rulebook.clone();
        Self { values, error: None, warning: None, is_open: false, is_checked: false, rulebook }
    }

    /// Tells whether any field has been changed since the form was shown.
    pub(crate) fn digest(&self) -> String {
        let values: Vec<_> = self.values.iter().map(|(_, value)| value.as_str()).collect();
        crc32fast::hash(values.join("\n").as_bytes()).to_string()
    }

    /// A rule's field. The prefix keeps a game's keys apart from the form's own.
    pub(crate) fn field_of(key: &Key) -> String {
        format!("rule-{}", key.key)
    }
}

/// For the setup form: one line, until it is opened.
pub(super) fn folded(form: &RulesForm) -> Markup {
    html! {
        @if !form.values.is_empty() {
            @let changes = rules::phrases(&form.rulebook).filter(|_| form.error.is_none());
            details #house-rules open[form.is_open && !form.is_checked] {
                summary { "House rules" @if let Some(changes) = changes { ": " span { (changes) } } }
                input type="hidden" name="shown" value=(form.digest());
                (fields(form))
            }
            @if form.is_checked {
                p.notice role="status" tabindex="-1" autofocus { "These rules are in order. Now choose how to play." }
            }
        }
    }
}

/// The page on which a host changes the rules between games.
pub(crate) fn house_rules(base: &Base, title: &str, code: Code, form: &RulesForm) -> Markup {
    let body = html! {
        (top_bar(base, title, html! { a.button.slight href=(base.table(code)) { "Cancel" } }))
        main.narrow {
            form #house-rules .card data-draft method="post" action={ (base.table(code)) "/rules" } {
                (field::on_enter("house-rules", "do", "rules"))
                h2 { "House rules" }
                (fields(form))
                button.primary name="do" value="rules" { "Play by these rules" }
            }
        }
    };
    document(base, &format!("House rules · {title} · Dice"), html! {}, body)
}

fn fields(form: &RulesForm) -> Markup {
    html! {
        div.stack {
            @if let Some((None, error)) = &form.error {
                p #rules-error .notice.bad role="alert" tabindex="-1" autofocus { (error) }
            }
            @if let Some(warning) = &form.warning {
                p #rules-warning .notice role="alert" tabindex="-1" autofocus {
                    "Check these rules: " (warning) ". To play by them all the same, press the same button again."
                }
                input type="hidden" name="warned" value=(warning);
            }
            @for (key, value) in &form.values {
                @let error = form.error.iter().find(|(blamed, _)| blamed.as_ref() == Some(&key.key));
                div.rule.changed[*value != key.standard] { (rule(key, value, error.map(|it| &it.1))) }
            }
            button name="standard" value="on" { "Back to the standard rules" }
        }
    }
}

fn rule(key: &Key, value: &str, error: Option<&String>) -> Markup {
    let name = &RulesForm::field_of(key);
    let label = if key.help.is_empty() { &key.key } else { key.help };
    if key.options().is_empty() {
        let is_number = matches!(key.kind, Kind::Number { .. });
        let kind = if is_number { field::Kind::Number } else { field::Kind::Word };
        let standard =
            key.standard.parse::<u32>().map_or_else(|_| key.standard.clone(), words::digits);
        let note = html! { small.quiet { (key.allowed()) br; "Standard: " (standard) } };
        return Field { name, label, kind, entry: &Entry::new(value, error) }.with(note);
    }
    let option = |&option: &&str| {
        let mark = if option == key.standard { " (standard)" } else { "" };
        let text = match key.kind {
            Kind::Switch => if option == "true" { "Yes" } else { "No" }.to_owned(),
            _ => key.phrase(option),
        };
        (option.to_owned(), text + mark)
    };
    html! {
        (field::select(name, label, key.options().iter().map(option), value))
        @if let Some(error) = error { p.error role="alert" { (error) } }
    }
}
