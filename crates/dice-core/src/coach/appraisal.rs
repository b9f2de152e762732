//! What a position and its moves are worth.

use std::fmt::Display;

/// How one seat stands, and what each of its moves would make of that.
/// [`Strategy::appraise`](crate::Strategy::appraise) gives it.
///
/// Worth is the chance of winning, from 0 to 1, a shared win counting in part. At a table of one,
/// where nobody can lose, it is the points by which the player is ahead of par.
#[derive(Clone, Debug)]
pub struct Appraisal {
    pub(crate) worth: f64,
    pub(crate) is_exact: bool,
    pub(crate) is_in_points: bool,
    pub(crate) situation: String,
    /// The best first, and equals in the order given.
    pub(crate) options: Vec<Weighed>,
}

impl Appraisal {
    /// A position of this worth, with no options: all that happens in it counts as luck. For a seat
    /// that may move out of turn, it is the worth of waiting.
    pub fn new(worth: f64, is_exact: bool) -> Self {
        Self { worth, is_exact, is_in_points: false, situation: String::new(), options: Vec::new() }
    }

    /// Says where the game stands, as the start of a sentence: `Round 3, on 9`.
    pub fn at(self, situation: impl Into<String>) -> Self {
        Self { situation: situation.into(), ..self }
    }

    /// Adds a move.
    pub fn option(mut self, option: Weighed) -> Self {
        let place = self.options.partition_point(|other| other.worth >= option.worth);
        self.options.insert(place, option);
        self
    }
}

/// A move and its worth, before any dice that it rolls.
#[derive(Clone, Debug)]
pub struct Weighed {
    pub(crate) mv: String,
    pub(crate) worth: f64,
    pub(crate) deed: String,
    pub(crate) name: String,
    pub(crate) share: Option<f64>,
    pub(crate) flaw: Option<String>,
}

impl Weighed {
    /// A move of this worth.
    pub fn new(mv: impl Display, worth: f64) -> Self {
        let (name, mv) = (format!("\"{mv}\""), mv.to_string());
        Self { mv, worth, deed: format!("played {name}"), name, share: None, flaw: None }
    }

    /// Words the move for a sentence such as "Ann rolled two dice; one die was better". The deed is
    /// in the past tense (`rolled two dice`), and the name is a noun (`two dice`).
    pub fn worded(self, deed: impl Into<String>, name: impl Into<String>) -> Self {
        Self { deed: deed.into(), name: name.into(), ..self }
    }

    /// Says how often best play makes the move, from 0 to 1.
    pub fn share(self, share: f64) -> Self {
        Self { share: Some(share), ..self }
    }

    /// Marks a move that the player could have known to be wrong. It is always named, whatever it
    /// cost. The reason follows "your" or "Ann's": `own dice made the bid true`.
    pub fn flawed(self, reason: impl Into<String>) -> Self {
        Self { flaw: Some(reason.into()), ..self }
    }
}
