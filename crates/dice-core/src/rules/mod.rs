//! House rules: from a TOML file and `KEY=VALUE` settings to a game's checked rules.

mod edition;
mod file;
mod key;
mod settings;
mod template;
#[cfg(test)]
mod tests;

use std::fmt;
use std::ops::RangeInclusive;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use edition::Edition;
pub use key::{Key, Kind, Rule};
pub(crate) use settings::Settings;
pub(crate) use template::fill;

use crate::words;

/// A game's TOML file as a plain struct of `u32`s, `bool`s, unit enums and further such structs.
/// `Default` gives the standard game, and the value of any key that a file leaves out.
pub trait Rules: Clone + Default + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// Each rule, in the order in which to offer them. One that is left out can still be set, but
    /// has no help and no range.
    const KEYS: &'static [Rule] = &[];

    /// Checks that the values make a game that can be played to its end without overflow. Override
    /// it for values that clash, and call [`check_ranges`](Self::check_ranges) first.
    ///
    /// # Errors
    /// With the first key that doesn't.
    fn check(&self) -> Result<(), BadRule> {
        self.check_ranges()
    }

    /// Checks each value against [`KEYS`](Self::KEYS).
    ///
    /// # Errors
    /// With the first key that is out of its range.
    fn check_ranges(&self) -> Result<(), BadRule> {
        Settings::of(self).check_ranges()
    }

    /// What is allowed but unlikely to be meant, such as rules under which a game hardly ever ends.
    fn warnings(&self) -> Vec<BadRule> {
        Vec::new()
    }
}

/// A value that makes no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{key} {reason}")]
pub struct BadRule {
    key: String,
    reason: String,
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
    pub fn unless_within(key: &str, value: u32, range: RangeInclusive<u32>) -> Result<(), Self> {
        if range.contains(&value) {
            return Ok(());
        }
        Err(Self::new(
            key,
            format!("must be from {} to {}, not {value}", range.start(), range.end()),
        ))
    }
}

/// What to change about a game.
///
/// ```
/// # #[path = "../../examples/pig/game.rs"] mod pig; use pig::Pig;
/// # fn main() -> Result<(), dice_core::RulesError> {
/// use dice_core::{HouseRules, Rulebook};
///
/// let house = HouseRules::default().toml("pig.toml", "goal = 30").text("pig.txt", "To {goal}!");
/// assert_eq!(Rulebook::of::<Pig>().under(&house)?.text(), "To 30!");
/// # Ok(()) }
/// ```
#[derive(Clone, Debug, Default)]
pub struct HouseRules {
    toml: Option<Document>,
    pub(crate) text: Option<Document>,
    settings: Vec<String>,
}

/// The contents of a file, and what messages call it.
#[derive(Clone, Debug)]
pub(crate) struct Document {
    name: String,
    contents: String,
}

impl Document {
    fn new(name: &str, contents: &str) -> Self {
        let contents = contents.replace("\r\n", "\n").replace('\r', "\n");
        Self { name: words::printable(name), contents }
    }

    fn line(&self, line: usize) -> Origin {
        Origin::File { name: self.name.clone(), line }
    }
}

impl HouseRules {
    /// Takes values from the contents of a TOML file, which messages call `name`.
    pub fn toml(self, name: &str, contents: &str) -> Self {
        // A no-break space, as pasted from a page, is a fault that nobody could see to mend.
        Self { toml: Some(Document::new(name, &contents.replace('\u{a0}', " "))), ..self }
    }

    /// Takes the rules text from the contents of a file, which messages call `name`.
    ///
    /// `{key}` stands for a key's value and `{{` for a brace. A line that starts with
    /// `{if key=value}` or `{if key!=value}` is kept only when that holds.
    pub fn text(self, name: &str, contents: &str) -> Self {
        Self { text: Some(Document::new(name, contents)), ..self }
    }

    /// Sets one value, as in `goal=30` or `wild=sixes`. It overrides the file.
    pub fn set(mut self, setting: &str) -> Self {
        self.settings.push(setting.to_owned());
        self
    }

    /// Applies the file, then the single values.
    pub(crate) fn amend(&self, settings: &mut Settings) -> Result<(), RulesError> {
        if let Some(document) = &self.toml {
            file::read(document, settings)?;
        }
        for setting in &self.settings {
            let (key, value) = setting.split_once('=').ok_or_else(|| {
                let setting = words::quote(setting);
                Origin::Setting.error(format!("{setting} needs the form KEY=VALUE, as in goal=30"))
            })?;
            settings.set(key, value, Origin::Setting)?;
        }
        Ok(())
    }
}

/// A rule that differs from the standard game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Change {
    /// The key, such as `bonus.run`.
    pub key: String,
    /// The value in force.
    pub value: String,
    /// The standard value.
    pub standard: String,
    /// Where the value came from: a file's name, `--set`, `the table` or `the saved game`.
    pub source: String,
    /// The rule in words: `Playing to 2,000`.
    #[serde(skip)]
    pub phrase: String,
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { key, value, standard, source, .. } = self;
        write!(f, "{key} = {value} (usually {standard}), from {source}")
    }
}

/// Why house rules were refused: where, the cause, and the mend.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{problem}", if *origin == Origin::Table { String::new() } else { format!("{origin}: ") })]
pub struct RulesError {
    pub(crate) origin: Origin,
    pub(crate) problem: String,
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
    fn error(&self, problem: impl Into<String>) -> RulesError {
        RulesError { origin: self.clone(), problem: problem.into() }
    }

    fn source(&self) -> &str {
        match self {
            Self::Standard => "the standard rules",
            Self::File { name, .. } => name,
            Self::Setting => "--set",
            Self::Table => "the table",
            Self::Record { .. } => "the saved game",
        }
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File { name, line } => write!(f, "{name}, line {line}"),
            _ => f.write_str(self.source()),
        }
    }
}
