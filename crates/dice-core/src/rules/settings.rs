//! A game's rules as flat keys and values, each knowing where it was written.

use std::collections::BTreeMap;

use toml::{Table, Value};

use super::key::shown;
use super::{BadRule, Change, Key, Origin, Rule, Rules, RulesError, typed};

/// Every key of a game, such as `bonus.run`, with the value in force.
#[derive(Clone, Debug)]
pub(crate) struct Settings {
    rules: &'static [Rule],
    by_key: BTreeMap<&'static str, Setting>,
}

#[derive(Clone, Debug)]
struct Setting {
    rule: &'static Rule,
    in_force: Written,
    /// The edition's value, or else the game's.
    standard: Written,
    of_game: Value,
}

#[derive(Clone, Debug)]
struct Written {
    value: Value,
    origin: Origin,
}

impl Setting {
    fn new(rule: &'static Rule, of_game: Value) -> Self {
        let standard = Written { value: of_game.clone(), origin: Origin::Standard };
        Self { rule, in_force: standard.clone(), standard, of_game }
    }

    fn change_from(&self, standard: &Value) -> Option<Change> {
        let Written { value, origin } = &self.in_force;
        (value != standard).then(|| Change {
            key: self.rule.key.to_owned(),
            value: plain(value),
            standard: plain(standard),
            source: origin.source().to_owned(),
            phrase: self.rule.phrase(&plain(value)),
        })
    }
}

impl Settings {
    /// The keys of `rules`, whose values are taken to be the standard ones.
    pub(crate) fn of<R: Rules>(rules: &R) -> Self {
        Self::of_table(R::KEYS, Table::try_from(rules).expect("rules are a plain struct"))
    }

