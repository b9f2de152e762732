//! Scorecards: one player's, with its sections side by side, and everyone's in a table.

use console::{measure_text_width, style};
use dice_core::{Audience, Cell, CellKind, Seat, Sheet, Table};

use super::Look;
use super::text::{beside, clip, dim, pad, widest, wrap};

/// The columns that are kept for a value and for a short name, so that nothing shifts in a game.
const VALUE: usize = 4;
const SHORT: usize = 2;

/// The most cards that are shown together.
const MOST_CARDS: usize = 100;

/// The rows of a sheet. What a choice would put in a cell stands in brackets, before the cell's
/// short name. `lead` gives the mark or the number before a cell.
pub(crate) fn sheet(sheet: &Sheet, width: usize, lead: impl Fn(&Cell) -> String) -> Vec<String> {
    let leads = widest(sheet.cells().map(&lead));
    let section = |cells: &[Cell], has_shorts: bool| {
        let labels = widest(cells.iter().map(|cell| &cell.label));
        let values = widest(cells.iter().map(value)).max(VALUE);
        let shorts = widest(cells.iter().map(|cell| &cell.short)).max(SHORT);
        let row = |cell: &Cell| {
            let lead = lead(cell);
            let lead = " ".repeat(leads - measure_text_width(&lead)) + &lead;
            let entry =
                paint(cell, format!("{} {:>values$}", pad(&cell.label, labels), value(cell)));
            let short = if cell.choice.is_some() { &cell.short[..] } else { "" };
            let short =
                if has_shorts { format!(" {}", dim(&pad(short, shorts))) } else { String::new() };
            format!("{lead}{entry}{short}")
        };
        Vec::from_iter(cells.iter().map(row))
    };
    let side_by_side = |has_shorts| {
        let sections = sheet.sections.iter().map(|cells| section(cells, has_shorts));
        sections.reduce(|left, right| beside(&left, &right, 1)).unwrap_or_default()
    };
    let fits = |rows: &Vec<String>| widest(rows.iter()) <= width;
    let stacked = || sheet.sections.iter().flat_map(|cells| section(cells, false)).collect();
    [true, false].map(side_by_side).into_iter().find(fits).unwrap_or_else(stacked)
}

fn value(cell: &Cell) -> String {
    match cell.choice {
        Some(_) => format!("({})", cell.value),
        None if cell.kind == CellKind::Open => ".".into(),
        None => cell.value.clone(),
    }
}

fn paint(cell: &Cell, entry: String) -> String {
    match cell.kind {
        CellKind::Open if cell.choice.is_some() && cell.value != "0" => {
            style(entry).green().to_string()
        }
        CellKind::Open => entry,
        CellKind::Filled => dim(&entry),
        CellKind::Sum => style(entry).bold().to_string(),
    }
}

/// The cells of one kind as a sentence, for a screen reader.
pub(crate) fn cells_in_words(sheet: &Sheet, kind: CellKind) -> Option<String> {
    let entry = |cell: &Cell| match (&cell.value[..], &cell.choice) {
        ("", _) => cell.label.clone(),
        (value, Some(_)) => format!("{} for {value}", cell.label),
        (value, None) => format!("{} {value}", cell.label),
    };
    let entries: Vec<_> = sheet.cells().filter(|cell| cell.kind == kind).map(entry).collect();
    let lead = match kind {
        CellKind::Open => "Open: ",
        CellKind::Filled => "Filled: ",
        CellKind::Sum => "",
    };
    (!entries.is_empty()).then(|| format!("{lead}{}.", entries.join(", ")))
}

/// Everyone's card, with a column to each player. Empty in a game that has none.
pub(crate) fn cards(table: &Table, viewer: Audience, look: Look) -> Vec<String> {
    let seats = Seat::all(table.players().count().min(MOST_CARDS));
    let sheets: Vec<_> = seats.map_while(|seat| table.sheet(viewer, seat)).collect();
    let name = |sheet: &Sheet| table.players().name(sheet.owner);
    let Some(first) = sheets.first() else { return Vec::new() };
    if !look.has_art {
        let card = |sheet: &Sheet| {
            let kinds = [CellKind::Sum, CellKind::Filled, CellKind::Open];
            let parts: Vec<_> =
                kinds.into_iter().filter_map(|it| cells_in_words(sheet, it)).collect();
            wrap(&format!("{}'s card. {}", name(sheet), parts.join(" ")), look.width())
        };
        return sheets.iter().flat_map(card).collect();
    }

    let labels: Vec<_> =
        [String::new()].into_iter().chain(first.cells().map(|it| it.label.clone())).collect();
    let column = |sheet: &Sheet| {
        let plain =
            |cell: &Cell| if cell.kind == CellKind::Open { ".".into() } else { cell.value.clone() };
        let entries: Vec<_> =
            [clip(name(sheet), 10)].into_iter().chain(sheet.cells().map(plain)).collect();
        let width = widest(entries.iter());
        Vec::from_iter(entries.iter().map(|it| " ".repeat(width - measure_text_width(it)) + it))
    };
    let mut blocks: Vec<Vec<String>> = Vec::new();
    for column in sheets.iter().map(column) {
        match blocks.last_mut() {
            Some(block) if widest(beside(block, &column, 2).iter()) <= look.width() => {
                *block = beside(block, &column, 2);
            }
            _ => blocks.push(beside(&labels, &column, 2)),
        }
    }
    blocks.join(&String::new())
}
