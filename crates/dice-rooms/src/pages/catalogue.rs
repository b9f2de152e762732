//! The games and editions on the home page, under every name that people know them by.

use dice_core::{Die, Face, Rng, Rulebook, words};
use maud::{Markup, html};

use super::{dice, rules};
use crate::{Base, OfferedGame};

pub(super) fn catalogue(base: &Base, games: &[OfferedGame]) -> Markup {
    let (editions, plain): (Vec<_>, Vec<_>) =
        games.iter().partition(|it| it.rulebook.edition().is_some());
    html! {
        main {
            div.games { @for offer in plain { (card(base, offer, &editions)) } }
            @if !editions.is_empty() {
                h2 #editions { "Other ways to play them" }
                div.games { @for offer in editions { (card(base, offer, &[])) } }
            }
        }
    }
}

fn card(
    base: &Base,
    OfferedGame { rulebook, fault }: &OfferedGame,
    editions: &[&OfferedGame],
) -> Markup {
    let (info, other_names) = (rulebook.info(), other_names(rulebook));
    let akin: Vec<_> =
        editions.iter().map(|it| &it.rulebook).filter(|it| is_akin(it, rulebook)).collect();
    html! {
        article.card.game {
            div.emblem aria-hidden="true" { @for die in emblem(rulebook) { (dice::die(die)) } }
            h2 { (rulebook.title()) }
            p.quiet {
                @if let Some(names) = other_names { "Also called " b { (names) } ". " }
                (info.for_whom())
            }
            p { (rulebook.about()) }
            @if let Some(reason) = fault {
                (rules::fault(reason))
            } @else {
                a.button.primary href=(base.game(rulebook.name())) aria-label={ "Play " (rulebook.title()) } { "Play" }
                (rules::changes(rulebook))
            }
            @if !akin.is_empty() { (links(base, &akin)) }
            @if fault.is_none() { details { summary { "Rules" } (rules::text(rulebook)) } }
        }
    }
}

/// Whether someone who looks for `game` may mean this edition, by its rules or by its title.
fn is_akin(edition: &Rulebook, game: &Rulebook) -> bool {
    edition.info().id == game.info().id || holds(edition.title(), game.title())
}

fn links(base: &Base, editions: &[&Rulebook]) -> Markup {
    html! {
        p.akin {
            "Or play "
            @for (index, edition) in editions.iter().enumerate() {
                @if index > 0 { " · " }
                a href=(base.game(edition.name())) {
                    (edition.title())
                    @if let Some(names) = other_names(edition) { " (" (names) ")" }
                }
            }
        }
    }
}

/// An edition's names that its title doesn't give away. A game's are only spellings to type.
fn other_names(rulebook: &Rulebook) -> Option<String> {
    let names = [rulebook.name()].into_iter().chain(rulebook.also_called());
    let names = names.filter(|name| rulebook.edition().is_some() && !holds(rulebook.title(), name));
    let names: Vec<_> = names.map(words::capital).collect();
    (!names.is_empty()).then(|| words::series(&names, "or"))
}

fn holds(title: &str, name: &str) -> bool {
    words::letters(title).contains(&words::letters(name))
}

/// Two dice that are the same for a game each time, one under its cup if the game has secrets.
fn emblem(rulebook: &Rulebook) -> [Die; 2] {
    let mut rng = Rng::new(crc32fast::hash(rulebook.name().as_bytes()).into());
    let [first, second]: [Face; 2] = [rng.roll(), rng.roll()];
    [if rulebook.info().has_secrets { Die::HIDDEN } else { Die::new(first) }, Die::new(second)]
}
