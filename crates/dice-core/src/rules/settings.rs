//! A game's rules as flat keys and values, each knowing where it was written.

use std::collections::BTreeMap;

use toml::{Table, Value};

use super::{BadRule, Change, Key, Kind, Origin, Rule, Rules, RulesError};
use crate::words;

/// Every key of a game, such as `bonus.run`, with the value in force.
#[derive(Clone, Debug)]
pub(crate) struct Settings(BTreeMap<String, Setting>);

#[derive(Clone, Debug)]
struct Setting {
    value: Value,
    standard: Value,
    origin: Origin,
    /// What the game states about the key, and its place among those stated.
    rule: Option<(usize, &'static Rule)>,
}

impl Setting {
    fn check(&self, value: &Value) -> Result<(), BadRule> {
        self.rule.map_or(Ok(()), |(_, rule)| rule.check(&plain(value)))
    }

    fn describe(&self, key: &str) -> Key {
        let rule = self.rule.map(|(_, rule)| rule);
        let unstated = match self.standard {
            Value::Integer(_) => Kind::Number { min: 0, max: u32::MAX },
            Value::Boolean(_) => Kind::Switch,
            _ => Kind::Word(Vec::new()),
        };
        let (help, kind) = rule.map_or(("", unstated), |rule| (rule.help, rule.kind()));
        let (value, standard) = (plain(&self.value), plain(&self.standard));
        Key { key: key.to_owned(), value, standard, help, kind, rule }
    }
}

impl Settings {
    /// The keys of `rules`, whose values are taken to be the standard ones.
    pub(crate) fn of<R: Rules>(rules: &R) -> Self {
        let mut settings = Self(BTreeMap::new());
        settings.adopt("", Table::try_from(rules).expect("rules are a plain struct"));
        for (place, rule) in R::KEYS.iter().enumerate() {
            let setting = settings.0.get_mut(rule.key).expect("each of KEYS names a field");
            setting.rule = Some((place, rule));
        }
        settings
    }

    fn adopt(&mut self, prefix: &str, table: Table) {
        for (name, value) in table {
            let key = format!("{prefix}{name}");
            if let Value::Table(inner) = value {
                self.adopt(&format!("{key}."), inner);
            } else {
                let (standard, origin) = (value.clone(), Origin::Standard);
                self.0.insert(key, Setting { value, standard, origin, rule: None });
            }
        }
    }

    /// Sets a key from text, taking the evident meaning of both.
    pub(crate) fn set(&mut self, key: &str, text: &str, origin: Origin) -> Result<(), RulesError> {
        let (key, value) = self.read(key, text).map_err(|problem| origin.error(problem))?;
        if let Some(setting) = self.0.get_mut(&key) {
            if let (Origin::File { line, .. }, Origin::File { .. }) = (&setting.origin, &origin) {
                return Err(origin.error(format!("{key} is also set on line {line}; keep one")));
            }
            // A form sends back every value. Those that it didn't change keep their source.
            if origin != Origin::Table || value != setting.value {
                (setting.value, setting.origin) = (value, origin);
            }
        }
        Ok(())
    }

    /// The key and the value that were meant, or else the problem.
    pub(super) fn read(&self, key: &str, text: &str) -> Result<(String, Value), String> {
        let (key, setting) = self.find(key)?;
        let bare = text.trim().trim_matches(['"', '\'', '“', '”', '„', '‘', '’']).trim();
        let number = match setting.rule.map(|(_, rule)| rule.kind()) {
            Some(Kind::Number { min, max }) => format!("a whole number from {min} to {max}"),
            _ => "a whole number from 0".to_owned(),
        };
        let (value, wanted) = match setting.standard {
            Value::Integer(_) => (whole_number(bare).map(Value::from), &number[..]),
            Value::Boolean(_) => (truth(bare).map(Value::from), "true or false"),
            _ => (Some(bare.to_lowercase().replace(['_', ' '], "-").into()), "a word"),
        };
        let (text, standard) = (words::quote(bare), &setting.standard);
        match value {
            Some(value) => Ok((key.to_owned(), value)),
            None if bare.len() > 9 && bare.bytes().all(|b| b.is_ascii_digit()) => {
                Err(format!("{key} is too large at {text}; try {standard}"))
            }
            None => Err(format!("{key} must be {wanted}, not {text}; try {standard}")),
        }
    }

    fn find(&self, typed: &str) -> Result<(&str, &Setting), String> {
        let key = typed.trim().to_lowercase().replace(['-', ' '], "_");
        if let Some((key, setting)) = self.0.get_key_value(&key) {
            return Ok((key, setting));
        }
        // A key that is right but for its section is the likeliest slip.
        let leaf = |key: &'_ str| key.rsplit('.').next().unwrap_or_default().to_owned();
        let keys = || self.0.keys().map(String::as_str);
        let misplaced = keys().find(|known| leaf(known) == leaf(&key));
        let mend = match misplaced.or_else(|| words::closest(&key, keys())) {
            Some(meant) => format!("did you mean {meant}?"),
            None => format!("the rules are {}", words::series(&keys().collect::<Vec<_>>(), "and")),
        };
        Err(format!("there is no rule {}; {mend}", words::quote(typed.trim())))
    }

