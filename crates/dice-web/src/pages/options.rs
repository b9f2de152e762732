//! What is at hand during a game but out of its way: the rules, and giving up a seat.

use maud::{Markup, html};

use super::parts::form;
use super::rules;
use crate::room::{GameView, SeatView, View};

pub(super) fn options(view: &View<'_>, game: &GameView<'_>) -> Markup {
    let may_be_given_up = |place: &&SeatView| {
        let is_awaited = view.is_seated() && game.turn == Some(place.seat);
        place.level.is_none() && (view.is_host || place.is_own || is_awaited)
    };
    let seated_people = view.seats.iter().filter(|place| place.level.is_none()).count();
    let plays_alone = view.is_seated() && seated_people == 1;
    let people: Vec<_> = view.seats.iter().filter(may_be_given_up).collect();
    html! {
        section #options .card aria-label="Rules and seats" {
            (rules::changes(view.rulebook))
            @if game.has_fixed_dice {
                p.house { "Whoever started the server has fixed the dice for this game." }
            }
            details #rules { summary { "Rules" } (rules::text(view.rulebook)) }
            @if game.turn.is_some() && view.seats.len() > 1 && !plays_alone && !people.is_empty() {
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
