//! A table's page, and the parts that its lobby and its game share.

use dice_core::{Hint, Seat};
use maud::{Markup, html};

use super::{Entry, dice, document, game, lobby, top_bar};
use crate::room::{Place, Stage, View};

/// All that a table's page is made from.
pub(crate) struct Screen<'a> {
    pub(crate) view: View<'a>,
    /// Lets the script drop a page that was overtaken on its way.
    pub(crate) version: u64,
    pub(crate) reach: &'a Reach,
    pub(crate) usual_name: &'a str,
    pub(crate) reply: Option<Reply>,
}

/// Who can open an invitation, and the start of its address.
pub(crate) enum Reach {
    Network(String),
    ThisComputer(String),
}

/// The answer to a form, for the one who sent it.
pub(crate) enum Reply {
    Hint(Hint),
    Denied(String),
    BadName(Entry),
}

pub(crate) fn table(screen: &Screen<'_>) -> Markup {
    let view = &screen.view;
    let head = html! {
        @if let Some(seconds) = reload_after(screen) {
            noscript { meta http-equiv="refresh" content={ (seconds) "; url=" (view.code.path()) }; }
        }
    };
    let code = html! { span.code { span.quiet { "Table " } (view.code) } };
    let body = html! {
        (top_bar(view.rulebook.info().title, code))
        p #offline .notice.bad role="alert" hidden { "No connection to the table. Trying again…" }
        (board(screen))
        noscript { p.centre { a.button href=(view.code.path()) { "Refresh" } } }
        p #announcer .unseen aria-live="polite" {}
    };
    document(&title(view), head, body)
}

/// Without the script, a page reloads itself while its player waits for others, but never while
/// they may be typing or choosing.
fn reload_after(screen: &Screen<'_>) -> Option<u32> {
    let view = &screen.view;
    let is_waiting = match &view.game {
        None => view.is_seated() && !view.is_host,
        Some(game) => match game.turn {
            None => !view.is_host,
            Some(_) if view.is_seated() && matches!(game.stage, Stage::Reveal(_)) => false,
            Some(turn) => game.is_playing_out || !view.owns(turn),
        },
    };
    let is_in_play = view.game.as_ref().is_some_and(|game| game.turn.is_some());
    is_waiting.then_some(if is_in_play && screen.reply.is_none() { 2 } else { 6 })
}

fn title(view: &View<'_>) -> String {
    let turn = view.game.as_ref().and_then(|game| game.turn);
    let call = if turn.is_some_and(|seat| view.owns(seat)) { "Your turn · " } else { "" };
    format!("{call}{} · Dice", view.rulebook.info().title)
}

/// The part of the page that live updates replace.
pub(crate) fn board(screen: &Screen<'_>) -> Markup {
    let view = &screen.view;
    html! {
        main #board data-at=(view.moment) data-version=(screen.version) data-title=(title(view))
            data-events={ (view.code.path()) "/events" } {
            @if let Some(trouble) = view.trouble { p.notice.bad role="alert" { (trouble) } }
            @match &view.game {
                Some(game) => (game::game(screen, game)),
                None => (lobby::lobby(screen)),
            }
        }
    }
}

/// Where a hint or a denial appears.
pub(super) fn reply(screen: &Screen<'_>) -> Markup {
    html! {
        @match &screen.reply {
            Some(Reply::Hint(hint)) => p #hint .notice role="status" data-reply { (hint.reason) }
            Some(Reply::Denied(why)) => p #denied .notice.bad role="alert" data-reply { (why) }
            Some(Reply::BadName(_)) | None => {}
        }
    }
}

/// A form that acts on the table as it stands now, for `seat` if there is one.
pub(super) fn form(view: &View<'_>, seat: Option<Seat>, content: Markup) -> Markup {
    html! {
        form method="post" action=(view.code.path()) {
            input type="hidden" name="at" value=(view.moment);
            @if let Some(seat) = seat { input type="hidden" name="seat" value=(seat.index() + 1); }
            (content)
        }
    }
}

/// A player's badge and name, and what they are at this table.
pub(super) fn who(view: &View<'_>, place: &Place) -> Markup {
    let is_shared = view.own_places().nth(1).is_some();
    let role = match place {
        Place { level: Some(_), .. } => Some("bot"),
        Place { is_own: true, .. } if is_shared => Some("here"),
        Place { is_own: true, .. } => Some("you"),
        Place { is_host: true, .. } => Some("host"),
        _ => None,
    };
    let initial = place.name.chars().take(1).flat_map(char::to_uppercase);
    html! {
        span.badge.(dice::colour_of(place.seat)) aria-hidden="true" { (initial.collect::<String>()) }
        span.who { bdi { (place.name) } @if let Some(role) = role { " " small { (role) } } }
    }
}
