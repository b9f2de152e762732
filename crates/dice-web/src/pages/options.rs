//! What is at hand during a game but out of its way: the rules, and giving up a seat.

use maud::{Markup, html};

use super::field::{Field, Kind};
use super::table::form;
use super::{Entry, rules};
use crate::room::{GameView, Place, View};

pub(super) fn options(view: &View<'_>, game: &GameView<'_>) -> Markup {
    let may_be_given_up = |place: &&Place| {
        let is_awaited = view.is_seated() && game.turn == Some(place.seat);
        place.level.is_none() && (view.is_host || place.is_own || is_awaited)
    };
    let people: Vec<_> = view.places.iter().filter(may_be_given_up).collect();
    html! {
        section #options .card aria-label="Rules and seats" {
            (rules::changes(view.rulebook))
            @if game.has_fixed_dice {
                p.house { "Whoever started the server has fixed the dice for this game." }
            }
            details #rules { summary { "Rules" } (rules::text(view.rulebook)) (typed_move(view, game)) }
            @if game.turn.is_some() && view.places.len() > 1 && !people.is_empty() {
                details #leavers {
                    summary { "Has someone left?" }
                    p.quiet { "The computer can take their seat for good." }
                    @for place in people {
                        (form(view, Some(place.seat), html! {
                            button.wide name="do" value="hand-over" {
                                "Let the computer play for " bdi { (place.name) }
                            }
                        }))
                    }
                }
            }
        }
    }
}

/// The rules tell what to type, so beneath them it can be typed.
fn typed_move(view: &View<'_>, game: &GameView<'_>) -> Markup {
    let entry = Entry::default();
    let field = Field {
        name: "move",
        label: "Use the buttons, or type a move",
        kind: Kind::Words,
        entry: &entry,
    };
    html! {
        @if let Some(turn) = game.turns.iter().find(|turn| Some(turn.seat) == game.looking) {
            (form(view, Some(turn.seat), field.with(html! { button name="do" value="move" { "Play" } })))
        }
    }
}
