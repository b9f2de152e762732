//! What the table is told about itself: faults, changes of seats, and requests.

use std::time::Duration;

use maud::{Markup, html};

use super::panel::Panel;
use super::parts::{button, countdown, link};
use super::seats;
use crate::room::{RequestView, View, Wish};

pub(super) fn notices(view: &View<'_>) -> Markup {
    html! {
        div #notices {
            @for request in &view.requests {
                div.notice.request role="status" {
                    @if request.is_own { (own(view, request)) } @else { (anothers(view, request)) }
                }
            }
            @if view.is_new_host {
                p #new-host .notice role="status" data-alert {
                    "You are the host now: you start the games, and let people back in."
                }
            }
            @if let Some(warning) = view.warning { p.notice.bad role="alert" { (warning) } }
            @if let Some((text, left)) = view.announcement {
                p #announcement .notice role="status" { (text) span hidden { (countdown(left)) } }
            }
        }
    }
}

fn own(view: &View<'_>, request: &RequestView<'_>) -> Markup {
    if request.is_refused {
        return html! { p { "The answer was no. You can ask again in " (countdown(request.wait)) "." } };
    }
    let may_take = request.taking_wait == Some(Duration::ZERO);
    html! {
        @match request.wish {
            Wish::Seat(name) if may_take => {
                p { "Nobody else is here. " bdi { (name) } " can share this device with you." }
                (seats::claim(view, name, html! { "Take the seat" }))
            }
            Wish::Seat(name) => p { (waiting_for_seat(request, name)) }
            Wish::Host(_) if may_take => {
                p { "The host hasn't answered." }
                (button(view, "", "ask-to-host", "Take over"))
            }
            Wish::Host(_) => p {
                "Unless the host objects, you can take over in " (countdown(request.wait)) "."
            }
        }
        (button(view, "slight", "withdraw", "Withdraw"))
    }
}

fn waiting_for_seat(request: &RequestView<'_>, name: &str) -> Markup {
    let is_anyone_there = !request.others_there_for.is_zero();
    html! {
        @if is_anyone_there {
            "Waiting for someone at the table to let you in as " bdi { (name) } "."
            span hidden { (countdown(request.others_there_for)) }
        } @else if let Some(wait) = request.taking_wait {
            "If nobody answers, " bdi { (name) } " can share this device in " (countdown(wait)) "."
        } @else {
            "Nobody is here to let you in. Open the table on any player's device, or close this page "
            "and run " code { "dice resume" } " on the server."
        }
        " Your number is " b #number { (request.number) } "."
    }
}

fn anothers(view: &View<'_>, request: &RequestView<'_>) -> Markup {
    html! {
        p {
            @match request.wish {
                Wish::Seat(name) => { "Someone says they are " bdi { (name) } "." }
                Wish::Host(name) => { bdi { (name) } " asks to take over as host." }
            }
            @if !request.may_answer && matches!(request.wish, Wish::Seat(_)) {
                " If the host doesn't answer, you may in " (countdown(request.wait)) "."
            }
        }
        @if request.may_answer {
            a.button href=(link(view, &Panel::Request(request.number.to_string()))) { "Answer" }
        }
    }
}
