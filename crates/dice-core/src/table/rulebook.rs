//! A game under the rules in force, with its types erased.

use std::fmt;
use std::sync::Arc;
use std::time::SystemTime;

use super::erased::{AnyRules, Ruled};
use super::position::Position;
use crate::record::Header;
use crate::rules::{Document, Origin, Settings, fill};
use crate::{
    Bots, Change, Describe, DiceSource, HouseRules, Info, Interrupted, Key, Level, Odds, OddsError,
};
use crate::{Edition, Entropy, PlayError};
use crate::{OddsQuery, OddsReport, Players, Question, Record, RecordError, Results};
use crate::{RulesError, Setup, SetupError, Simulation, SimulationError, Table, Workshop};

/// A game under the rules in force: all that a front end needs to offer it. Clones are cheap, and
/// share whatever has been solved. The [crate's example](crate) shows one at work.
#[derive(Clone)]
pub struct Rulebook(Arc<Contents>);

struct Contents {
    info: Info,
    edition: Option<Arc<Edition>>,
    rules: Arc<dyn AnyRules>,
    settings: Settings,
    template: Option<Document>,
    text: String,
    warnings: Vec<RulesError>,
}

impl Rulebook {
    /// A game under its standard rules, with no rules text.
    pub fn of<G: Describe + Bots + Odds>() -> Self {
        Self(Arc::new(Contents {
            info: G::INFO,
            edition: None,
            rules: Arc::new(Ruled::<G>::new(G::Rules::default())),
            settings: Settings::of(&G::Rules::default()),
            template: None,
            text: String::new(),
            warnings: Vec::new(),
        }))
    }

    /// The same game, with these house rules laid over the standard ones.
    ///
    /// # Errors
    /// If a file or a setting can't be read, or the values make no game.
    pub fn under(&self, house: &HouseRules) -> Result<Self, RulesError> {
        let mut settings = self.0.settings.reset();
        house.amend(&mut settings)?;
        self.with(settings, house.text.clone())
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
        for (key, value) in values {
            settings.set(key.as_ref(), value.as_ref(), Origin::Table)?;
        }
        self.with_values(settings)
    }

    /// The same game and rules text, under the standard rules.
    pub fn standard(&self) -> Self {
        self.with_values(self.0.settings.reset()).expect("the standard rules make a game")
    }

    /// Shares what has been solved, if the values are those in force.
    fn with_values(&self, settings: Settings) -> Result<Self, RulesError> {
        if settings.pairs().eq(self.0.settings.pairs()) {
            return Ok(self.clone());
        }
        self.with(settings, self.0.template.clone())
    }

