//! A table before its game: the invitation, and who has joined.

use std::fmt::Write;

use dice_core::{Level, words};
use maud::{Markup, html};

use super::field::{self, Entry, Field, Kind};
use super::parts::{Reach, Reply, TablePage, form, reply, who};
use super::rules;
use crate::address;
use crate::room::View;

pub(super) fn lobby(page: &TablePage<'_>) -> Markup {
    let view = &page.view;
    let names: Vec<_> = view.seats.iter().map(|place| &place.name).collect();
    let rules = html! {
        details.card open[view.rulebook.info().opens_with_rules && !view.is_host] {
            summary { "Rules" }
            (rules::text(view.rulebook))
        }
    };
    html! {
        div #lobby .columns {
            // Whoever has just followed an invitation wants the name field, not the invitation.
            @if view.is_host {
                (invitation(page))
                div.stack { (players(page)) (rules) }
            } @else {
                div.stack { (players(page)) (rules) }
                (invitation(page))
            }
            p #news hidden { "At the table: " (words::series(&names, "and")) "." }
        }
    }
}

fn invitation(page: &TablePage<'_>) -> Markup {
    let code = page.view.code;
    let (Reach::Network(site) | Reach::ThisComputer(site)) = page.reach;
    let link = format!("{site}{}", code.path());
    html! {
        section.felt.invitation {
            h2 { "Invite your friends" }
            @if let Reach::Network(_) = page.reach { (qr_code(&link)) }
            p.big-code { (code) }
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
    let rows = address::qr_code(link).unwrap_or_default();
    let mut path = String::new();
    for (y, row) in rows.iter().enumerate() {
        for (x, _) in row.iter().enumerate().filter(|&(_, &is_dark)| is_dark) {
            // Writing to a string can't fail.
            let _ = write!(path, "M{x} {y}h1v1h-1z");
        }
    }
    html! {
        svg.qr viewBox={ "0 0 " (rows.len()) " " (rows.len()) } role="img"
            aria-label="QR code of the link below" { path d=(path) {} }
    }
}

fn players(page: &TablePage<'_>) -> Markup {
    let view = &page.view;
    html! {
        section #moves .card tabindex="-1" {
            h2 { "Players" }
            (rules::changes(view.rulebook))
            ol.roster {
                @for place in &view.seats {
                    li {
                        (who(view, place))
                        @if view.is_host || place.is_own {
                            (form(view, Some(place.seat), html! {
                                button.slight name="do" value="remove" aria-label={ "Remove " (place.name) } { "Remove" }
                            }))
                        }
                    }
                }
            }
            @if view.has_free_seat {
                div #newcomers .stack { (newcomers(page)) }
            } @else if !view.is_seated() {
                p.quiet { "Every seat is taken, but you can watch." }
            }
            (reply(page))
            (start(view))
        }
    }
}

fn newcomers(page: &TablePage<'_>) -> Markup {
    let view = &page.view;
    let (action, label, button, usual) = match view.is_seated() {
        true => ("add-person", "Another player on this device", "Add", ""),
        false => ("join", "Your name", "Join", page.usual_name),
    };
    let entry = match &page.reply {
        Some(Reply::BadName(entry)) => entry.clone(),
        _ => Entry::valid(usual),
    };
    let name = Field { name: "name", label, kind: Kind::Name, entry: &entry };
    html! {
        (form(view, None, name.with(html! {
            button.primary[!view.is_seated()] name="do" value=(action) { (button) }
        })))
        @if view.is_host {
            (form(view, None, field::level(Level::Casual, html! {
                button name="do" value="add-computer" aria-label="Add a computer player" { "Add" }
            })))
        }
    }
}

fn start(view: &View<'_>) -> Markup {
    html! {
        div #start {
            @if view.is_host {
                (form(view, None, html! { button.primary.wide name="do" value="start" { "Start the game" } }))
            } @else if view.is_seated() {
                p.waiting { "You're in. Waiting for the host to start…" }
            }
        }
    }
}
