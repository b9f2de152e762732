//! A game under the rules in force, with its types erased.

use std::fmt;
use std::sync::Arc;
use std::time::SystemTime;

use super::erased::{AnyRules, Ruled};
use super::position::Position;
use crate::record::Header;
use crate::rules::{Document, Settings};
use crate::{
    Bots, Describe, DiceSource, Edition, Entropy, Info, Interrupted, Level, Odds, PlayError,
};
#[cfg(not(target_family = "wasm"))]
use crate::{OddsError, OddsQuery, OddsReport, Results, Simulation, SimulationError};
use crate::{Players, Question, Record, RecordError, RulesError, Setup, SetupError, Table};
use crate::{Workshop, words};

/// A game under the rules in force: all that a front end needs to offer it. Clones are cheap, and
/// share whatever has been solved. The [crate's example](crate) shows one at work.
#[derive(Clone)]
pub struct Rulebook(pub(super) Arc<Contents>);

pub(super) struct Contents {
    pub(super) info: Info,
    pub(super) edition: Option<Edition>,
    pub(super) rules: Arc<dyn AnyRules>,
    pub(super) settings: Settings,
    pub(super) template: Option<Document>,
    pub(super) text: String,
    pub(super) warnings: Vec<RulesError>,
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

    /// The game's name and nature.
    pub fn info(&self) -> &Info {
        &self.0.info
    }

    /// The edition that these rules are, or were made from.
    pub fn edition(&self) -> Option<&Edition> {
        self.0.edition.as_ref()
    }

    /// The edition's name, which JSON has beside the game's id.
    pub fn edition_name(&self) -> Option<&str> {
        self.edition().map(|edition| &edition.name[..])
    }

    /// The name on the command line and in addresses: the edition's, or else the game's.
    pub fn name(&self) -> &str {
        self.edition_name().unwrap_or(self.info().id)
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

    /// Whether this is one of its names, in any case and with any punctuation.
    pub fn is_called(&self, typed: &str) -> bool {
        let mut names = [self.name(), self.title()].into_iter().chain(self.also_called());
        names.any(|name| words::letters(name) == words::letters(typed))
    }

    /// The rules text with the numbers in force, one paragraph to a line, safe to print.
    pub fn text(&self) -> &str {
        &self.0.text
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
        let edition = self.edition().map(|it| (it.name.clone(), it.title.clone()));
        let record = Record::new(Header { game, edition, started, dice, rules, players, setup });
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
    #[cfg(not(target_family = "wasm"))]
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
    #[cfg(not(target_family = "wasm"))]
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
