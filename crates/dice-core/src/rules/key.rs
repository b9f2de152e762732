//! A house rule as data. Checks, messages, forms and menus are all made from it.

use std::ops::RangeInclusive;

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::BadRule;
use crate::words;

/// One house rule, as its game states it in [`Rules::KEYS`](super::Rules::KEYS).
///
/// Each has a line of help, and phrases that tell a guest what is in force:
///
/// ```text
/// Rule::number("goal", 1..=10_000, "The total that wins the game.", "Playing to {}")
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule {
    pub(super) key: &'static str,
    pub(super) help: &'static str,
    values: Values,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Values {
    Number { min: u32, max: u32, phrase: &'static str },
    Switch { on: &'static str, off: &'static str },
    Word(&'static [(&'static str, &'static str)]),
}

impl Rule {
    /// A whole number in a range. `{}` in the phrase stands for it.
    pub const fn number(
        key: &'static str,
        range: RangeInclusive<u32>,
        help: &'static str,
        phrase: &'static str,
    ) -> Self {
        let (min, max) = (*range.start(), *range.end());
        Self { key, help, values: Values::Number { min, max, phrase } }
    }

    /// True or false, with a phrase for each.
    pub const fn switch(
        key: &'static str,
        help: &'static str,
        on: &'static str,
        off: &'static str,
    ) -> Self {
        Self { key, help, values: Values::Switch { on, off } }
    }

    /// One of several words, each paired with its phrase.
    pub const fn word(
        key: &'static str,
        help: &'static str,
        options: &'static [(&'static str, &'static str)],
    ) -> Self {
        Self { key, help, values: Values::Word(options) }
    }

    pub(super) fn kind(&self) -> Kind {
        match self.values {
            Values::Number { min, max, .. } => Kind::Number { min, max },
            Values::Switch { .. } => Kind::Switch,
            Values::Word(options) => Kind::Word(options.iter().map(|&(word, _)| word).collect()),
        }
    }

    /// Checks a value that is already of the right type.
    pub(super) fn check(&self, value: &str) -> Result<(), BadRule> {
        match self.kind() {
            Kind::Number { min, max } => {
                BadRule::unless_within(self.key, value.parse().unwrap_or(u32::MAX), min..=max)
            }
            Kind::Word(options) if !options.contains(&value) => {
                let options: Vec<_> = options.into_iter().map(words::quote).collect();
                let (options, value) = (words::series(&options, "or"), words::quote(value));
                Err(BadRule::new(self.key, format!("must be {options}, not {value}")))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn phrase(&self, value: &str) -> String {
        match self.values {
            Values::Number { phrase, .. } => phrase.replace("{}", &shown(value)),
            Values::Switch { on, off } => if value == "true" { on } else { off }.to_owned(),
            Values::Word(options) => {
                options.iter().find(|(word, _)| *word == value).map_or(value, |it| it.1).to_owned()
            }
        }
    }
}

/// A value as people read it: a number has its thousands parted.
pub(super) fn shown(value: &str) -> String {
    value.parse::<u32>().map_or_else(|_| value.to_owned(), words::digits)
}

/// The values that a rule can take.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A whole number.
    Number {
        /// The least.
        min: u32,
        /// The greatest.
        max: u32,
    },
    /// `true` or `false`.
    Switch,
    /// One of these words.
    Word(Vec<&'static str>),
}

/// A house rule and its value in force. It serialises with values of their own types, and with
/// `min` and `max`, or `options`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Key {
    /// The key, such as `bonus.run`.
    pub key: String,
    /// The value in force, as it is typed.
    pub value: String,
    /// The standard value: the edition's, or else the game's.
    pub standard: String,
    /// What the rule means.
    pub help: &'static str,
    /// The values that it can take.
    pub kind: Kind,
    /// Whether the value was chosen for this game, and not read from a file.
    pub is_chosen: bool,
    pub(super) rule: &'static Rule,
}

impl Key {
    /// The values to pick from. There are none where the value must be typed.
    pub fn options(&self) -> &[&'static str] {
        match &self.kind {
            Kind::Number { .. } => &[],
            Kind::Switch => &["true", "false"],
            Kind::Word(options) => options,
        }
    }

    /// The range or the options in words: `1 to 10,000`, `true or false`.
    pub fn allowed(&self) -> String {
        match self.kind {
            Kind::Number { min, max } => {
                format!("{} to {}", words::digits(min), words::digits(max))
            }
            _ => words::series(self.options(), "or"),
        }
    }

    /// The rule in words, were it to have this value: `Playing to 2,000`.
    pub fn phrase(&self, value: &str) -> String {
        self.rule.phrase(value)
    }
}

impl Serialize for Key {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let typed = |text: &str| match self.kind {
            Kind::Word(_) => Value::from(text),
            _ => text.parse().unwrap_or_default(),
        };
        let (value, standard) = (typed(&self.value), typed(&self.standard));
        let mut object =
            json!({"key": self.key, "value": value, "standard": standard, "help": self.help});
        match self.kind {
            Kind::Number { min, max } => (object["min"], object["max"]) = (min.into(), max.into()),
            _ => object["options"] = self.options().iter().map(|option| typed(option)).collect(),
        }
        object.serialize(serializer)
    }
}
