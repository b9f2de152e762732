//! A game's rules, and how the house has changed them.

use dice_core::Rulebook;
use maud::{Markup, html};

pub(super) fn text(rulebook: &Rulebook) -> Markup {
    let lines: Vec<_> = rulebook.text().lines().filter(|line| !line.trim().is_empty()).collect();
    let is_item = |line: &str| line.starts_with("- ");
    html! {
        div.rules {
            @for block in lines.chunk_by(|a, b| is_item(a) && is_item(b)) {
                @if is_item(block[0]) {
                    ul { @for item in block { li { (item.trim_start_matches("- ")) } } }
                } @else {
                    p { (block[0]) }
                }
            }
        }
    }
}

/// The rules that differ from the standard game. Which file set them is the host's own business.
pub(super) fn changes(rulebook: &Rulebook) -> Markup {
    html! { @if let Some(phrases) = phrases(rulebook) { p.house { b { "House rules: " } (phrases) } } }
}

pub(super) fn phrases(rulebook: &Rulebook) -> Option<String> {
    let phrases: Vec<_> = rulebook.changes().into_iter().map(|change| change.phrase).collect();
    (!phrases.is_empty()).then(|| phrases.join(" · "))
}

/// Why a game can't be started.
pub(super) fn fault(reason: &str) -> Markup {
    html! {
        p.error { "This game's rules can't be used. Mend them, then restart the server. " (reason) }
    }
}
