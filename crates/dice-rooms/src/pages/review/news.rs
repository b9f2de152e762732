//! What the reader of a review is told of the table that they have looked away from.

use maud::{Markup, html};

use crate::room::{Moment, View};

/// Nothing while the table still shows the game that ended `at`.
pub(crate) fn news(view: &View<'_>, at: Moment) -> Markup {
    let title = view.rulebook.title();
    html! {
        @if view.moment != at {
            p.notice {
                span {
                    @match (&view.game, view.turn()) {
                        (None, _) => { "The next game is " (title) ". People are taking their seats." }
                        (Some(_), None) => { "The table has played on, and " (title) " is over." }
                        _ if view.is_own_turn() => { "The next game has begun, and it is your turn." }
                        _ => { "The next game has begun." }
                    }
                }
                a.button.primary href=(view.path()) { "To the table" }
            }
        }
    }
}
