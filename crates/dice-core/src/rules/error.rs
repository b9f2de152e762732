//! Why house rules are refused, and where each mistake was written.

use std::fmt;
use std::ops::RangeInclusive;

use crate::words::{self, digits};

/// A value that makes no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{key} {reason}")]
pub struct BadRule {
    pub(super) key: String,
    pub(super) reason: String,
}

impl BadRule {
    /// Blames a key. `reason` goes on where the key leaves off: `can't be above max_dice`.
    pub fn new(key: &str, reason: impl Into<String>) -> Self {
        Self { key: key.to_owned(), reason: reason.into() }
    }

    /// Checks that a key's value is in a range.
    ///
    /// # Errors
    /// If it isn't.
    pub(crate) fn unless_within(
        key: &str,
        value: u32,
        range: RangeInclusive<u32>,
    ) -> Result<(), Self> {
        if range.contains(&value) {
            return Ok(());
        }
        let [least, most, value] = [*range.start(), *range.end(), value].map(digits);
        Err(Self::new(key, format!("must be from {least} to {most}, not {value}")))
    }
}

/// Why house rules were refused. It displays each mistake on a line of its own: where it is, the
/// cause, and the mend.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct RulesError(Vec<Mistake>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Mistake {
    origin: Origin,
    key: Option<String>,
    problem: String,
}

impl RulesError {
    /// The most mistakes that are looked for. A file with more is hardly a rules file.
    pub(super) const MOST: usize = 20;

    /// Each mistake, and the key that is to blame if there is one.
    pub fn mistakes(&self) -> impl Iterator<Item = (Option<&str>, &str)> {
        self.0.iter().map(|mistake| (mistake.key.as_deref(), mistake.problem.as_str()))
    }

    /// All of `errors` as one, in the order of their lines and with one mistake to a line.
    pub(crate) fn unless_none(errors: impl IntoIterator<Item = Self>) -> Result<(), Self> {
        let mut mistakes: Vec<_> = errors.into_iter().flat_map(|error| error.0).collect();
        mistakes.sort_by_key(|mistake| mistake.origin.line().unwrap_or(usize::MAX));
        mistakes.dedup_by(|a, b| a.origin == b.origin && a.origin.line().is_some());
        mistakes.truncate(Self::MOST);
        if mistakes.is_empty() { Ok(()) } else { Err(Self(mistakes)) }
    }

    pub(super) fn of_key(mut self, key: &str) -> Self {
        self.0.iter_mut().for_each(|mistake| mistake.key = Some(key.to_owned()));
        self
    }

    /// Where the first mistake is, and what it is.
    pub(crate) fn first(&self) -> (&Origin, &str) {
        (&self.0[0].origin, &self.0[0].problem)
    }
}

impl fmt::Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = |Mistake { origin, problem, .. }: &Mistake| match origin {
            Origin::Table => problem.clone(),
            Origin::File { name, line } => format!("{name}, line {line}: {problem}"),
            _ => format!("{}: {problem}", origin.source()),
        };
        let lines: Vec<_> = self.0.iter().map(|it| words::printable(&line(it))).collect();
        f.write_str(&lines.join("\n"))
    }
}

/// Where a value was written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Standard,
    File { name: String, line: usize },
    Setting,
    Table,
    Record { line: usize },
}

impl Origin {
    pub(super) fn error(&self, problem: impl Into<String>) -> RulesError {
        RulesError(vec![Mistake { origin: self.clone(), key: None, problem: problem.into() }])
    }

    pub(super) fn source(&self) -> &str {
        match self {
            Self::Standard => "the standard rules",
            Self::File { name, .. } => name,
            Self::Setting => "--set",
            Self::Table => "the table",
            Self::Record { .. } => "the saved game",
        }
    }

    fn line(&self) -> Option<usize> {
        match *self {
            Self::File { line, .. } | Self::Record { line } => Some(line),
            _ => None,
        }
    }
}
