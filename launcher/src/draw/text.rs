//! Sentences, wrapped and aligned.

use std::time::SystemTime;

use console::{Alignment, measure_text_width, pad_str, style};
use dice_core::{Audience, Die, Line, Players, Seat, Span, Table, words};
use textwrap::{Options, WordSplitter};

/// Wraps paragraphs. One that starts with `- ` hangs, as an item of a list.
pub(crate) fn wrap(text: &str, width: usize) -> Vec<String> {
    let paragraph = |text| {
        let indent = if str::starts_with(text, "- ") { "  " } else { "" };
        let options = Options::new(width).word_splitter(WordSplitter::NoHyphenation);
        textwrap::wrap(text, options.subsequent_indent(indent)).into_iter().map(String::from)
    };
    text.split('\n').flat_map(paragraph).collect()
}

/// Fills text out to `width` columns, counting wide characters as two.
pub(crate) fn pad(text: &str, width: usize) -> String {
    pad_str(text, width, Alignment::Left, None).into_owned()
}

/// The columns of the widest of some texts.
pub(crate) fn widest(texts: impl Iterator<Item = impl AsRef<str>>) -> usize {
    texts.map(|text| measure_text_width(text.as_ref())).fold(0, usize::max)
}

pub(crate) fn dim(text: &str) -> String {
    style(text).dim().to_string()
}

/// Colours the picture or the text of a die.
pub(super) fn paint(die: Die, drawn: String) -> String {
    match die {
        _ if die.is_marked() => style(drawn).green().bold().to_string(),
        Die::HIDDEN => dim(&drawn),
        _ => drawn,
    }
}

/// A game's line, with the players' names, and in colour where that is on.
pub(crate) fn line(line: &Line, players: &Players) -> String {
    let words =
        |text: &str| if line.is_strong() { style(text).bold().to_string() } else { text.into() };
    let span = |span: &Span| match span {
        Span::Dice(dice) => {
            dice.iter().map(|&die| paint(die, die.to_string())).collect::<Vec<_>>().join(" ")
        }
        _ => words(&span.text(players)),
    };
    line.spans().iter().map(span).collect()
}

/// At most `room` rows, one for each seat, or once the game is over for each place. At a larger
/// table they are those around the seat on turn, and only those are looked at.
pub(crate) fn scoreboard(
    table: &Table,
    viewer: Audience,
    room: usize,
    width: usize,
) -> Vec<String> {
    let (players, count) = (table.players(), table.players().count());
    let shown = if count <= room { count } else { room.saturating_sub(1).max(1) };
    let seats: Vec<_> = match table.turn() {
        Some(turn) => {
            let first = turn.index().saturating_sub(shown / 2).min(count - shown);
            (first..first + shown).map(Seat::new).collect()
        }
        None => table.places().into_iter().map(|(_, seat)| seat).collect(),
    };
    let seats = seats[..shown].iter().copied();

    let column = widest(seats.clone().map(|seat| players.name(seat))).min(width * 2 / 5);
    let row = |seat| {
        let name = pad(&clip(players.name(seat), column), column);
        let name = match table.turn() {
            Some(turn) if turn == seat => style(format!("> {name}")).bold().yellow().to_string(),
            _ => format!("  {name}"),
        };
        clip(&format!("{name}  {}", line(&table.standing(viewer, seat), players)), width)
    };
    let more =
        (shown < count).then(|| format!("  and {} more", words::digits((count - shown) as u64)));
    seats.map(row).chain(more).collect()
}

/// Cuts text to `width` columns, with dots if it loses anything.
pub(crate) fn clip(text: &str, width: usize) -> String {
    if measure_text_width(text) <= width {
        return text.to_owned();
    }
    console::truncate_str(text, width, "..").into_owned()
}

/// How long ago something was, in its largest unit. Unlike a date, that needs no time zone.
pub(crate) fn ago(time: SystemTime) -> String {
    let seconds = time.elapsed().unwrap_or_default().as_secs();
    let units = [(86_400, "day"), (3600, "hour"), (60, "minute")];
    let unit = units.into_iter().find(|&(length, _)| seconds >= length);
    unit.map_or("just now".into(), |(length, name)| words::count(seconds / length, name) + " ago")
}
