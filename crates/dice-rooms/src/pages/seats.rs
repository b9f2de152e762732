//! The panel for getting a seat back, giving one to the computer, or asking for one.

use maud::{Markup, html};

use super::field::{Entry, Field, Kind};
use super::panel::Panel;
use super::parts::{TablePage, button, countdown, form, link, who};
use crate::room::{SeatView, View};

pub(super) fn seats(page: &TablePage<'_>) -> Markup {
    let view = &page.view;
    html! {
        @if view.turn().is_some() && view.seats.iter().any(|place| place.hand_over_in.is_some()) {
            (leavers(view))
        }
        (claims(view))
        @if view.may_queue() { (queue(page)) }
        @if view.may_ask_to_host {
            section {
                h2 { "Has the host left?" }
                (ask_to_host(view))
            }
        }
    }
}

fn leavers(view: &View<'_>) -> Markup {
    html! {
        section #leavers {
            h2 { "Has someone left?" }
            p.quiet {
                "The computer can play for them until they are back."
                @if !view.is_host { " You may replace a player whose turn has lasted too long." }
            }
            ol.roster { @for place in &view.seats { @if let Some(wait) = place.hand_over_in {
                li {
                    (who(view, place))
                    @if wait.is_zero() {
                        a.button.slight href=(link(view, &Panel::HandOver(place.name.clone())))
                            aria-label={ "Let the computer play for " (place.name) } { "Replace" }
                    } @else {
                        span.quiet { "You may in " (countdown(wait)) }
                    }
                }
            } } }
        }
    }
}

fn claims(view: &View<'_>) -> Markup {
    let others = || view.seats.iter().filter(|place| !place.is_computer && !place.is_own);
    html! {
        section #claims {
            h2 { "Lost your seat?" }
            p.quiet {
                @if others().next().is_some() {
                    "Say who you are, and someone at the table can let you in on this device. If "
                    "nobody is left, close this page and run " code { "dice resume" } " on the server."
                } @else {
                    "Whoever does can open this table in any browser, and ask for it here."
                }
            }
            div.choices { @for place in others() {
                (claim(view, place, html! { "I'm " bdi { (place.name) } }))
            } }
        }
    }
}

pub(super) fn claim(view: &View<'_>, place: &SeatView, label: Markup) -> Markup {
    let fields = html! {
        input type="hidden" name="do" value="claim";
        button name="name" value=(place.name) { (label) }
    };
    form(view, None, fields)
}

fn queue(page: &TablePage<'_>) -> Markup {
    let entry = Entry::valid(page.usual_name);
    let name = Field { name: "name", label: "Your name", kind: Kind::Name, entry: &entry };
    html! {
        section #queue {
            h2 { "Play in the next game" }
            (form(&page.view, None, name.with(html! {
                button.primary name="do" value="queue" { "Ask for a seat" }
            })))
        }
    }
}

pub(super) fn ask_to_host(view: &View<'_>) -> Markup {
    button(view, "slight", "ask-to-host", "Take over as host")
}
