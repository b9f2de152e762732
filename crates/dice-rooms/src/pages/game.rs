//! A game in play: the seats, the felt and the story so far.

use dice_core::{Line, Players, Scene};
use maud::{Markup, html};

use super::notices::notices;
use super::panel::Panel;
use super::parts::{TablePage, countdown, link, tally_and_queue, who};
use super::picker::Picker;
use super::{dice, moves, onward, rules};
use crate::room::{GameView, Stage, View};

pub(super) fn game(page: &TablePage<'_>, game: &GameView<'_>) -> Markup {
    let view = &page.view;
    let (count, is_over) = (view.seats.len(), game.turn.is_none());
    let is_at_rest = is_over || matches!(game.stage, Stage::Reveal(_));
    html! {
        div #game .several[count > 2].crowded[count > 3] {
            div.stage.at-rest[is_at_rest] {
                @if let Some(picker) = Picker::of(view, game) { (picker.checkboxes()) }
                (onward::onward(view))
                (notices(view))
                @if !is_over { (seats(view, game)) }
                section #felt .felt.own-turn[view.is_own_turn()].over[is_over] aria-labelledby="banner" {
                    @match &game.stage {
                        Stage::Scene(shown) => (scene(shown, view, game)),
                        Stage::Reveal(lines) => (reveal(lines, game.players)),
                    }
                    @if let Some(left) = game.reveal_ends_in { span hidden { (countdown(left)) } }
                }
                @if is_over { (standings(view, game)) }
                (moves::moves(page, game))
            }
            div.side {
                (rules::changes(view.rulebook))
                @if game.has_fixed_dice {
                    p.house { "Whoever started the server has fixed the dice for this game." }
                }
                @if !game.log.is_empty() {
                    section.card {
                        // Alone, a player has seen every move: the felt shows the current round only.
                        @if count > 1 { h2 { "Latest moves" } (log(game)) }
                        a #whole-log href=(link(view, &Panel::Log)) { "Show every move" }
                    }
                }
            }
        }
    }
}

pub(super) fn log(game: &GameView<'_>) -> Markup {
    html! {
        ol #log { @for line in &game.log {
            li.strong[line.is_strong()] { (dice::line(line, game.players)) }
        } }
    }
}

fn seats(view: &View<'_>, game: &GameView<'_>) -> Markup {
    html! {
        ol #seats aria-label="Players" {
            @for place in &view.seats {
                li.(dice::colour_of(place.seat)).out[place.is_out]
                    aria-current=[(game.turn == Some(place.seat)).then_some("true")] {
                    (who(view, place))
                    span.standing { (dice::line(&place.standing, game.players)) }
                }
            }
        }
    }
}

fn standings(view: &View<'_>, game: &GameView<'_>) -> Markup {
    html! {
        section #standings .card {
            h2 { "Standings" }
            ol { @for &(rank, seat) in &game.ranking {
                @let place = &view.seats[seat.index()];
                li.winner[rank == 1 && view.seats.len() > 1] {
                    @if view.seats.len() > 1 { b { (rank) } }
                    (who(view, place))
                    span.standing { (dice::line(&place.standing, game.players)) }
                }
            } }
            (tally_and_queue(view))
        }
    }
}

fn scene(scene: &Scene, view: &View<'_>, game: &GameView<'_>) -> Markup {
    let (rolls, has_just_rolled) = game.rolled;
    // The script keeps an element for as long as its id stays, so the dice tumble once a roll.
    let id = format!("tray-{rolls}-{}", game.looking.map_or(0, |seat| seat.index() + 1));
    // Notes mostly say again what the last move did, so beside them only its outcome is told. What led
    // up to a reveal has been told there.
    let is_told = |line: &&Line| line.is_strong() || scene.notes.is_empty();
    let news = game.news.rsplit(Line::has_pause).next().unwrap_or_default();
    let news = news.iter().filter(is_told).filter(|line| !scene.notes.contains(line));
    let awaited = view.own_seats().find(|place| game.is_covered && game.turn == Some(place.seat));
    let cups: Vec<_> = awaited.iter().flat_map(|place| place.standing.dice()).collect();
    html! {
        p.heading { (scene.heading) }
        @if game.may_cover {
            input #lift type="checkbox" autocomplete="off";
            label.button for="lift" { "Lift the cup" }
        }
        @if !scene.dice.is_empty() {
            div.tray.rolled[has_just_rolled] id=(id) {
                (Picker::of(view, game).map_or_else(|| dice::row(&scene.dice), |it| it.dice()))
            }
        } @else if !cups.is_empty() {
            div #cups .tray { (dice::row(&cups)) }
        }
        div #notes {
            @for line in news.chain(&scene.notes) {
                p.strong[line.is_strong()] { (dice::line(line, game.players)) }
            }
        }
    }
}

fn reveal(lines: &[Line], players: &Players) -> Markup {
    html! {
        div #reveal {
            @for line in lines {
                @if line.dice().next().is_some() {
                    p.hand { (dice::line(line, players)) }
                } @else {
                    p.strong[line.is_strong() || line.has_pause()] { (dice::line(line, players)) }
                }
            }
        }
    }
}
