//! The buttons above the felt, where no move ever is: the next game, and a watcher's ways to a seat.

use maud::{Markup, html};

use super::panel::Panel;
use super::parts::{form, link};
use super::seats;
use crate::room::View;

pub(super) fn onward(view: &View<'_>) -> Markup {
    html! {
        div #onward {
            @if view.turn().is_none() { (afterwards(view)) }
            @for place in view.seats.iter().filter(|place| place.may_take_back) {
                (seats::claim(view, &place.name, html! { "Play as " bdi { (place.name) } " again" }))
            }
            @if view.is_stranger {
                a.button href=(link(view, &Panel::Seats)) { "I'm one of the players" }
                @if view.may_queue() {
                    a #open-queue .button href=(link(view, &Panel::Queue)) { "Play in the next game" }
                }
            }
            @if view.may_leave() && !view.is_host {
                a #leave .button.slight href=(link(view, &Panel::Leave)) {
                    @if view.is_queued { "Leave the queue" } @else { "Leave the table" }
                }
            }
        }
    }
}

fn afterwards(view: &View<'_>) -> Markup {
    html! {
        @if view.is_host {
            (form(view, None, html! {
                input type="hidden" name="opener" value="next";
                button.primary name="do" value="start" { "Play again" }
                a #another-game .button href=(link(view, &Panel::Games)) { "Another game" }
                button name="do" value="reseat" {
                    @if view.is_for_one() { "Change the rules" } @else { "Change players or rules" }
                }
            }))
        } @else if !view.is_stranger {
            p.waiting { "Stay here: the host can start the next game." }
        }
        a #open-review .button href=(view.base.review(view.code, view.moment)) { "Review" }
        @if view.may_ask_to_host { (seats::ask_to_host(view)) }
    }
}
