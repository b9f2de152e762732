//! Wording that games and front ends share.

use unicode_normalization::UnicodeNormalization;

use crate::Face;

const NUMBERS: [&str; 21] = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
    "twenty",
];

/// A number as a word up to twenty, and in digits beyond.
pub fn number(n: u32) -> String {
    NUMBERS.get(n as usize).map_or_else(|| digits(n), |&word| word.to_owned())
}

/// Reads plain digits, or a word up to `twenty`. A number too large for `u32` reads as
/// `u32::MAX`, so that it is refused as too large and not as unreadable.
pub fn read_number(word: &str) -> Option<u32> {
    if !word.is_empty() && word.bytes().all(|b| b.is_ascii_digit()) {
        return Some(word.parse().unwrap_or(u32::MAX));
    }
    NUMBERS.iter().position(|&name| name == word).map(|n| n as u32)
}

/// A number with its thousands parted: `10,000`.
pub fn digits(n: impl Into<u64>) -> String {
    match n.into() {
        n @ 0..1000 => n.to_string(),
        n => format!("{},{:03}", digits(n / 1000), n % 1000),
    }
}

/// A count and its noun.
///
/// ```
/// # use dice_core::words::count;
/// assert_eq!(count(1u32, "point"), "1 point");
/// assert_eq!(count(1500u32, "point"), "1,500 points");
/// assert_eq!(count(2u32, "die"), "2 dice");
/// ```
pub fn count(n: impl Into<u64>, noun: &str) -> String {
    match (n.into(), noun) {
        (1, _) => format!("1 {noun}"),
        (n, "die") => format!("{} dice", digits(n)),
        (n, _) => format!("{} {noun}s", digits(n)),
    }
}

/// So many of a face: `one six`, `three fives`.
pub fn of_face(quantity: u32, face: Face) -> String {
    match quantity {
        1 => format!("one {}", number(face.pips())),
        _ => format!("{} {}", number(quantity), face.plural()),
    }
}

/// A chance with one decimal, never rounded to a certainty that it isn't.
///
/// ```
/// # use dice_core::words::percent;
/// assert_eq!([0.4435, 0.0002, 0.9999, 1.0].map(percent), ["44.4%", "<0.1%", ">99.9%", "100.0%"]);
/// ```
pub fn percent(chance: f64) -> String {
    match chance * 100.0 {
        p if p > 0.0 && p < 0.05 => "<0.1%".into(),
        p if (99.95..100.0 - 1e-10).contains(&p) => ">99.9%".into(),
        p => format!("{p:.1}%"),
    }
}

/// The text with a capital first letter.
pub fn capital(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

/// Items in a sentence, the last after `conjunction`: `a, b or c`.
pub fn series(items: &[impl AsRef<str>], conjunction: &str) -> String {
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// The first four items, and how many more there are. Commas part them, but for the `last_joint`.
pub fn first_few(mut items: impl Iterator<Item = String>, last_joint: &str) -> String {
    let first = Vec::from_iter(items.by_ref().take(4));
    match (items.count(), first.split_last()) {
        (0, Some((last, rest @ [_, ..]))) => format!("{}{last_joint}{last}", rest.join(", ")),
        (0, _) => first.concat(),
        (more, _) => format!("{} and {} more", first.join(", "), digits(more as u64)),
    }
}

/// Text from outside, made safe to show: each character that could steer a terminal or reorder a
/// line becomes `?`.
pub fn printable(text: &str) -> String {
    text.chars().map(|c| if is_printable(c) { c } else { '?' }).collect()
}

/// Text from outside, made [`printable`], cut short and put in quotes, for use in a message.
pub fn quote(text: &str) -> String {
    const LONGEST: usize = 40;
    match text.char_indices().nth(LONGEST) {
        Some((cut, _)) => format!("\"{}...\"", printable(&text[..cut])),
        None => format!("\"{}\"", printable(text)),
    }
}

/// The candidate that `typed` is most likely a slip for, if any is close.
///
/// ```
/// # use dice_core::words::closest;
/// assert_eq!(closest("gaol", ["target", "goal"]), Some("goal"));
/// assert_eq!(closest("colour", ["target", "goal"]), None);
/// ```
pub fn closest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed: String = typed.chars().take(64).flat_map(char::to_lowercase).collect();
    let scored = candidates.into_iter().map(|word| (strsim::jaro_winkler(&typed, word), word));
    scored.filter(|(score, _)| *score > 0.8).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, w)| w)
}

pub(crate) fn is_printable(c: char) -> bool {
    !c.is_control() && !matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Lower case, single spaces and composed accents: the form in which moves and names are compared.
pub fn fold(text: &str) -> String {
    single_spaced(text).nfc().collect::<String>().to_lowercase()
}

/// Only the letters and digits, in lower case: the form in which the names of games are compared.
pub fn letters(text: &str) -> String {
    text.nfc().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

pub(crate) fn single_spaced(text: &str) -> impl Iterator<Item = char> {
    text.split_whitespace().flat_map(|word| std::iter::once(' ').chain(word.chars())).skip(1)
}
