//! A table's page.

use maud::{Markup, html};

use super::layout::{document, top_bar};
use super::parts::TablePage;
use super::{game, lobby};
use crate::room::{Stage, View};

pub(crate) fn table(page: &TablePage<'_>) -> Markup {
    let view = &page.view;
    let head = html! {
        @if let Some(seconds) = reload_after(page) {
            noscript { meta http-equiv="refresh" content={ (seconds) "; url=" (view.code.path()) }; }
        }
    };
    let code = html! { span.code { span.quiet { "Table " } (view.code) } };
    let body = html! {
        (top_bar(view.rulebook.info().title, code))
        p #offline .notice.bad role="alert" hidden { "No connection to the table. Trying again…" }
        (board(page))
        noscript { p.centre { a.button href=(view.code.path()) { "Refresh" } } }
        p #announcer .unseen aria-live="polite" {}
    };
    document(&title(view), head, body)
}

/// Without the script, a page reloads itself while its player waits for others, but never while
/// they may be typing or choosing.
fn reload_after(page: &TablePage<'_>) -> Option<u32> {
    let view = &page.view;
    let is_waiting = match &view.game {
        None => view.is_seated() && !view.is_host,
        Some(game) => match game.turn {
            None => !view.is_host,
            Some(_) if view.is_seated() && matches!(game.stage, Stage::Reveal(_)) => false,
            Some(turn) => game.is_playing_out || !view.owns(turn),
        },
    };
    let is_in_play = view.game.as_ref().is_some_and(|game| game.turn.is_some());
    is_waiting.then_some(if is_in_play && page.reply.is_none() { 2 } else { 6 })
}

fn title(view: &View<'_>) -> String {
    let turn = view.game.as_ref().and_then(|game| game.turn);
    let call = if turn.is_some_and(|seat| view.owns(seat)) { "Your turn · " } else { "" };
    format!("{call}{} · Dice", view.rulebook.info().title)
}

/// The part of the page that live updates replace.
pub(crate) fn board(page: &TablePage<'_>) -> Markup {
    let view = &page.view;
    html! {
        main #board data-at=(view.moment) data-version=(page.version) data-title=(title(view))
            data-events={ (view.code.path()) "/events" } {
            @if let Some(warning) = view.warning { p.notice.bad role="alert" { (warning) } }
            @match &view.game {
                Some(game) => (game::game(page, game)),
                None => (lobby::lobby(page)),
            }
        }
    }
}
