//! The page on which a game is set up.

use dice_core::{Info, Level, Question};
use maud::{Markup, html};

use super::field::{self, Entry, Field, Kind};
use super::house_rules::{self, RulesForm};
use super::layout::{document, top_bar};
use super::rules;
use crate::{Base, OfferedGame};

/// The setup form as it is filled in.
pub(crate) struct SetupForm {
    pub(crate) name: Entry,
    pub(crate) answers: Vec<(Question, Entry)>,
    pub(crate) rules: RulesForm,
    pub(crate) level: Level,
    /// How many seats the computer is to take.
    pub(crate) opponents: usize,
    pub(crate) has_tutor: bool,
    pub(crate) has_random_opener: bool,
    /// What is wrong with the whole of it.
    pub(crate) error: Option<String>,
}

impl SetupForm {
    /// The most computer players that the form offers.
    const MOST_OPPONENTS: usize = 7;

    /// The fewest computer players that make a game.
    pub(crate) fn fewest_opponents(info: &Info) -> usize {
        info.min_players.max(2) - 1
    }

    /// A question's field. The prefix keeps a game's keys apart from the form's own.
    pub(crate) fn field_of(question: &Question) -> String {
        format!("answer-{}", question.key)
    }
}

pub(crate) fn setup(base: &Base, offer: &OfferedGame, form: &SetupForm) -> Markup {
    let (info, title) = (offer.rulebook.info(), offer.rulebook.title());
    let address = base.game(offer.rulebook.name());
    let body = html! {
        (top_bar(base, title, html! { span.quiet { (info.for_whom()) } }))
        @if let Some(reason) = &offer.fault {
            main.narrow { section.card { (rules::fault(reason)) } }
        } @else {
            main.columns {
                @let rules = html! {
                    section.card {
                        h2 { "Rules" }
                        (rules::changes(&form.rules.rulebook))
                        (rules::text(&form.rules.rulebook))
                    }
                };
                @if info.opens_with_rules {
                    (rules) (questions(&address, info, form))
                } @else {
                    (questions(&address, info, form)) (rules)
                }
            }
        }
    };
    document(base, &format!("{title} · Dice"), html! {}, body)
}

fn questions(address: &str, info: &Info, form: &SetupForm) -> Markup {
    let name = Field { name: "name", label: "Your name", kind: Kind::Name, entry: &form.name };
    let has_opponents = info.max_players > 1;
    html! {
        form #setup .card data-draft method="post" action=(address) {
            (field::on_enter("setup", "with", if has_opponents { "enter" } else { "nobody" }))
            h2 { "New game" }
            (name.with(html! {}))
            @for (question, entry) in &form.answers {
                @let (least, most) = (question.range.start(), question.range.end());
                @let label = format!("{} ({least} to {most})", question.prompt);
                @let name = SetupForm::field_of(question);
                (Field { name: &name, label: &label, kind: Kind::Number, entry }.with(html! {}))
            }
            (house_rules::folded(&form.rules))
            @if let Some(error) = &form.error { p.error role="alert" tabindex="-1" autofocus { (error) } }
            @if has_opponents {
                button.primary name="with" value="friends" {
                    "Play with friends"
                    small { "on their own phones, or sharing this device" }
                }
                p.or { "or" }
                (computer(info, form))
            }
            @if info.min_players <= 1 {
                button.primary[!has_opponents] name="with" value="nobody" {
                    @if has_opponents { "Play alone" } @else { "Start" }
                }
            }
        }
    }
}

fn computer(info: &Info, form: &SetupForm) -> Markup {
    let most = SetupForm::MOST_OPPONENTS.min(info.max_players - 1);
    let counts = (SetupForm::fewest_opponents(info)..=most).map(|n| (n.to_string(), n.to_string()));
    html! {
        div.pair {
            (field::level(info, form.level))
            @if most > SetupForm::fewest_opponents(info) {
                (field::select("opponents", "Opponents", counts, &form.opponents.to_string()))
            }
        }
        div {
            @if !info.is_pure_luck {
                (field::tick("tutor", "on", "Tutor: warn me before a costly move", form.has_tutor))
            }
            (field::tick("opener", "random", "Pick the first player at random", form.has_random_opener))
        }
        button name="with" value="computer" { "Play the computer" }
    }
}