    fn with(&self, settings: Settings, template: Option<Document>) -> Result<Self, RulesError> {
        let (info, rules) = (self.0.info, self.0.rules.with(&settings)?);
        let mut warnings = Vec::new();
        let text = template.as_ref().map(|text| fill(text, &settings, &mut warnings));
        let text = text.transpose()?.unwrap_or_default();
        Ok(Self(Arc::new(Contents {
            info,
            edition: self.0.edition.clone(),
            rules,
            settings,
            template,
            text,
            warnings,
        })))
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

    /// The game's name and nature.
    pub fn info(&self) -> &Info {
        &self.0.info
    }

    /// The edition that these rules are, or were made from.
    pub fn edition(&self) -> Option<&Edition> {
        self.0.edition.as_deref()
    }

    /// The name on the command line and in addresses: the edition's, or else the game's.
    pub fn name(&self) -> &str {
        self.edition().map_or(self.info().id, |edition| &edition.name)
    }

    /// The name that people read: the edition's, or else the game's.
    pub fn title(&self) -> &str {
        self.edition().map_or(self.info().title, |edition| &edition.title)
    }

    /// What the edition or the game is, in a few words.
    pub fn about(&self) -> &str {
        self.edition().map_or(self.info().pitch, |edition| &edition.about)
    }

    /// The other names by which people know the edition, or else the game.
    pub fn also_called(&self) -> Vec<&str> {
        match self.edition() {
            Some(edition) => edition.also_called.iter().map(String::as_str).collect(),
            None => self.info().aliases.to_vec(),
        }
    }

    /// The rules text with the numbers in force, one paragraph to a line, safe to print.
    pub fn text(&self) -> &str {
        &self.0.text
    }

    /// Whether the game has a rule with this key.
    pub fn has_rule(&self, key: &str) -> bool {
        self.0.settings.get(key).is_ok()
    }

    /// The rules that differ from the standard game.
    pub fn changes(&self) -> Vec<Change> {
        self.0.settings.changes()
    }

    /// What to ask before play, besides who plays.
    pub fn questions(&self) -> Vec<Question> {
        self.0.rules.questions()
    }

    /// Starts a game. `answers` pairs the keys of [`questions`](Self::questions) with their
    /// answers; one that is left out gets its usual answer.
    ///
    /// # Errors
    /// If the players or the answers don't suit the game.
    #[cfg(not(target_family = "wasm"))]
    pub fn open(
        &self,
        players: Players,
        answers: &[(&str, u32)],
        dice: DiceSource,
    ) -> Result<Table, SetupError> {
        self.open_at(SystemTime::now(), Entropy::of_system(), players, answers, dice)
    }

    /// [Starts a game](Self::open) without asking the system for the time or for entropy.
    ///
    /// # Errors
    /// If the players or the answers don't suit the game.
    pub fn open_at(
        &self,
        started: SystemTime,
        entropy: Entropy,
        players: Players,
        answers: &[(&str, u32)],
        dice: DiceSource,
    ) -> Result<Table, SetupError> {
        if dice == DiceSource::Real && self.info().has_secrets {
            return Err(SetupError::SecretDice(self.info().title));
        }
        let mut setup = Setup::new(players.count());
        for question in self.questions() {
            let given = answers.iter().find(|(key, _)| *key == question.key);
            setup = setup.with(question.key, given.map_or(question.usual, |&(_, answer)| answer));
        }
        let rules = self.0.settings.pairs().map(|(key, value)| (key.to_owned(), value)).collect();
        let game = self.info().id.to_owned();
        let record = Record::new(Header { game, started, dice, rules, players, setup });
        let mut table = Table::lay(self.clone(), record, entropy)?;
        match table.begin() {
            Ok(()) => Ok(table),
            Err(PlayError::TooLong) => Err(SetupError::TooLong),
            Err(_) => Err(SetupError::OutOfRolls),
        }
    }

    /// Goes on with a recorded game, under the rules in its record.
    ///
    /// # Errors
    /// If the record is of another game, or its rules, setup or moves aren't legal.
    #[cfg(not(target_family = "wasm"))]
    pub fn resume(&self, record: Record) -> Result<Table, RecordError> {
        self.resume_with(Entropy::of_system(), record)
    }

    /// [Goes on with a recorded game](Self::resume) without asking the system for entropy.
    ///
    /// # Errors
    /// If the record is of another game, or its rules, setup or moves aren't legal.
    pub fn resume_with(&self, entropy: Entropy, record: Record) -> Result<Table, RecordError> {
        Table::resume(self.as_recorded(&record)?, record, entropy)
    }

    fn as_recorded(&self, record: &Record) -> Result<Self, RecordError> {
        if record.game() != self.info().id {
            let cause = format!("this is not a game of {}", self.info().title);
            return Err(record.error(Record::GAME_LINE, cause));
        }
        let mut settings = self.0.settings.reset();
        let mut rules = (Record::RULES_LINE..).zip(&record.header.rules);
        let set = rules
            .try_for_each(|(line, (key, value))| settings.set(key, value, Origin::Record { line }));
        set.and_then(|()| self.with_values(settings)).map_err(|error| match error.origin {
            Origin::Record { line } => record.error(line, error.problem),
            _ => record.error(Record::RULES_LINE, error),
        })
    }

    /// Builds a computer player for a table of `seats` now, so that no move or hint waits for it.
    ///
    /// # Errors
    /// If `workshop` interrupts.
    pub fn prepare_level(
        &self,
        level: Level,
        seats: usize,
        workshop: &dyn Workshop,
    ) -> Result<(), Interrupted> {
        self.0.rules.prepare(level, seats, workshop)
    }

    /// Computes exact chances.
    ///
    /// # Errors
    /// If they are beyond exact computation, the setup makes no game, or `workshop` interrupts.
    pub fn odds(&self, query: &OddsQuery, shop: &dyn Workshop) -> Result<OddsReport, OddsError> {
        if (query.hand.is_some() || query.dice.is_some()) && !self.info().has_secrets {
            let title = self.info().title;
            return Err(OddsError::TooHard(format!("In {title} nobody holds a hand of dice.")));
        }
        self.0.rules.odds(query, shop)
    }

    /// Runs a simulation with the game's own computer players, one level for each seat.
    ///
    /// # Errors
    /// As [`Simulation::run`].
    pub fn simulate(
        &self,
        simulation: &Simulation,
        setup: &Setup,
        levels: &[Level],
        workshop: &dyn Workshop,
    ) -> Result<Results, SimulationError> {
        self.0.rules.simulate(simulation, setup, levels, workshop)
    }

    /// A recorded game before its start.
    pub(super) fn lay(&self, record: &Record) -> Result<Position, SetupError> {
        let game = Arc::clone(&self.0.rules).lay(record.setup())?;
        Ok(Position { game, players: record.header.players.clone() })
    }
}

/// Equal if they have the same name, and every rule the same value.
impl PartialEq for Rulebook {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name() && self.0.settings.pairs().eq(other.0.settings.pairs())
    }
}

impl fmt::Debug for Rulebook {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Rulebook").field(&self.name()).finish()
    }
}