    fn of_table(rules: &'static [Rule], table: Table) -> Self {
        let mut values = BTreeMap::new();
        flatten("", table, &mut values);
        let setting = |rule: &'static Rule| {
            let value = values.remove(rule.key).expect("each of KEYS names a field");
            (rule.key, Setting::new(rule, value))
        };
        let by_key = rules.iter().map(setting).collect();
        assert!(values.is_empty(), "Rules::KEYS has no rule for {:?}", values.keys());
        Self { rules, by_key }
    }

    /// Sets a key from text, taking the evident meaning of both.
    pub(crate) fn set(&mut self, key: &str, text: &str, origin: Origin) -> Result<(), RulesError> {
        let key = self.find(key).map_err(|problem| origin.error(problem))?.rule.key;
        let refusal = |problem| origin.error(problem).of_key(key);
        let value = self.read_in_range(key, text).map_err(refusal)?;
        let Some(Setting { in_force, .. }) = self.by_key.get_mut(key) else { return Ok(()) };
        if let (Origin::File { name, line }, Origin::File { name: same, .. }) =
            (&in_force.origin, &origin)
            && name == same
        {
            return Err(refusal(format!("{key} is also set on line {line}; keep one")));
        }
        // A form sends back every value. Those that it didn't change keep their source.
        if origin != Origin::Table || value != in_force.value {
            *in_force = Written { value, origin };
        }
        Ok(())
    }

    /// The key and the value that were meant, or else the problem.
    pub(super) fn read(&self, key: &str, text: &str) -> Result<(&'static str, Value), String> {
        let Setting { rule, standard, .. } = self.find(key)?;
        Ok((rule.key, typed::value(rule, text, &standard.value)?))
    }

    fn read_in_range(&self, key: &str, text: &str) -> Result<Value, String> {
        let (key, value) = self.read(key, text)?;
        self.by_key[key].rule.check(&plain(&value)).map_err(|bad| bad.to_string())?;
        Ok(value)
    }

    fn find(&self, key: &str) -> Result<&Setting, String> {
        typed::rule(self.rules, key).map(|rule| &self.by_key[rule.key])
    }

    /// The value of a key as people read it, or else the problem.
    pub(crate) fn get(&self, key: &str) -> Result<String, String> {
        self.find(key).map(|setting| shown(&plain(&setting.in_force.value)))
    }

    /// Whether a key has the value that `text` stands for, or else why it never could.
    pub(super) fn equals(&self, key: &str, text: &str) -> Result<bool, String> {
        Ok(self.read_in_range(key, text)? == self.find(key)?.in_force.value)
    }

    /// Every key, in the order in which the game states them.
    pub(crate) fn keys(&self) -> Vec<Key> {
        let key = |rule: &'static Rule| {
            let Setting { in_force, standard, .. } = &self.by_key[rule.key];
            Key {
                key: rule.key.to_owned(),
                value: plain(&in_force.value),
                standard: plain(&standard.value),
                help: rule.help,
                kind: rule.kind(),
                is_chosen: !matches!(in_force.origin, Origin::Standard | Origin::File { .. }),
                rule,
            }
        };
        self.rules.iter().map(key).collect()
    }

    /// Every key and its value, as a person types it.
    pub(crate) fn pairs(&self) -> impl Iterator<Item = (&str, String)> {
        self.by_key.iter().map(|(&key, setting)| (key, plain(&setting.in_force.value)))
    }

    pub(crate) fn changes(&self) -> Vec<Change> {
        self.by_key.values().filter_map(|it| it.change_from(&it.standard.value)).collect()
    }

    pub(crate) fn changes_from_game(&self) -> Vec<Change> {
        self.by_key.values().filter_map(|it| it.change_from(&it.of_game)).collect()
    }

    /// The same keys at their standard values.
    pub(crate) fn reset(&self) -> Self {
        self.map(|it| Setting { in_force: it.standard.clone(), ..it })
    }

    /// The same keys at the game's own values, whatever the edition.
    pub(crate) fn of_game(&self) -> Self {
        self.map(|it| Setting::new(it.rule, it.of_game))
    }

    /// The same values, with those of `edition` as their standard.
    pub(crate) fn measured_by(&self, edition: &Self) -> Self {
        self.map(|it| Setting { standard: edition.by_key[it.rule.key].in_force.clone(), ..it })
    }

    fn map(&self, change: impl Fn(Setting) -> Setting) -> Self {
        let by_key = self.by_key.iter().map(|(&key, setting)| (key, change(setting.clone())));
        Self { rules: self.rules, by_key: by_key.collect() }
    }

    pub(super) fn check_ranges(&self) -> Result<(), BadRule> {
        self.by_key.values().try_for_each(|it| it.rule.check(&plain(&it.in_force.value)))
    }

    /// The game's own rules, checked.
    pub(crate) fn build<R: Rules>(&self) -> Result<R, RulesError> {
        let rules: R = self.table().try_into().expect("each field takes all that KEYS allows");
        rules.check().map_err(|bad| self.blame(&bad))?;
        Ok(rules)
    }

    fn table(&self) -> Table {
        let mut table = Table::new();
        for (key, setting) in &self.by_key {
            insert(&mut table, key, setting.in_force.value.clone());
        }
        table
    }

    /// Lays a fault at the place where it was written.
    pub(crate) fn blame(&self, bad: &BadRule) -> RulesError {
        // When two keys clash, the one that was blamed may be the one that wasn't touched.
        let changed = self.by_key.values().filter(|it| it.in_force.value != it.of_game);
        let culprit = changed.min_by_key(|it| {
            let (is_blamed, is_named) = (it.rule.key == bad.key, bad.reason.contains(it.rule.key));
            (!(is_blamed || is_named), it.in_force.value == it.standard.value, !is_blamed)
        });
        let origin = culprit.map_or(&Origin::Standard, |it| &it.in_force.origin);
        let error = origin.error(bad.to_string());
        if self.by_key.contains_key(&bad.key[..]) { error.of_key(&bad.key) } else { error }
    }
}

fn flatten(prefix: &str, table: Table, values: &mut BTreeMap<String, Value>) {
    for (name, value) in table {
        match value {
            Value::Table(inner) => flatten(&format!("{prefix}{name}."), inner, values),
            value => drop(values.insert(format!("{prefix}{name}"), value)),
        }
    }
}

fn insert(table: &mut Table, key: &str, value: Value) {
    let Some((section, rest)) = key.split_once('.') else {
        table.insert(key.to_owned(), value);
        return;
    };
    if let Value::Table(inner) = table.entry(section).or_insert(Table::new().into()) {
        insert(inner, rest, value);
    }
}

fn plain(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}
