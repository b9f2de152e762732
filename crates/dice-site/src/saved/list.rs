//! The page of saved games.

use std::cmp::Reverse;

use dice_core::{Record, Table, words};
use dice_rooms::Storage;
use maud::{Markup, html};

use super::import::{Imported, LARGEST, Taken};
use crate::Site;
use crate::files::GAMES;

/// How many games are listed unless all are asked for, and how many refusals are told.
const FEW: usize = 20;

pub(super) fn page(site: &Site, imported: &[Imported], shows_all: bool) -> Markup {
    let mut games = site.files.list(GAMES);
    games.sort_by_cached_key(|(_, bytes)| {
        Reverse(Record::read(bytes).ok().map(|(record, _)| record.started()))
    });
    let shown = if shows_all { games.len() } else { FEW };
    html! {
        main #saved .narrow.card {
            p {
                "Your games are kept in this browser, and nowhere else. Export them to have a copy, "
                "to move to another device, or for " code { "dice resume" } " and "
                code { "dice review" } "."
            }
            div.pair {
                @if !games.is_empty() { button.primary data-export { "Export all" } }
                label.button {
                    "Import"
                    input #import .unseen type="file" multiple data-most=(LARGEST);
                }
            }
            (outcomes(imported))
            h2 { (words::count(games.len() as u64, "game")) }
            form method="post" action="#/saved" {
                ol {
                    @for (name, _) in games.iter().take(shown) {
                        li { (game(name, site.files.read_game(name, &site.games))) }
                    }
                }
            }
            @if games.len() > shown { a.button href="#/saved?all" { "Show all" } }
        }
    }
}

fn outcomes(imported: &[Imported]) -> Markup {
    let count = |kind| imported.iter().filter(|it| it.outcome.as_ref().ok() == Some(&kind)).count();
    let kinds = [
        (Taken::New, "added"),
        (Taken::Longer, "brought up to date"),
        (Taken::Known, "already here"),
    ];
    let counts = kinds.map(|(kind, what)| (count(kind) as u64, what));
    let told =
        |&(count, what)| (count > 0).then(|| format!("{} {what}", words::count(count, "game")));
    let taken: Vec<_> = counts.iter().filter_map(told).collect();
    let fault = |it: &Imported| match &it.outcome {
        Err(why) => Some(format!("{} was not imported: {why}.", words::quote(&it.file))),
        Ok(_) => it.is_torn.then(|| dice_session::torn_warning(&words::quote(&it.file))),
    };
    let faults: Vec<_> = imported.iter().filter_map(fault).collect();
    html! {
        @if !taken.is_empty() { p #imported .notice role="status" { (words::series(&taken, "and")) "." } }
        @for fault in faults.iter().take(FEW) { p.notice.bad role="alert" { (fault) } }
        @if faults.len() > FEW {
            p.notice.bad { "There were faults in " (faults.len() - FEW) " more." }
        }
    }
}

/// A game that can't be read, as one of a later release, can still be exported.
fn game(name: &str, table: Option<Table>) -> Markup {
    html! {
        @if let Some(table) = table {
            @let players: Vec<_> = table.players().iter().map(|player| player.name()).collect();
            div {
                b { (table.rulebook().title()) }
                p.quiet { (words::series(&players, "and")) }
            }
            button.slight name="open" value=(name) {
                @if table.turn().is_some() { "Play on" } @else { "See the end" }
            }
        } @else {
            div { b { (name) } p.quiet { "This release can't read it." } }
        }
        button.slight type="button" data-export=(name) aria-label={ "Export " (name) } { "Export" }
    }
}
