//! The buttons under the felt. Each kind of move keeps its place, so that a tap which comes late
//! finds the same move there, or none.

use dice_core::{Choice, Role, Seat};
use maud::{Markup, html};

use super::family;
use super::panel::Panel;
use super::parts::{TablePage, button, form, link, moment_fields};
use super::picker::Picker;
use super::reply::Warned;
use crate::room::{GameView, Stage, Turn, View};

pub(super) fn moves(page: &TablePage<'_>, game: &GameView<'_>) -> Markup {
    let view = &page.view;
    html! {
        section #moves aria-label="Your moves" {
            @match game.turn {
                None => @if game.may_undo { div #aids { (aid(view, None, "undo", "Undo")) } }
                Some(_) if game.is_watching => {
                    p.waiting { (watching(view)) }
                    @if game.sheet().is_some() { div #aids { (cards(view)) } }
                }
                Some(_) if matches!(game.stage, Stage::Reveal(_)) => {}
                Some(turn) => { (during(page, game, turn)) (aids(view, game)) }
            }
        }
    }
}

fn watching(view: &View<'_>) -> &'static str {
    match view {
        _ if view.is_seated() => "You are out, and watching the rest.",
        View { is_queued: true, .. } => "You are watching, and in line for the next game.",
        View { is_stranger: false, .. } if view.may_leave() => "You are sitting this game out.",
        _ => "You are watching.",
    }
}

fn during(page: &TablePage<'_>, game: &GameView<'_>, turn: Seat) -> Markup {
    let view = &page.view;
    if game.is_covered {
        return covered(view, game, turn);
    }
    if let Some(picker) = Picker::of(page) {
        return picker.outcomes();
    }
    match game.turns.first() {
        _ if game.is_playing_out => {
            buttons(html! {}, button(view, "", "pause", "Stop playing it out"))
        }
        Some(offer) => choices(page, game, offer),
        None => buttons(waiting_for(game, turn), html! {}),
    }
}

fn waiting_for(game: &GameView<'_>, turn: Seat) -> Markup {
    html! { p.waiting { "Waiting for " bdi { (game.players.name(turn)) } "…" } }
}

/// The bottom row: the usual move on the left, and on the right what stops, ends or challenges.
fn buttons(usual: Markup, others: Markup) -> Markup {
    html! { div.buttons { div.usual { (usual) } div.others { (others) } } }
}

/// The rows that the moves will take. Until then, all but the player on turn may call from there.
fn covered(view: &View<'_>, game: &GameView<'_>, turn: Seat) -> Markup {
    html! {
        div #covered {
            p #pass { @if view.is_own_turn() {
                "Pass the device to " bdi { (game.players.name(turn)) } ". No peeking!"
            } }
            div { @for Turn { seat, choices } in &game.turns {
                (singles(view, *seat, choices.iter(), Some(game.players.name(*seat))))
            } }
            @if !view.is_own_turn() { (waiting_for(game, turn)) }
        }
    }
}

fn choices(page: &TablePage<'_>, game: &GameView<'_>, Turn { seat, choices }: &Turn) -> Markup {
    let view = &page.view;
    let with_button = choices.iter().filter(|choice| game.needs_button(choice));
    let (families, plain): (Vec<_>, Vec<_>) = with_button.partition(|it| it.is_family());
    if families.is_empty() && plain.is_empty() {
        return buttons(html! { p.waiting { "Tap a box on the card." } }, html! {});
    }
    // Variants of the usual move, such as rolling one die or two, share its place.
    let verb = |choice: &Choice| choice.text.split(' ').next().map(str::to_owned);
    let usual = choices.iter().find(|choice| choice.role == Role::Usual).and_then(verb);
    let (left, right): (Vec<_>, Vec<_>) = plain.into_iter().partition(|it| verb(it) == usual);
    // A new id has the script start a fresh form after each move.
    let id = |choice: &Choice| format!("family-{}-{}-{}", game.position, seat.index(), choice.text);
    let left = html! {
        @for choice in &families {
            button.primary form=(id(choice)) data-move { (choice.label) span.picked {} }
        }
        (singles(view, *seat, left.into_iter(), None))
    };
    html! {
        @for choice in &families {
            form.family id=(id(choice)) method="post" action=(view.path()) {
                (moment_fields(view, Some(*seat)))
                (family::fields(choice, Warned::of(page).and_then(|it| it.member)))
            }
        }
        (buttons(left, singles(view, *seat, right.into_iter(), None)))
    }
}

/// A button for each choice, named after its `owner` where it could be another's.
fn singles<'a>(
    view: &View<'_>,
    seat: Seat,
    choices: impl Iterator<Item = &'a Choice>,
    owner: Option<&str>,
) -> Markup {
    html! {
        @for choice in choices {
            @let repeats = choice.role == Role::Usual && view.rulebook.info().max_players == 1;
            (form(view, Some(seat), html! {
                input type="hidden" name="do" value="move";
                @if repeats { input type="hidden" name="again" value="on"; }
                button.call[choice.role == Role::Challenge].primary[choice.role == Role::Usual]
                    name="move" value=(choice.text) data-move data-repeats[repeats] {
                    @if let Some(owner) = owner { bdi { (owner) } ": " }
                    (choice.label)
                }
            }))
        }
    }
}

fn aids(view: &View<'_>, game: &GameView<'_>) -> Markup {
    html! {
        div #aids {
            @if game.may_undo { (aid(view, None, "undo", "Undo")) }
            @if view.rulebook.info().is_pure_luck {
                @if !game.is_playing_out { (aid(view, None, "play-out", "Play it out")) }
            } @else if let Some(offer) = game.turns.first().filter(|_| !game.is_covered) {
                (aid(view, Some(offer.seat), "hint", "Hint"))
            }
            @if game.may_cover {
                (aid(view, None, "cover", "Hide my dice"))
            } @else if game.sheet().is_some() && view.seats.len() > 1 {
                (cards(view))
            }
        }
    }
}

fn cards(view: &View<'_>) -> Markup {
    html! { a #open-cards .button.slight href=(link(view, &Panel::Cards)) { "All cards" } }
}

fn aid(view: &View<'_>, seat: Option<Seat>, action: &str, label: &str) -> Markup {
    let button = html! {
        button.slight name="do" value=(action) data-move[action == "undo"] {
            span { (label) }
            @if action == "hint" { span.working { "Thinking" } }
        }
    };
    form(view, seat, button)
}
