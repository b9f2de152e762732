//! The home page: the games, and the way to a friend's table.

use dice_core::{Die, Face, Info, Rng, words};
use maud::{Markup, html};

use super::field::{Entry, Field, Kind};
use super::layout::document;
use super::{dice, rules};
use crate::config::OfferedGame;
use crate::room::Listing;

pub(crate) fn home(games: &[OfferedGame], tables: &[Listing], code: &Entry) -> Markup {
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
            form action="/join" { (code.with(html! { button.primary { "Join" } })) }
        }
        @if !tables.is_empty() {
            nav #tables .card aria-label="Your tables" {
                h2 { "Your tables" }
                @for table in tables { (listing(table)) }
            }
        }
        main.games {
            @for offer in games { (card(offer)) }
        }
    };
    document("Dice", html! {}, body)
}

fn listing(table: &Listing) -> Markup {
    html! {
        a href=(table.code.path()) {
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

fn card(OfferedGame { rulebook, fault }: &OfferedGame) -> Markup {
    let info = rulebook.info();
    html! {
        article.card.game {
            div.emblem aria-hidden="true" { @for die in emblem(info) { (dice::die(die)) } }
            h2 { (info.title) }
            p.quiet { (info.for_whom()) }
            p { (info.pitch) }
            @if let Some(reason) = fault {
                (rules::fault(reason))
            } @else {
                a.button.primary href={ "/games/" (info.id) } aria-label={ "Play " (info.title) } { "Play" }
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
