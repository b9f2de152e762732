//! What `help` says during a game.

use dice_core::{Seat, Table};

use crate::draw::{self, Page};

pub(super) fn page(table: &Table, seat: Seat) -> Page {
    let (info, name) = (table.rulebook().info(), table.players().name(seat));
    let mut lines = vec![format!("{name} may type one of these, or its number:")];
    for (number, choice) in (1..).zip(table.choices(seat)) {
        let example = choice.ranges.last().map(|range| choice.member(range.min, range.face));
        let meaning = example.map_or(choice.label.clone(), |text| format!("such as {text}"));
        lines.push(format!("- {number}) {}: {meaning}", choice.usage()));
    }
    if let Some(other) = table.interjectors().next() {
        let name = table.players().name(other);
        let moves = table.choices(other).into_iter();
        lines.extend(moves.map(|choice| format!("- {name}: {} (out of turn)", choice.usage())));
    }
    lines.push("\nAt any time:".into());
    lines.push("- hint: the expert's move, and why".into());
    lines.push("- rules: how the game is played".into());
    lines.extend(info.is_pure_luck.then(|| "- auto: let the game play itself out".into()));
    lines.push("- quit: leave the game".into());
    lines.push(format!("\nThe scores are {}.", draw::scores(table)));
    Page::new("help", "Help", lines.join("\n"))
}
