//! Why a move wasn't made.

use std::fmt;

use crate::{Line, NotAFace, words};

/// Why a move can't be read or isn't allowed, in words that teach the rule.
// Boxed, so that an accepted move returns a single word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal(Box<Line>);

impl Refusal {
    /// A refusal for this reason, which is one or more whole sentences.
    #[cold]
    pub fn new(reason: impl Into<Line>) -> Self {
        Self(Box::new(reason.into()))
    }

    /// The refusal of text that is no move of the game.
    #[cold]
    pub fn unreadable(typed: &str) -> Self {
        match typed {
            "" => Self::new("Type a move."),
            _ => Self::new(format!("{} is not a move.", words::quote(typed))),
        }
    }

    /// The reason.
    pub fn reason(&self) -> &Line {
        &self.0
    }
}

impl From<NotAFace> for Refusal {
    fn from(error: NotAFace) -> Self {
        Self::new(error.to_string())
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for Refusal {}
