//! What the table is told about itself: faults, changes of seats, and requests.

use maud::{Markup, html};

use super::panel::Panel;
use super::parts::{button, countdown, link};
use crate::room::{RequestView, View, Wish};

pub(super) fn notices(view: &View<'_>) -> Markup {
    html! {
        div #notices {
            @for request in &view.requests {
                div.notice.request role="status" {
                    @if request.is_own { (own(view, request)) } @else { (anothers(view, request)) }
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
    html! {
        @match request.wish {
            _ if request.is_refused => p { "The answer was no. You can ask again in " (countdown(request.wait)) "." }
            Wish::Seat(name) => p {
                "Waiting for someone at the table to let you in as " bdi { (name) } ". Your number is "
                b #number { (request.number) } "."
            }
            Wish::Host(_) if request.wait.is_zero() => {
                p { "The host hasn't answered." }
                (button(view, "", "ask-to-host", "Take over"))
            }
            Wish::Host(_) => p {
                "Unless the host objects, you can take over in " (countdown(request.wait)) "."
            }
        }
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
