//! The panels that ask before a seat or a game is given up. "Yes" is on the left, and every link that leads
//! here is on the right, so a double tap can't agree.

use dice_core::Seat;
use maud::{Markup, html};

use super::parts::form;
use crate::room::{View, Wish};

pub(super) fn hand_over(view: &View<'_>, name: &str) -> Markup {
    let Some(place) = view.named(name).filter(|place| place.hand_over_in.is_some()) else {
        return settled();
    };
    let text = html! {
        h2 { "Let the computer play for " bdi { (name) } "?" }
        p { "Everyone will be told. The seat can be had back, and wins count for nobody meanwhile." }
    };
    confirm(view, text, Some(place.seat), "hand-over")
}

pub(super) fn remove(view: &View<'_>, name: &str) -> Markup {
    let Some(place) = view.named(name).filter(|_| view.game.is_none()) else { return settled() };
    confirm(
        view,
        html! { h2 { "Remove " bdi { (name) } " from the table?" } },
        Some(place.seat),
        "remove",
    )
}

pub(super) fn leave(view: &View<'_>) -> Markup {
    if !view.may_leave() {
        return settled();
    }
    let text = html! {
        h2 { @if view.is_queued { "Leave the queue?" } @else { "Leave the table?" } }
        p { "The next game will start without you. Come back under the same name, and your wins still count." }
    };
    confirm(view, text, None, "leave")
}

pub(super) fn stop_game(view: &View<'_>) -> Markup {
    if !view.is_host || view.turn().is_none() {
        return settled();
    }
    let text = html! {
        h2 { "Stop this game?" }
        p { "It will count for nobody. Everyone keeps their seat and their wins, and you pick what comes next." }
    };
    confirm(view, text, None, "stop-game")
}

pub(super) fn new_evening(view: &View<'_>) -> Markup {
    if !view.is_host || view.turn().is_some() {
        return settled();
    }
    let text = html! {
        h2 { "Start a new evening?" }
        p { "The tally goes back to nought. Everyone keeps their seat, and earlier games their reviews." }
    };
    confirm(view, text, None, "new-evening")
}

pub(super) fn request(view: &View<'_>, number: &str) -> Markup {
    let request = view.requests.iter().find(|it| it.may_answer && it.number.to_string() == number);
    let Some(request) = request else { return settled() };
    let text = html! {
        @match request.wish {
            Wish::Seat(name) => {
                h2 { "Is it really " bdi { (name) } "?" }
                p {
                    "Ask them: their screen should show " b #number { (number) } ". If you say yes, "
                    "they get the seat and see its dice, and the device that had it loses it."
                }
            }
            Wish::Host(name) => h2 { "Let " bdi { (name) } " take over as host?" }
        }
    };
    let answers = html! {
        input type="hidden" name="request" value=(number);
        button.primary name="do" value="agree" { "Yes" }
        button name="do" value="refuse" { "No" }
    };
    question(view, text, None, answers)
}

/// Asks before `action` is done, perhaps to a seat.
fn confirm(view: &View<'_>, text: Markup, seat: Option<Seat>, action: &str) -> Markup {
    let answers = html! {
        button.primary name="do" value=(action) { "Yes" }
        a.button href=(view.path()) { "No" }
    };
    question(view, text, seat, answers)
}

fn question(view: &View<'_>, text: Markup, seat: Option<Seat>, answers: Markup) -> Markup {
    html! {
        div.question.stack { (text) }
        div.choices { (form(view, seat, answers)) }
    }
}

pub(super) fn settled() -> Markup {
    html! { p { "The table has moved on, and there is nothing to answer." } }
}
