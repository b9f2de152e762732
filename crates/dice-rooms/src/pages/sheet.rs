//! Scorecards. A cell that stands for one of this browser's choices is the button for it.

use dice_core::{Cell, CellKind, Sheet};
use maud::{Markup, html};

use super::dice;
use super::parts::form;
use crate::room::{Cast, GameView, View};

/// The card on the table.
pub(super) fn in_play(view: &View<'_>, game: &GameView<'_>, sheet: &Sheet) -> Markup {
    let turn = game.turns.iter().find(|turn| turn.seat == sheet.owner && !game.is_covered);
    let is_offered =
        |text: &str| turn.is_some_and(|turn| turn.choices.iter().any(|it| it.text == text));
    let fields = html! {
        input type="hidden" name="do" value="move";
        (card(game.players, sheet, &is_offered))
    };
    html! { div #sheet { (form(view, Some(sheet.owner), fields)) } }
}

/// Everybody's cards, to be read.
pub(super) fn all(game: &GameView<'_>) -> Markup {
    html! { div #cards { @for sheet in &game.sheets { (card(game.players, sheet, &|_| false)) } } }
}

pub(super) fn card(players: Cast<'_>, sheet: &Sheet, is_offered: &dyn Fn(&str) -> bool) -> Markup {
    let name = players.name(sheet.owner);
    html! {
        div.sheet.(dice::colour_of(players.colour(sheet.owner))) role="group" aria-label={ (name) "'s card" } {
            @for (index, section) in sheet.sections.iter().enumerate() {
                div {
                    @if index == 0 { p.owner { bdi { (name) } } }
                    @for each in section { (cell(each, is_offered)) }
                }
            }
        }
    }
}

fn cell(cell: &Cell, is_offered: &dyn Fn(&str) -> bool) -> Markup {
    let kind = match cell.kind {
        CellKind::Open => "open",
        CellKind::Filled => "filled",
        CellKind::Sum => "sum",
    };
    let content = html! { span { (cell.label) } " " b { (cell.value) } };
    html! {
        @if let Some(choice) = cell.choice.as_deref().filter(|choice| is_offered(choice)) {
            button.cell.(kind).nothing[cell.value == "0"] name="move" value=(choice) data-move { (content) }
        } @else {
            p.cell.(kind) { (content) }
        }
    }
}
