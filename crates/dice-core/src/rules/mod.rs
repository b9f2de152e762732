//! House rules: from a TOML file and `KEY=VALUE` settings to a game's checked rules.

mod edition;
mod error;
mod file;
mod key;
mod settings;
mod template;
mod typed;

use std::fmt;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use edition::Edition;
pub(crate) use error::Origin;
pub use error::{BadRule, RulesError};
pub use key::{Key, Kind, Rule};
pub(crate) use settings::Settings;
pub(crate) use template::fill;

use crate::words;

/// A game's TOML file as a plain struct of `u32`s, `bool`s, unit enums and further such structs.
/// `Default` gives the standard game, and the value of any key that a file leaves out.
pub trait Rules: Clone + Default + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// Each rule, in the order in which to offer them. There must be one for each field.
    const KEYS: &'static [Rule];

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

    fn toml(name: &str, contents: &str) -> Self {
        // A no-break space, as pasted from a page, is a fault that nobody could see to mend.
        Self::new(name, &contents.replace('\u{a0}', " "))
    }

    fn line(&self, line: usize) -> Origin {
        Origin::File { name: self.name.clone(), line }
    }
}

impl HouseRules {
    /// Takes values from the contents of a TOML file, which messages call `name`.
    pub fn toml(self, name: &str, contents: &str) -> Self {
        Self { toml: Some(Document::toml(name, contents)), ..self }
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
        let file = self.toml.as_ref().map(file::File::parse);
        let mut errors = file.map(|file| file.apply("", settings)).unwrap_or_default();
        for setting in &self.settings {
            errors.extend(match setting.split_once('=') {
                Some((key, value)) => settings.set(key, value, Origin::Setting).err(),
                None => {
                    let setting = words::quote(setting);
                    let problem = format!("{setting} needs the form KEY=VALUE, as in goal=30");
                    Some(Origin::Setting.error(problem))
                }
            });
        }
        RulesError::unless_none(errors)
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
        let [value, standard] = [value, standard].map(|it| key::shown(it));
        write!(f, "{key} = {value} (usually {standard}), from {source}")
    }
}