    /// The value of a key as a person writes it, or else the problem.
    pub(crate) fn get(&self, key: &str) -> Result<String, String> {
        self.find(key).map(|(_, setting)| plain(&setting.value))
    }

    /// Whether a key has the value that `text` stands for, or else why it never could.
    pub(super) fn equals(&self, key: &str, text: &str) -> Result<bool, String> {
        let (key, value) = self.read(key, text)?;
        self.0[&key].check(&value).map_err(|bad| bad.to_string())?;
        Ok(self.0[&key].value == value)
    }

    /// Every key, in the order in which the game states them.
    pub(crate) fn keys(&self) -> Vec<Key> {
        let mut settings: Vec<_> = self.0.iter().collect();
        settings.sort_by_key(|(_, setting)| setting.rule.map_or(usize::MAX, |(place, _)| place));
        settings.into_iter().map(|(key, setting)| setting.describe(key)).collect()
    }

    /// Every key and its value, as a person writes it.
    pub(crate) fn pairs(&self) -> impl Iterator<Item = (&str, String)> {
        self.0.iter().map(|(key, setting)| (key.as_str(), plain(&setting.value)))
    }

    pub(crate) fn changes(&self) -> Vec<Change> {
        let change = |(key, setting): (&String, &Setting)| Change {
            key: key.clone(),
            value: plain(&setting.value),
            standard: plain(&setting.standard),
            source: setting.origin.source().to_owned(),
            phrase: setting.describe(key).phrase(&plain(&setting.value)),
        };
        self.changed().map(change).collect()
    }

    fn changed(&self) -> impl Iterator<Item = (&String, &Setting)> {
        self.0.iter().filter(|(_, setting)| setting.value != setting.standard)
    }

    /// The same keys at their standard values.
    pub(crate) fn reset(&self) -> Self {
        let mut settings = self.clone();
        for setting in settings.0.values_mut() {
            (setting.value, setting.origin) = (setting.standard.clone(), Origin::Standard);
        }
        settings
    }

    pub(super) fn check_ranges(&self) -> Result<(), BadRule> {
        self.0.values().try_for_each(|setting| setting.check(&setting.value))
    }

    /// The game's own rules, checked.
    pub(crate) fn build<R: Rules>(&self) -> Result<R, RulesError> {
        self.check_ranges().map_err(|bad| self.blame(&bad))?;
        // One change at a time, so that an error can be laid at the right line.
        let mut table = Table::try_from(R::default()).expect("rules are a plain struct");
        let mut rules = R::default();
        for (key, setting) in self.changed() {
            insert(&mut table, key, setting.value.clone());
            rules = table.clone().try_into().map_err(|error: toml::de::Error| {
                // Only serde knows the options of a word that its game doesn't state.
                let wanted = error.message().rsplit("expected ").next().unwrap_or_default();
                let (wanted, given) = (wanted.replace('`', "\""), plain(&setting.value));
                setting
                    .origin
                    .error(format!("{key} must be {wanted}, not {}", words::quote(&given)))
            })?;
        }
        rules.check().map_err(|bad| self.blame(&bad))?;
        Ok(rules)
    }

    /// Lays a fault at the place where it was written.
    pub(crate) fn blame(&self, bad: &BadRule) -> RulesError {
        // When two keys clash, the one that was blamed may be the one that wasn't touched.
        let blamed = self.changed().find(|(key, _)| **key == bad.key);
        let named = || self.changed().find(|(key, _)| bad.reason.contains(key.as_str()));
        let culprit = blamed.or_else(named).or_else(|| self.changed().next());
        culprit.map_or(&Origin::Standard, |(_, setting)| &setting.origin).error(bad.to_string())
    }
}

fn insert(table: &mut Table, key: &str, value: Value) {
    match key.split_once('.') {
        Some((section, rest)) => {
            if let Some(Value::Table(inner)) = table.get_mut(section) {
                insert(inner, rest, value);
            }
        }
        None => drop(table.insert(key.to_owned(), value)),
    }
}

fn plain(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

/// Reads `10000`, and `10,000` with any mark between thousands but a point, which may be decimal.
fn whole_number(text: &str) -> Option<u32> {
    let groups: Vec<_> = text.split([',', '_', ' ', '\'', '\u{a0}', '\u{202f}']).collect();
    let in_thousands = groups[1..].iter().all(|group| group.len() == 3);
    in_thousands.then(|| groups.concat().parse().ok())?
}

fn truth(text: &str) -> Option<bool> {
    match text.to_lowercase().as_str() {
        "true" | "yes" | "on" => Some(true),
        "false" | "no" | "off" => Some(false),
        _ => None,
    }
}
