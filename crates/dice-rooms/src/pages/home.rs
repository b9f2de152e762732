//! The home page: the games, and the way to a friend's table.

use maud::{Markup, html};

use super::catalogue::catalogue;
use super::dice;
use super::field::{Entry, Field, Kind};
use super::layout::document;
use super::your_tables::your_tables;
use crate::room::Listing;
use crate::{Config, Reach};

pub(crate) fn home(config: &Config, reach: &Reach, tables: &[Listing], code: &Entry) -> Markup {
    let Config { games, base, .. } = config;
    let code = Field {
        name: "code",
        label: "Joining friends? Enter the table's code",
        kind: Kind::Code,
        entry: code,
    };
    let body = html! {
        header.hero.felt {
            div {
                h1 { (dice::logo()) "Dice" }
                @if *reach == Reach::Nowhere {
                    p { "Play alone, against the computer, or passing this device round." }
                    p { "For friends on their own phones, run " code { "dice serve" } " on a computer." }
                } @else {
                    p { "Play alone, against the computer, or with friends on their own phones." }
                }
            }
            @if *reach != Reach::Nowhere && !config.has_long_codes {
                form action=(base.at("/join")) { (code.with(html! { button.primary { "Join" } })) }
            }
        }
        (your_tables(base, tables))
        (catalogue(base, games))
    };
    document(base, "Dice", html! {}, body)
}
