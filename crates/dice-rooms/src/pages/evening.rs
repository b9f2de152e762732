//! What outlasts one game: the tally, the choice of another game, and the games so far.

use dice_core::words;
use maud::{Markup, html};

use super::panel::Panel;
use super::parts::{form, link};
use crate::room::{PersonView, View};

/// How many earlier games are listed. The links of the others work all the same.
const MOST_LISTED: usize = 200;

/// What is told under the list of players between games.
pub(super) fn summary(view: &View<'_>) -> Markup {
    let names = |is_listed: fn(&PersonView<'_>) -> bool| {
        let names: Vec<_> =
            view.people.iter().filter(|it| is_listed(it)).map(|it| it.name).collect();
        (!names.is_empty()).then(|| words::series(&names, "and"))
    };
    html! {
        @if view.tally.games() > 0 {
            p #tally { b #lead { (view.tally.lead()) "." } " Games won: " (view.tally) }
        }
        @if let Some(names) = names(|person| person.sits_out) {
            p #sitting-out .quiet {
                @if view.game.is_some() { "Sat this game out: " } @else { "Sitting this game out: " }
                (names)
            }
        }
        @if let Some(names) = names(|person| person.is_queued) {
            p.quiet { "Waiting for a seat: " (names) }
        }
    }
}

/// The ways to the earlier games and to a new evening.
pub(super) fn links(view: &View<'_>) -> Markup {
    html! {
        div.evening-links {
            @if !view.earlier.is_empty() {
                a #earlier-games href=(link(view, &Panel::Earlier)) { "Earlier games" }
            }
            @if view.is_host && view.tally.games() > 0 {
                a #new-evening href=(link(view, &Panel::NewEvening)) { "Start a new evening" }
            }
        }
    }
}

/// The panel in which the host picks the next game.
pub(super) fn games(view: &View<'_>) -> Markup {
    if !view.is_host || view.turn().is_some() {
        return html! { p { "The host picks the next game, once this one is over." } };
    }
    let buttons = html! {
        input type="hidden" name="do" value="switch";
        @if view.game.is_some() { input type="hidden" name="opener" value="next"; }
        @for offer in view.offers.iter().filter(|offer| offer.fault.is_none()) {
            button name="game" value=(offer.rulebook.name()) {
                (offer.rulebook.title())
                small { (offer.rulebook.info().for_whom()) }
            }
        }
    };
    html! {
        div.question.stack {
            h2 { "Which game next?" }
            p { "Everyone keeps their seat and their wins. If a game seats fewer, you take turns." }
        }
        div #next-games .choices { (form(view, None, buttons)) }
    }
}

/// The panel that leads to the review of each earlier game.
pub(super) fn earlier(view: &View<'_>) -> Markup {
    html! {
        h2 { "Earlier games, the latest first" }
        ol.roster { @for game in view.earlier.iter().rev().take(MOST_LISTED) {
            li {
                span.who { b { (game.title) } " " (game.verdict) }
                a.button.slight href=(view.base.review(view.code, game.at)) { "Review" }
            }
        } }
    }
}
