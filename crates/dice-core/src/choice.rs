//! The moves that are on offer.

use std::fmt::Display;

use serde::Serialize;

use crate::{Face, Hand};

/// One move, or a whole family of the form `VERB QUANTITY FACE`.
///
/// A family is given by ranges, so that offering 300,000 bids costs no more than offering six.
///
/// ```
/// # use dice_core::{Choice, Face, FaceRange};
/// let bids = Choice::family("bid", "Bid", [FaceRange { face: Face::SIX, min: 9, max: 10 }]);
/// assert_eq!(bids.moves().collect::<Vec<_>>(), ["bid 9 6", "bid 10 6"]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// The move as it is typed, or the verb of a family.
    pub text: String,
    /// What a button says.
    pub label: String,
    /// The members of a family. Empty for a single move.
    pub ranges: Vec<FaceRange>,
    /// What kind of move it is.
    pub role: Role,
    /// The dice of the [`Scene`](crate::Scene) that the move keeps, so that it can be made by
    /// picking them. It may keep none, and other choices may stand beside it.
    pub dice: Option<Hand>,
    /// The moves that may follow in the same step: see [`and`](Self::and).
    pub then: Vec<Choice>,
}

/// What kind of move a [`Choice`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// A move like any other.
    Plain,
    /// The move that most players make. A table gives this role to a plain first choice.
    Usual,
    /// It calls another player's claim, and shows dice.
    Challenge,
    /// It ends a game that could go on.
    Final,
}

/// The quantities that may be named with one face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct FaceRange {
    /// The face.
    pub face: Face,
    /// The least quantity.
    pub min: u32,
    /// The greatest quantity.
    pub max: u32,
}

impl FaceRange {
    /// Whether `quantity` is in the range.
    pub fn allows(self, quantity: u32) -> bool {
        (self.min..=self.max).contains(&quantity)
    }
}

impl Choice {
    /// A single move.
    pub fn new(mv: impl Display, label: impl Into<String>) -> Self {
        let (text, label) = (mv.to_string(), label.into());
        Self { text, label, ranges: Vec::new(), role: Role::Plain, dice: None, then: Vec::new() }
    }

    /// A family of moves. There must be at least one range, and none may be empty.
    pub fn family(
        verb: &str,
        label: impl Into<String>,
        ranges: impl IntoIterator<Item = FaceRange>,
    ) -> Self {
        Self { ranges: ranges.into_iter().collect(), ..Self::new(verb, label) }
    }

    /// Sets the role.
    pub fn role(self, role: Role) -> Self {
        Self { role, ..self }
    }

    /// Names the dice that the move keeps.
    pub fn keeping(self, dice: Hand) -> Self {
        Self { dice: Some(dice), ..self }
    }

    /// Names the moves that may follow in the same step, which
    /// [`Describe::read`](crate::Describe::read) must then accept.
    pub fn followed_by(self, then: impl IntoIterator<Item = Self>) -> Self {
        Self { then: then.into_iter().collect(), ..self }
    }

    /// This move and the next, as they are typed on one line: `keep 1 5 bank`.
    pub fn and(&self, next: &Self) -> String {
        format!("{} {}", self.text, next.text)
    }

    /// Whether this is a family of moves.
    pub fn is_family(&self) -> bool {
        !self.ranges.is_empty()
    }

    /// One member of a family, as it is typed.
    pub fn member(&self, quantity: u32, face: Face) -> String {
        format!("{} {quantity} {face}", self.text)
    }

    /// Every move of this choice, as it is typed.
    pub fn moves(&self) -> impl Iterator<Item = String> {
        let members = |r: &FaceRange| (r.min..=r.max).zip(std::iter::repeat(r.face));
        let single = (!self.is_family()).then(|| self.text.clone());
        let family = self.ranges.iter().flat_map(members);
        single.into_iter().chain(family.map(|(quantity, face)| self.member(quantity, face)))
    }

    /// What to type, with the ranges of a family: `bid QUANTITY FACE (3 to 10 of any face)`.
    pub fn usage(&self) -> String {
        if !self.is_family() {
            return self.text.clone();
        }
        let alike = |a: &FaceRange, b: &FaceRange| {
            (a.min, a.max, a.face.pips() + 1) == (b.min, b.max, b.face.pips())
        };
        let describe = |run: &[FaceRange]| {
            let (first, last) = (run[0], run[run.len() - 1]);
            let faces = match run.len() {
                1 => first.face.plural().to_owned(),
                6 => "of any face".to_owned(),
                _ => format!("of faces {}-{}", first.face, last.face),
            };
            if first.min == first.max {
                format!("{} {faces}", first.min)
            } else {
                format!("{} to {} {faces}", first.min, first.max)
            }
        };
        let runs: Vec<_> = self.ranges.chunk_by(alike).map(describe).collect();
        format!("{} QUANTITY FACE ({})", self.text, runs.join("; "))
    }
}
