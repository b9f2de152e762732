//! The moves, and their spellings.

use std::fmt;
use std::str::FromStr;

use dice_core::{Face, Hand, Refusal};

use crate::rules::DICE;

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// `roll`: roll the dice that aren't kept.
    Roll,
    /// `keep FACE...`: set scoring dice aside.
    Keep(Hand),
    /// `bank`: add the turn's points to the total.
    Bank,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Roll => f.write_str("roll"),
            Self::Keep(dice) => write!(f, "keep {dice}"),
            Self::Bank => f.write_str("bank"),
        }
    }
}

impl FromStr for Move {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        match text {
            "roll" | "r" => Ok(Self::Roll),
            "bank" | "b" | "stop" => Ok(Self::Bank),
            _ => match after_keep(text) {
                Some(faces) => read_dice(faces),
                None if text.starts_with(|c: char| c.is_ascii_digit()) => read_dice(text),
                None => Err(Refusal::unreadable(text)),
            },
        }
    }
}

/// The moves of a typed line, where `all` stands for the dice that are `scoring`: one move, or a
/// keep and then `roll` or `bank`.
pub(crate) fn read(typed: &str, scoring: Hand) -> Result<Vec<Move>, Refusal> {
    let read_one = |text: &str| match after_keep(text).unwrap_or(text).trim() {
        "all" if scoring.is_empty() => Err(Refusal::new("A turn starts with a roll.")),
        "all" => Ok(Move::Keep(scoring)),
        _ => text.parse(),
    };
    let Some((first, Ok(next @ (Move::Roll | Move::Bank)))) =
        typed.rsplit_once(' ').map(|(first, last)| (first, last.parse()))
    else {
        return Ok(vec![read_one(typed)?]);
    };
    let first = first.trim_end_matches(" and").trim_end_matches(',');
    match read_one(first)? {
        keep @ Move::Keep(_) => Ok(vec![keep, next]),
        _ => Err(Refusal::unreadable(typed)),
    }
}

/// What follows a word for keeping.
fn after_keep(text: &str) -> Option<&str> {
    ["keep", "hold", "k"].into_iter().find_map(|word| text.strip_prefix(word))
}

/// Reads `1 5 5`, `1,5,5` and `155`.
fn read_dice(text: &str) -> Result<Move, Refusal> {
    let faces = text.split([' ', ',']).flat_map(|word| word.split_inclusive(char::is_numeric));
    let faces: Vec<Face> =
        faces.take(DICE as usize + 1).map(str::parse).collect::<Result<_, _>>()?;
    if (1..=DICE as usize).contains(&faces.len()) {
        Ok(Move::Keep(faces.into_iter().collect()))
    } else {
        Err(Refusal::new("Name from one to six dice to keep, as in keep 1 5."))
    }
}
