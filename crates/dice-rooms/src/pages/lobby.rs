//! A table before its game: the invitation, and who has joined.

use dice_core::Level;
use maud::{Markup, html};

use super::field::{self, Entry, Field, Kind};
use super::panel::Panel;
use super::parts::{Reach, TablePage, form, link, moment_fields, name_entry, who};
use super::reply::reply;
use super::setup::SetupForm;
use super::{dice, evening, rules, seats};
use crate::room::{SeatView, View};

/// The id of the form with the name field. Start sends it too, so that no typed name is dropped.
const NEWCOMER: &str = "newcomer";

pub(super) fn lobby(page: &TablePage<'_>) -> Markup {
    let view = &page.view;
    html! {
        div #lobby .columns {
            // Whoever has just followed an invitation wants the name field, not the invitation.
            @if view.is_host && view.is_for_one() {
                (alone(page))
                section.card { h2 { "Rules" } (rules::text(view.rulebook)) }
            } @else if view.is_host {
                (invitation(page))
                (players(page))
            } @else {
                div.stack {
                    (players(page))
                    @if view.rulebook.info().opens_with_rules {
                        section.card { h2 { "Rules" } (rules::text(view.rulebook)) }
                    }
                }
                (invitation(page))
            }
        }
    }
}

pub(super) fn start_button(view: &View<'_>) -> Markup {
    html! {
        @if view.has_free_seat { (field::on_enter(NEWCOMER, "do", "enter")) }
        button.primary form=(NEWCOMER) name="do" value="start" { "Start the game" }
    }
}

fn invitation(page: &TablePage<'_>) -> Markup {
    let code = page.view.code;
    let (Reach::Network(site) | Reach::ThisComputer(site)) = page.reach else { return html! {} };
    let link = format!("{site}{}", page.view.path());
    html! {
        section.felt.invitation {
            h2 { "Invite your friends" }
            @if let Reach::Network(_) = page.reach { (qr_code(&link)) }
            @if code.is_short() { p.big-code { (code) } }
            p { a href=(link) { (link) } }
            @if let Reach::ThisComputer(_) = page.reach {
                p.quiet {
                    "Only this computer can open it. For friends' phones, join their network and "
                    "start the server with " code { "--lan" } "."
                }
            }
        }
    }
}

fn qr_code(link: &str) -> Markup {
    let rows = crate::qr_code(link).unwrap_or_default();
    let (size, path) = (rows.len(), dice::path(rows, |x, y| format!("M{x} {y}h1v1h-1z")));
    html! {
        svg.qr viewBox={ "0 0 " (size) " " (size) } role="img"
            aria-label="QR code of the link below" { path d=(path) {} }
    }
}

/// A game for one has nobody to seat or invite.
fn alone(page: &TablePage<'_>) -> Markup {
    let view = &page.view;
    html! {
        section #moves .card {
            (reply(page))
            form id=(NEWCOMER) method="post" action=(view.path()) {
                (moment_fields(view, None))
                (questions(view))
            }
            (game_and_rules(view))
            (evening::summary(view)) (evening::links(view))
        }
    }
}

/// What is typed or tapped comes before the list, so that it stays put while others join.
fn players(page: &TablePage<'_>) -> Markup {
    let view = &page.view;
    html! {
        section #moves .card {
            (reply(page))
            h2 { "Players" }
            (newcomer(page))
            @if view.is_host && view.has_free_seat { (add_computer(view)) }
            @if view.is_stranger {
                a.button.slight href=(link(view, &Panel::Seats)) { "I'm one of these players" }
            }
            ol.roster { @for place in &view.seats { li { (who(view, place)) (about(view, place)) } } }
            // A host's page doesn't reload itself, as they may be typing.
            @if view.is_host { a.refresh href=(view.path()) { "See who has joined" } }
            (evening::summary(view)) (evening::links(view))
            (game_and_rules(view))
            @if view.may_ask_to_host { (seats::ask_to_host(view)) }
        }
    }
}

/// What this browser may do about one seat.
fn about(view: &View<'_>, place: &SeatView) -> Markup {
    html! {
        @if place.may_take_back { (seats::claim(view, &place.name, html! { "I'm back" })) }
        @if view.is_host || place.is_own {
            @if !place.is_computer { (seats::rename_link(view, &place.name)) }
            a.button.slight href=(link(view, &Panel::Remove(place.name.clone())))
                aria-label={ "Remove " (place.name) } { "Remove" }
        }
    }
}

fn game_and_rules(view: &View<'_>) -> Markup {
    html! {
        (rules::changes(view.rulebook))
        @if view.is_host {
            div.evening-links {
                a #change-rules href={ (view.path()) "/rules" } { "Change the house rules" }
                a #another-game href=(link(view, &Panel::Games)) { "Another game" }
            }
        }
    }
}

fn questions(view: &View<'_>) -> Markup {
    html! {
        @for question in view.rulebook.questions() {
            @let (least, most) = (question.range.start(), question.range.end());
            @let label = format!("{} ({least} to {most})", question.prompt);
            @let entry = Entry::valid(&view.answers.get(question.key).unwrap_or(&question.usual).to_string());
            @let name = SetupForm::field_of(&question);
            (Field { name: &name, label: &label, kind: Kind::Number, entry: &entry }.with(html! {}))
        }
    }
}

fn newcomer(page: &TablePage<'_>) -> Markup {
    let view = &page.view;
    let (action, label, button) = match view.is_seated() {
        true => ("add-person", "Another player on this device", "Add"),
        false => ("join", "Your name", "Join"),
    };
    // Start would seat a host who only watches under a name that they never typed.
    let entry = name_entry(page, if view.is_stranger { page.usual_name } else { "" });
    let name = Field { name: "name", label, kind: Kind::Name, entry: &entry };
    html! {
        form id=(NEWCOMER) method="post" action=(view.path()) {
            (moment_fields(view, None))
            @if view.has_free_seat {
                (name.with(html! { button.primary[view.is_stranger] name="do" value=(action) { (button) } }))
            } @else if view.is_stranger {
                p.quiet { "Every seat is taken, but you can watch." }
                @if view.may_queue() {
                    a #open-queue .button href=(link(view, &Panel::Queue)) { "Join, and take turns" }
                }
            }
            @if view.is_host { (questions(view)) }
            @if view.is_host && view.rulebook.info().max_players > 1 {
                (field::tick("opener", "random", "Pick the first player at random", false))
            }
        }
    }
}

fn add_computer(view: &View<'_>) -> Markup {
    let fields = html! {
        (field::level(view.rulebook.info(), Level::Casual))
        button name="do" value="add-computer" { "Add a computer" }
    };
    form(view, None, html! { div.pair { (fields) } })
}
