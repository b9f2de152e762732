//! The values of a rulebook: changing them, and telling what they are.

use std::sync::Arc;

use super::Rulebook;
use super::rulebook::Contents;
use crate::rules::{Document, Origin, Settings, fill};
use crate::{Change, Edition, HouseRules, Key, Kind, Record, RecordError, RulesError};

impl Rulebook {
    /// The same game or edition, with these house rules laid over its standard ones.
    ///
    /// # Errors
    /// If a file or a setting can't be read, or the values make no game.
    pub fn under(&self, house: &HouseRules) -> Result<Self, RulesError> {
        let mut settings = self.0.settings.reset();
        house.amend(&mut settings)?;
        let template = house.text.as_ref().or(self.0.template.as_ref());
        self.with(self.0.edition.clone(), settings, template)
    }

    /// The same game with these keys set to typed values, and the others as they are.
    ///
    /// # Errors
    /// If a key or a value can't be read, or the values make no game.
    pub fn amended(
        &self,
        values: &[(impl AsRef<str>, impl AsRef<str>)],
    ) -> Result<Self, RulesError> {
        let mut settings = self.0.settings.clone();
        let set = |(key, value): &(_, _)| {
            settings.set(AsRef::as_ref(key), AsRef::as_ref(value), Origin::Table).err()
        };
        RulesError::unless_none(values.iter().filter_map(set))?;
        self.with_values(self.0.edition.clone(), settings)
    }

    /// The same game or edition and rules text, under its standard rules.
    pub fn standard(&self) -> Self {
        let values: Vec<_> = self.keys().into_iter().map(|key| (key.key, key.standard)).collect();
        self.amended(&values).expect("the standard rules make a game")
    }

    /// This game as an edition, whose standard values are those of `settings`.
    pub(crate) fn as_edition(
        &self,
        edition: Edition,
        settings: Settings,
    ) -> Result<Self, RulesError> {
        self.with_values(Some(edition), settings.measured_by(&settings))
    }

    /// This game as the edition and under the values that a record names.
    pub(super) fn as_recorded(&self, record: &Record) -> Result<Self, RecordError> {
        if record.game() != self.info().id {
            let cause = format!("this is not a game of {}", self.info().title);
            return Err(record.error(Record::GAME_LINE, cause));
        }
        let mut settings = self.0.settings.of_game();
        let edition = record.header.edition.as_ref().map(|(name, title)| {
            if self.name() == name {
                settings = settings.measured_by(&self.0.settings.reset());
            }
            Edition::called(name, title, self)
        });
        let mut rules = (record.rules_line()..).zip(&record.header.rules);
        let set = rules
            .try_for_each(|(line, (key, value))| settings.set(key, value, Origin::Record { line }));
        set.and_then(|()| self.with_values(edition, settings)).map_err(|error| {
            match error.first() {
                (&Origin::Record { line }, problem) => record.error(line, problem),
                (_, problem) => record.error(record.rules_line(), problem),
            }
        })
    }

    fn with_values(
        &self,
        edition: Option<Edition>,
        settings: Settings,
    ) -> Result<Self, RulesError> {
        self.with(edition, settings, self.0.template.as_ref())
    }

    /// Shares what has been solved, if the values are those in force.
    fn with(
        &self,
        edition: Option<Edition>,
        settings: Settings,
        template: Option<&Document>,
    ) -> Result<Self, RulesError> {
        let rules = match settings.pairs().eq(self.0.settings.pairs()) {
            true => Arc::clone(&self.0.rules),
            false => self.0.rules.with(&settings)?,
        };
        let mut warnings = Vec::new();
        let text = template.map(|text| fill(text, &settings, &mut warnings));
        let (info, text, template) =
            (self.0.info, text.transpose()?.unwrap_or_default(), template.cloned());
        Ok(Self(Arc::new(Contents { info, edition, rules, settings, template, text, warnings })))
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.0.settings
    }

    /// What is allowed in these rules and their text, but unlikely to be meant.
    pub fn warnings(&self) -> Vec<String> {
        let of_values = self.0.rules.warnings().into_iter().map(|bad| self.0.settings.blame(&bad));
        of_values.chain(self.0.warnings.clone()).map(|warning| warning.to_string()).collect()
    }

    /// Every house rule, with its value in force.
    pub fn keys(&self) -> Vec<Key> {
        self.0.settings.keys()
    }

    /// The [keys](Self::keys) for a form: no number goes higher than the other rules let it.
    pub fn keys_to_offer(&self) -> Vec<Key> {
        let mut keys = self.keys();
        for Key { key, value, kind, .. } in &mut keys {
            if let (Kind::Number { max, .. }, Ok(value)) = (kind, value.parse()) {
                *max = self.highest_allowed(key, value, *max);
            }
        }
        keys
    }

    /// Searches by halves, from a value that is `allowed` up to `most`, which usually is too.
    fn highest_allowed(&self, key: &str, mut allowed: u32, mut most: u32) -> u32 {
        let mut tried = most;
        while allowed < most {
            let mut settings = self.0.settings.clone();
            let set = settings.set(key, &tried.to_string(), Origin::Table);
            match set.and_then(|()| self.0.rules.with(&settings)) {
                Ok(_) => allowed = tried,
                Err(_) => most = tried - 1,
            }
            tried = allowed + (most - allowed).div_ceil(2);
        }
        most
    }

    /// A mistake or a warning for someone who sees each rule's help, and not its key.
    pub fn in_plain_words(&self, message: &str) -> String {
        let keys = self.keys();
        let plain = |(place, word): (usize, &str)| {
            // Further on, a key that is an ordinary word reads well as it is.
            let is_key = |key: &&Key| key.key == word && (place == 0 || word.contains(['_', '.']));
            let label = |key: &Key| format!("\"{}\"", key.help.trim_end_matches('.'));
            keys.iter().find(is_key).map_or_else(|| word.to_owned(), label)
        };
        message.split(' ').enumerate().map(plain).collect::<Vec<_>>().join(" ")
    }

    /// Whether the game has a rule with this key.
    pub fn has_rule(&self, key: &str) -> bool {
        self.0.settings.get(key).is_ok()
    }

    /// The rules that differ from the standard ones: the edition's, or else the game's.
    pub fn changes(&self) -> Vec<Change> {
        self.0.settings.changes()
    }

    /// The rules that differ from the game's standard ones, an edition's among them.
    pub fn changes_from_game(&self) -> Vec<Change> {
        self.0.settings.changes_from_game()
    }
}
