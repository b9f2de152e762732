//! Dice, and the sentences that hold them.

use dice_core::{Die, Face, Line, Span, words};
use maud::{Markup, html};

use crate::room::Cast;

/// More hidden dice than this are drawn as one and a count.
const MOST_CUPS: usize = 6;

/// One die, for the eye only: whatever holds it must say what it shows.
pub(super) fn die(die: Die) -> Markup {
    html! {
        svg.die.marked[die.is_marked()].hidden[die == Die::HIDDEN] viewBox="0 0 40 40" aria-hidden="true" {
            @match die.pips() {
                Some(pips) => path d=(pips_path(pips)) {}
                None => text x="20" y="28" { (die.symbol()) }
            }
        }
    }
}

/// Each pip is a line of no length, with round ends.
fn pips_path(pips: [[bool; 3]; 3]) -> String {
    path(pips, |x, y| format!("M{} {}h0", 11 + 9 * x, 11 + 9 * y))
}

/// An SVG path with a `mark` at the column and row of each square that is set.
pub(super) fn path(
    rows: impl IntoIterator<Item = impl IntoIterator<Item = bool>>,
    mark: fn(usize, usize) -> String,
) -> String {
    let squares = (0..).zip(rows).flat_map(|(y, row)| (0..).zip(row).map(move |at| (at, y)));
    squares.filter(|((_, is_set), _)| *is_set).map(|((x, _), y)| mark(x, y)).collect()
}

pub(super) fn logo() -> Markup {
    die(Die::new(Face::FIVE))
}

/// Dice side by side, which a screen reader takes as one picture.
pub(super) fn row(dice: &[Die]) -> Markup {
    html! {
        span.dice role="img" aria-label=(describe(dice)) {
            @if dice.len() > MOST_CUPS && are_hidden(dice) {
                (die(Die::HIDDEN)) "× " (dice.len())
            } @else {
                @for &each in dice { (die(each)) }
            }
        }
    }
}

fn are_hidden(dice: &[Die]) -> bool {
    dice.iter().all(|&die| die == Die::HIDDEN)
}

pub(super) fn describe(dice: &[Die]) -> String {
    if are_hidden(dice) {
        return format!("{} hidden", words::count(dice.len() as u64, "die"));
    }
    let describe = |die: &Die| match (die.symbol(), die.is_marked()) {
        ('.', _) => "dot".to_owned(),
        (symbol, true) => format!("{symbol} counts"),
        (symbol, false) => symbol.to_string(),
    };
    dice.iter().map(describe).collect::<Vec<_>>().join(", ")
}

/// The class that gives a person's colour.
pub(super) fn colour_of(colour: usize) -> &'static str {
    ["c1", "c2", "c3", "c4", "c5", "c6", "c7", "c8"][colour % 8]
}

pub(super) fn line(line: &Line, players: Cast<'_>) -> Markup {
    html! {
        @for span in line.spans() {
            @match span {
                // `bdi` keeps a name in a right-to-left script from reordering the sentence.
                Span::Name(seat) => bdi class=(colour_of(players.colour(*seat))) { (players.name(*seat)) }
                Span::Dice(dice) => (row(dice)),
                Span::SoMany(quantity, face) => span.so-many {
                    (quantity) "×" (row(&[Die::new(*face)]))
                }
                _ => (span.text(players.players)),
            }
        }
    }
}

/// A line as it is to be read aloud.
pub(super) fn spoken(line: &Line, players: Cast<'_>) -> String {
    let speak = |span: &Span| match span {
        Span::Dice(dice) => describe(dice) + ";",
        _ => span.text(players.players),
    };
    line.spans().iter().map(speak).collect()
}
