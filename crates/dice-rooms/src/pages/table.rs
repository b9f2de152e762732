//! A table's page: the bar, the banner, and under them the lobby, the game or a panel.

use dice_core::words;
use maud::{Markup, html};

use super::layout::{document, top_bar};
use super::notices::notices;
use super::panel::Panel;
use super::parts::{Reach, TablePage, button, link};
use super::{dice, evening, game, lobby, questions, rules, seats, sheet};
use crate::room::{GameView, Stage, View};

pub(crate) fn table(page: &TablePage<'_>) -> Markup {
    let view = &page.view;
    let head = html! {
        @if let Some(seconds) = reload_after(page) {
            noscript { meta http-equiv="refresh" content={ (seconds) "; url=" (view.path()) }; }
        }
    };
    let body = html! {
        p #offline .notice.bad role="alert" hidden {}
        (board(page))
        p #refresh .centre { a.button href={ (view.path()) (query(page)) } { "Refresh" } }
        p #announcer .unseen aria-live="polite" {}
    };
    document(view.base, &title(view), head, body)
}

fn tools(page: &TablePage<'_>) -> Markup {
    let (view, can_be_joined) = (&page.view, !matches!(page.reach, Reach::Nowhere));
    html! {
        nav {
            a.button.slight href=(link(view, &Panel::Rules)) { "Rules" }
            @if !view.is_for_one() {
                a.button.slight href=(link(view, &Panel::Seats)) { "Seats" }
            }
            button #sound .slight aria-label="Sound on your turn" {
                svg viewBox="0 0 24 24" aria-hidden="true" {
                    path d="M11 5 6 9H2v6h4l5 4z" {}
                    path.on d="M15 9a4 4 0 0 1 0 6m3-9a8 8 0 0 1 0 12" {}
                    path.off d="m16 9 6 6m0-6-6 6" {}
                }
            }
        }
        @if can_be_joined && view.code.is_short() {
            span.code { span.quiet { "Table " } (view.code) }
        }
    }
}

fn query(page: &TablePage<'_>) -> String {
    page.panel.as_ref().map(Panel::to_string).unwrap_or_default()
}

/// Without the script, a page reloads itself while its player waits for others, but never while
/// they may be reading, typing or choosing.
fn reload_after(page: &TablePage<'_>) -> Option<u32> {
    let view = &page.view;
    let is_waiting = match &view.game {
        _ if page.panel.is_some() => false,
        None => !view.is_host && (view.is_seated() || !view.requests.is_empty()),
        Some(game) if game.turn.is_none() => true,
        Some(game) => !game.may_continue && (game.is_playing_out || !view.is_own_turn()),
    };
    let needs_time = page.reply.is_some() || view.game.as_ref().is_some_and(|game| game.is_covered);
    is_waiting.then_some(if view.turn().is_some() && !needs_time { 2 } else { 6 })
}

fn title(view: &View<'_>) -> String {
    let call = if view.is_own_turn() { "Your turn · " } else { "" };
    format!("{call}{} · Dice", view.rulebook.title())
}

/// The part of the page that live updates replace.
pub(crate) fn board(page: &TablePage<'_>) -> Markup {
    let (view, path) = (&page.view, page.view.path());
    let game = view.game.as_ref();
    let position = game.map_or_else(|| view.moment.to_string(), |game| game.position.to_string());
    let looking = game.filter(|game| game.may_cover).and_then(|game| game.looking);
    html! {
        main #board data-at=(view.moment) data-version=(page.version) data-title=(title(view))
            data-position=(position) data-looking=[looking.map(|seat| seat.index() + 1)]
            data-in-play[view.turn().is_some()]
            data-table=(path) data-events={ (path) "/events" (query(page)) }
            data-poll={ (path) "/board" (query(page)) } {
            (top_bar(view.base, view.rulebook.title(), tools(page)))
            (status(page))
            @match (&page.panel, &view.game) {
                (Some(open), _) => div #panel .card { (panel(page, open)) }
                (None, Some(game)) => (game::game(page, game)),
                (None, None) => { (notices(view)) (lobby::lobby(page)) }
            }
            p #news hidden { (news(view)) }
        }
    }
}

