//! The buttons above the felt, where no move ever is: the rematch, and a watcher's ways to a seat.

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
                (seats::claim(view, place, html! { "Play as " bdi { (place.name) } " again" }))
            }
            @if view.is_stranger {
                @let seats = link(view, &Panel::Seats);
                a.button href=(seats) { "I'm one of the players" }
                @if view.may_queue() { a.button href={ (seats) "#queue" } { "Play in the next game" } }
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
                button name="do" value="reseat" {
                    @if view.rulebook.info().max_players > 1 { "Change players or rules" } @else { "Change the rules" }
                }
            }))
        } @else if !view.is_stranger {
            p.waiting { "Stay here: the host can start a rematch." }
        }
        a #open-review .button href={ (view.path()) "/review" } { "Review" }
        @if view.may_ask_to_host { (seats::ask_to_host(view)) }
        @if view.is_host { a.button.slight href=(view.base.home()) { "All games" } }
    }
}
