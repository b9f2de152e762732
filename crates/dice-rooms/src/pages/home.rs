//! The home page: the games, and the way to a friend's table.

use dice_core::{Die, Face, Info, Rng, words};
use maud::{Markup, html};

use super::field::{Entry, Field, Kind};
use super::layout::document;
use super::{dice, rules};
use crate::room::Listing;
use crate::{Base, Config, OfferedGame, Reach};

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
                p { "Play alone, against the computer, or with friends on their own phones." }
            }
            @if *reach != Reach::Nowhere {
                form action=(base.at("/join")) { (code.with(html! { button.primary { "Join" } })) }
            }
        }
        @if !tables.is_empty() {
            nav #tables .card aria-label="Your tables" {
                h2 { "Your tables" }
                @for table in tables { (listing(base, table)) }
            }
        }
        main.games {
            @for offer in games { (card(base, offer)) }
        }
    };
    document(base, "Dice", html! {}, body)
}

fn listing(base: &Base, table: &Listing) -> Markup {
    html! {
        a href=(base.table(table.code)) {
            b { (table.title) }
            span.own-turn[table.is_own_turn] {
                @match &table.turn {
                    None => "Not started",
                    Some(_) if table.is_own_turn => "Your turn",
                    Some(name) => { bdi { (name) } "'s turn" }
                }
            }
            span.quiet { (words::series(&table.players, "and")) }
            span.quiet { (table.code) }
        }
    }
}

fn card(base: &Base, OfferedGame { rulebook, fault }: &OfferedGame) -> Markup {
    let info = rulebook.info();
    html! {
        article.card.game {
            div.emblem aria-hidden="true" { @for die in emblem(info) { (dice::die(die)) } }
            h2 { (rulebook.title()) }
            p.quiet { (info.for_whom()) }
            p { (rulebook.about()) }
            @if let Some(reason) = fault {
                (rules::fault(reason))
            } @else {
                a.button.primary href=(base.game(rulebook.name())) aria-label={ "Play " (rulebook.title()) } { "Play" }
                (rules::changes(rulebook))
                details { summary { "Rules" } (rules::text(rulebook)) }
            }
        }
    }
}

/// Two dice that are the same for a game each time, one under its cup if the game has secrets.
fn emblem(info: &Info) -> [Die; 2] {
    let mut rng = Rng::new(crc32fast::hash(info.id.as_bytes()).into());
    let [first, second]: [Face; 2] = [rng.roll(), rng.roll()];
    [if info.has_secrets { Die::HIDDEN } else { Die::new(first) }, Die::new(second)]
}