fn panel(page: &TablePage<'_>, panel: &Panel) -> Markup {
    let view = &page.view;
    match panel {
        Panel::Rules => html! {
            h2 { "Rules" }
            (rules::changes(view.rulebook))
            (rules::text(view.rulebook))
        },
        Panel::Log => html! {
            h2 { "Every move, the latest first" }
            @if let Some(game) = &view.game { (game::log(game)) }
        },
        Panel::Cards => html! {
            h2 { "Scorecards" }
            @if let Some(game) = &view.game { (sheet::all(game)) }
        },
        Panel::Seats => seats::seats(page),
        Panel::Queue => seats::queue(page),
        Panel::Games => evening::games(view),
        Panel::Earlier => evening::earlier(view),
        Panel::Rename(name) => seats::rename(page, name),
        Panel::Leave => questions::leave(view),
        Panel::StopGame => questions::stop_game(view),
        Panel::NewEvening => questions::new_evening(view),
        Panel::HandOver(name) => questions::hand_over(view, name),
        Panel::Remove(name) => questions::remove(view, name),
        Panel::Request(number) => questions::request(view, number),
    }
}

/// The banner, which stays in view, and beside it the button that begins a game or a round.
fn status(page: &TablePage<'_>) -> Markup {
    let view = &page.view;
    let onward = match &view.game {
        _ if page.panel.is_some() => None,
        None => view.is_host.then(|| lobby::start_button(view)),
        Some(game) => game.may_continue.then(|| button(view, "primary", "continue", "Next round")),
    };
    let is_over = view.game.is_some() && view.turn().is_none();
    html! {
        div #status .own-turn[view.is_own_turn()].over[is_over].with-button[onward.is_some()] tabindex="-1" {
            @if page.panel.is_some() { a #back .button href=(view.path()) { "‹ Back" } }
            @let outcome = view.game.as_ref().filter(|_| onward.is_some()).and_then(outcome);
            h2 #banner .result[outcome.is_some()] { span { (outcome.unwrap_or_else(|| banner(view))) } }
            @if let Some(onward) = onward { (onward) }
        }
    }
}

/// What a reveal came to, which is to be read before the button that leaves it.
fn outcome(game: &GameView<'_>) -> Option<String> {
    let Stage::Reveal(lines) = &game.stage else { return None };
    lines.iter().rfind(|line| line.has_pause()).map(|line| line.text(game.players.players))
}

/// Whose turn it is, or who has won.
fn banner(view: &View<'_>) -> String {
    match (&view.game, view.turn()) {
        (None, _) if view.is_host && view.is_for_one() => "New game".to_owned(),
        (None, _) if view.is_host && view.people.iter().any(|it| it.sits_out) => {
            let playing = view.people.iter().filter(|person| !person.sits_out);
            Vec::from_iter(playing.map(|person| person.name)).join(" v ")
        }
        (None, _) if view.is_host => words::count(view.seats.len() as u64, "player"),
        (None, _) if view.is_seated() => "Waiting for the host".to_owned(),
        (None, _) if view.has_free_seat => "Take a seat".to_owned(),
        (None, _) => "The table is full".to_owned(),
        (Some(game), None) => game.verdict.clone(),
        _ if view.is_own_turn() && !view.is_shared() => "Your turn".to_owned(),
        (Some(game), Some(seat)) => format!("{}'s turn", game.players.name(seat)),
    }
}

/// What a screen reader is told of the latest change.
fn news(view: &View<'_>) -> String {
    let Some(game) = &view.game else {
        let names: Vec<_> = view.seats.iter().map(|place| &place.name).collect();
        return format!("At the table: {}.", words::series(&names, "and"));
    };
    let lines = game.news.iter().map(|line| dice::spoken(line, game.players) + " ");
    // A deal is in no public line.
    let is_deal = view.rulebook.info().has_secrets && game.looking.is_some();
    let hand = match &game.stage {
        Stage::Scene(scene) if is_deal && game.rolled.1 => Some(dice::describe(&scene.dice)),
        _ => None,
    };
    lines.chain(hand.map(|dice| format!("Your dice: {dice}. "))).chain([banner(view)]).collect()
}
