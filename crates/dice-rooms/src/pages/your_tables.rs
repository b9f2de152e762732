//! A browser's own tables and finished games, on the home page.

use dice_core::words;
use maud::{Markup, html};

use super::layout::{document, top_bar};
use crate::room::Listing;
use crate::{Base, Code};

pub(super) fn your_tables(base: &Base, tables: &[Listing]) -> Markup {
    let open: Vec<_> = tables.iter().filter(|table| !table.is_over).collect();
    let finished = tables.iter().flat_map(|it| it.finished.iter().map(|game| (it.code, game)));
    let mut finished: Vec<_> = finished.collect();
    finished.sort_by_key(|(_, game)| std::cmp::Reverse(game.started));
    finished.truncate(Listing::MOST_FINISHED);
    html! {
        @if !open.is_empty() {
            nav #tables .card.listed aria-label="Your tables" {
                h2 { "Your tables" }
                @for table in open { div { (listing(base, table)) (forget(base, table.code)) } }
            }
        }
        @if !finished.is_empty() {
            details #finished .card.listed {
                summary { "Your finished games" }
                @for (code, game) in finished {
                    div {
                        a.row href=(base.table(code)) {
                            b { (game.title) }
                            span.quiet { (code.short()) }
                            span.quiet { (game.verdict) }
                        }
                        a.button.slight href=(base.review(code, game.at)) { "Review" }
                        (forget(base, code))
                    }
                }
            }
        }
    }
}

fn listing(base: &Base, table: &Listing) -> Markup {
    html! {
        a.row href=(base.table(table.code)) {
            b { (table.title) }
            span.own-turn[table.is_own_turn] {
                @match &table.turn {
                    None => "Not started",
                    Some(_) if table.is_own_turn => "Your turn",
                    Some(name) => { bdi { (name) } "'s turn" }
                }
            }
            span.quiet { (words::series(&table.players, "and")) }
            span.quiet { (table.code.short()) }
        }
    }
}

fn forget(base: &Base, code: Code) -> Markup {
    let address = base.at(&format!("/forget?code={code}"));
    html! {
        a.button.slight.forget href=(address) aria-label={ "Remove table " (code.short()) " from this list" } { "×" }
    }
}

/// Asks first, as this list may be someone's only way back to a table.
pub(crate) fn forget_table(base: &Base, table: &Listing) -> Markup {
    let body = html! {
        (top_bar(base, &table.title, html! {}))
        main.narrow {
            form.card method="post" action=(base.at("/forget")) {
                h2 { "Remove this table from your list?" }
                p {
                    "It has " (words::series(&table.players, "and")) ". Its games go from the list too. "
                    "Nothing is deleted, and " a href=(base.table(table.code)) { "its link" } " brings it back."
                }
                div.choices {
                    button.primary name="code" value=(table.code) { "Yes" }
                    a.button href=(base.home()) { "No" }
                }
            }
        }
    };
    document(base, "Remove a table · Dice", html! {}, body)
}
