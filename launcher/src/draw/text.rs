//! Sentences, wrapped and aligned.

use std::time::SystemTime;

use console::{Alignment, measure_text_width, pad_str, style};
use dice_core::{Die, Line, Players, Span, words};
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

/// A line whose dice are drawn beside it, and so are only counted: `Ann rolls 2 dice for 8`.
pub(crate) fn without_dice(line: &Line) -> Line {
    let mut spans = Vec::new();
    for span in line.spans() {
        match (spans.last_mut(), span) {
            // After a colon, the picture stands in for them by itself.
            (Some(Span::Text(lead)), Span::Dice(_)) if lead.ends_with(": ") => drop(lead.pop()),
            (_, Span::Dice(dice)) => spans.push(words::count(dice.len() as u64, "die").into()),
            _ => spans.push(span.clone()),
        }
    }
    let told = spans.into_iter().fold(Line::default(), Line::then);
    if line.is_strong() { told.strong() } else { told }
}

/// Two blocks of rows side by side, so many columns apart.
pub(super) fn beside(left: &[String], right: &[String], gap: usize) -> Vec<String> {
    let column = widest(left.iter()) + gap;
    let row = |at: usize| {
        let left = left.get(at).map_or("", String::as_str);
        right.get(at).map_or(left.to_owned(), |right| pad(left, column) + right)
    };
    (0..left.len().max(right.len())).map(row).collect()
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
