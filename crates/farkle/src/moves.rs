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
            _ => match text.strip_prefix("keep").or(text.strip_prefix('k')) {
                Some(faces) => read_dice(faces),
                None if text.starts_with(|c: char| c.is_ascii_digit()) => read_dice(text),
                None => Err(Refusal::unreadable(text)),
            },
        }
    }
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
