//! A game in play: the seats, the felt and the story so far.

use dice_core::{Line, Players, Scene, words};
use maud::{Markup, html};

use super::parts::{TablePage, who};
use super::{dice, moves, options};
use crate::room::{GameView, Stage, View};

/// With more seats than this, a phone shows the felt before the players.
const FEW_SEATS: usize = 4;

pub(super) fn game(page: &TablePage<'_>, game: &GameView<'_>) -> Markup {
    let view = &page.view;
    let (banner, is_own_turn) = (banner(view, game), game.turn.is_some_and(|it| view.owns(it)));
    let is_solo = view.seats.len() == 1;
    html! {
        div #game .crowded[view.seats.len() > FEW_SEATS] {
            (seats(view, game))
            div.play {
                section #felt .felt.own-turn[is_own_turn].over[game.turn.is_none()] aria-labelledby="banner" {
                    h2 #banner { (banner) }
                    @match &game.stage {
                        Stage::Scene(shown) => (scene(shown, view, game)),
                        Stage::Reveal(lines) => (reveal(lines, game.players)),
                    }
                }
                (moves::moves(page, game))
            }
            div.side {
                // Alone, a player has seen every move: the felt shows the current round only.
                @if !is_solo && !game.log.is_empty() {
                    section #log .card {
                        h2 { "Latest moves" }
                        ol { @for line in &game.log {
                            li.strong[line.is_strong()] { (dice::line(line, game.players)) }
                        } }
                    }
                }
                (options::options(view, game))
            }
            p #news hidden {
                @for line in &game.news { (dice::spoken(line, game.players)) " " }
                (banner)
            }
        }
    }
}

/// Whose turn it is, or who has won.
fn banner(view: &View<'_>, game: &GameView<'_>) -> String {
    let is_you = |seat| view.owns(seat) && view.own_seats().count() == 1;
    let name = |&seat| game.players.name(seat);
    match (game.turn, &game.winners[..]) {
        (Some(seat), _) if is_you(seat) => "Your turn".to_owned(),
        (Some(seat), _) => format!("{}'s turn", name(&seat)),
        (None, _) if view.seats.len() == 1 => "Game over".to_owned(),
        (None, &[winner]) if is_you(winner) => "You win!".to_owned(),
        (None, [winner]) => format!("{} wins!", name(winner)),
        (None, winners) => {
            let names: Vec<_> = winners.iter().map(name).collect();
            format!("{} share the win", words::series(&names, "and"))
        }
    }
}

fn seats(view: &View<'_>, game: &GameView<'_>) -> Markup {
    html! {
        ol #seats aria-label="Players" {
            @for place in &view.seats {
                @let has_won = view.seats.len() > 1 && game.winners.contains(&place.seat);
                li.winner[has_won] aria-current=[(game.turn == Some(place.seat)).then_some("true")] {
                    (who(view, place))
                    span.standing { (dice::line(&place.standing, game.players)) }
                }
            }
        }
    }
}

fn scene(scene: &Scene, view: &View<'_>, game: &GameView<'_>) -> Markup {
    let (rolls, has_just_rolled) = game.rolled;
    // The script keeps an element for as long as its id stays, so the dice tumble once a roll.
    let id = format!("tray-{rolls}-{}", game.looking.map_or(0, |seat| seat.index() + 1));
    // Notes mostly say again what the last move did, so beside them only its outcome is told.
    let is_told = |line: &&&Line| line.is_strong() || scene.notes.is_empty();
    let news = game.news.iter().filter(is_told).filter(|line| !scene.notes.contains(line));
    let is_covered = game.takes_turns_to_look && game.looking.is_none();
    let awaited = view.own_seats().find(|place| is_covered && game.turn == Some(place.seat));
    let cups: Vec<_> = awaited.iter().flat_map(|place| place.standing.dice()).collect();
    html! {
        p.heading { (scene.heading) }
        @if !scene.dice.is_empty() {
            div.tray.rolled[has_just_rolled] id=(id) { (dice::row(&scene.dice)) }
        } @else if !cups.is_empty() {
            div #cups .tray { (dice::row(&cups)) }
        }
        div #notes {
            @for line in news.copied().chain(&scene.notes) {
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
