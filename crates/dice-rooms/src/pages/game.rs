//! A game in play: the seats, the felt and the story so far.

use dice_core::{Line, Scene};
use maud::{Markup, html};

use super::notices::notices;
use super::panel::Panel;
use super::parts::{TablePage, countdown, form, link, who};
use super::picker::Picker;
use super::reply::reply;
use super::{dice, evening, moves, onward, rules, sheet};
use crate::room::{Cast, GameView, Stage, View};

/// Two rows of four. With more, the list scrolls.
const SEATS_IN_VIEW: usize = 8;

pub(super) fn game(page: &TablePage<'_>, game: &GameView<'_>) -> Markup {
    let view = &page.view;
    let (count, is_over) = (view.seats.len(), game.turn.is_none());
    let is_at_rest = is_over || matches!(game.stage, Stage::Reveal(_));
    let card = game.sheet();
    html! {
        div #game .alone[count == 1].several[count > 2].crowded[count > 3].overfull[count > SEATS_IN_VIEW] {
            div.stage.at-rest[is_at_rest].with-sheet[card.is_some()] {
                @if game.may_cover { input #lift type="checkbox" autocomplete="off"; }
                @if let Some(picker) = Picker::of(page) { (picker.checkboxes()) }
                div.tabletop {
                    (onward::onward(view))
                    (notices(view))
                    @if !is_over { (seats(view, game)) }
                    @if let Some(card) = card.filter(|_| !is_over) { (sheet::in_play(view, game, card)) }
                    section #felt .felt.own-turn[view.is_own_turn()].over[is_over] aria-labelledby="banner" {
                        @match &game.stage {
                            Stage::Scene(shown) => (scene(shown, page, game)),
                            Stage::Reveal(lines) => (reveal(lines, game.players)),
                        }
                        @if let Some(left) = game.reveal_ends_in { span hidden { (countdown(left)) } }
                    }
                    (reply(page))
                    @if game.is_covered && !game.is_watching && !is_at_rest { (hand_over(view, game)) }
                }
                @if is_over { (standings(view, game)) }
                (moves::moves(page, game))
            }
            div.side {
                @if is_over { (evening::links(view)) }
                @if let Some(card) = card.filter(|_| is_over) { (sheet::in_play(view, game, card)) }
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
                li.(dice::colour_of(place.colour)).out[place.is_out]
                    aria-current=[(game.turn == Some(place.seat)).then_some("true")] {
                    (who(view, place))
                    span.standing { (dice::line(&place.standing, game.players)) }
                }
            }
        }
    }
}

/// On a shared device, dice stay covered until their owner has it in hand. While someone elsewhere
/// is on turn, anyone here may take a look.
///
/// Without the script each page starts at its top, so a stray tap may land anywhere. The button
/// therefore works only once a box is ticked: no taps in one place can do both.
fn hand_over(view: &View<'_>, game: &GameView<'_>) -> Markup {
    let is_awaited = |seat| game.turn == Some(seat);
    let places =
        view.own_seats().filter(|it| !it.is_out && (is_awaited(it.seat) || !view.is_own_turn()));
    let fields = html! {
        input type="hidden" name="do" value="look";
        label.tick { input #ready type="checkbox" required autocomplete="off"; "Nobody else is looking" }
        div { @for place in places {
            button.look.primary[is_awaited(place.seat)] id=[is_awaited(place.seat).then_some("look")]
                name="seat" value=(place.seat.index() + 1) {
                "I'm " bdi { (place.name) } ": show my dice"
            }
        } }
    };
    html! { div #hand-over { (form(view, None, fields)) } }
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
            @if game.sheet().is_some() && view.seats.len() > 1 {
                a.button.slight href=(link(view, &Panel::Cards)) { "See every card" }
            }
            (evening::summary(view))
        }
    }
}

fn scene(scene: &Scene, page: &TablePage<'_>, game: &GameView<'_>) -> Markup {
    let (view, (rolls, has_just_rolled)) = (&page.view, game.rolled);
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
        @if game.may_cover { label.button for="lift" { "Lift the cup" } }
        @if !scene.dice.is_empty() {
            div.tray.rolled[has_just_rolled] id=(id) data-secret {
                (Picker::of(page).map_or_else(|| dice::row(&scene.dice), |it| it.dice()))
            }
        } @else if !cups.is_empty() {
            div #cups .tray { (dice::row(&cups)) }
        }
        div #notes {
            @for line in news { p.strong[line.is_strong()] { (dice::line(line, game.players)) } }
            @for (index, line) in scene.notes.iter().enumerate() {
                p.pressing[index == 0].strong[line.is_strong()] { (dice::line(line, game.players)) }
            }
        }
    }
}

/// The words come first, as the hands of a full table are more than a screen holds.
fn reveal(lines: &[Line], players: Cast<'_>) -> Markup {
    let (hands, words): (Vec<_>, Vec<_>) = lines.iter().partition(|it| it.dice().next().is_some());
    html! {
        div #reveal {
            @for line in words {
                p.strong[line.is_strong() || line.has_pause()] { (dice::line(line, players)) }
            }
            @for line in hands { p.hand { (dice::line(line, players)) } }
        }
    }
}
