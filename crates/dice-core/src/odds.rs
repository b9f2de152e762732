//! Exact chances.

use serde::Serialize;
use serde_json::{Map, Value};

use crate::{Game, Hand, Interrupted, Setup, SetupError, Workshop, words};

/// The exact chances of a game. With `impl Odds for MyGame {}` it has none to offer.
pub trait Odds: Game {
    /// Computes the chances under these rules.
    ///
    /// # Errors
    /// At once, if they are beyond exact computation; or if `workshop` interrupts.
    fn odds(
        _rules: &Self::Rules,
        _query: &OddsQuery,
        _workshop: &dyn Workshop,
    ) -> Result<OddsReport, OddsError> {
        Err(OddsError::TooHard(format!("{} has no exact odds.", Self::INFO.title)))
    }

    /// What this finished game is worth in a list of personal bests, if the game keeps one.
    fn feat(&self) -> Option<Feat> {
        None
    }
}

/// Which chances are wanted.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct OddsQuery {
    /// The table.
    pub setup: Setup,
    /// How near to perfect play an iterative solver must come: the mean of what the two exact best
    /// responses win, at a payoff of ±1.
    pub exploitability: f64,
    /// In a game with secrets, the dice that the asker holds.
    pub hand: Option<Hand>,
    /// In a game with secrets, how many dice are on the table, the asker's included.
    pub dice: Option<u32>,
}

impl OddsQuery {
    /// The chances at this table, to an exploitability of 0.001.
    pub fn new(setup: Setup) -> Self {
        Self { setup, exploitability: 0.001, hand: None, dice: None }
    }
}

/// Chances, as charts for people and as figures for programs.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct OddsReport {
    /// The charts, in the order to show them.
    pub charts: Vec<Chart>,
    /// The keys and values of the JSON object.
    pub figures: Map<String, Value>,
}

impl OddsReport {
    /// Adds a chart.
    pub fn chart(mut self, chart: Chart) -> Self {
        self.charts.push(chart);
        self
    }

    /// Adds a figure.
    pub fn figure(mut self, key: &str, value: impl Serialize) -> Self {
        self.figures.insert(key.to_owned(), serde_json::to_value(value).unwrap_or_default());
        self
    }
}

/// A titled table of labels and values, some with bars.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Chart {
    /// What the chart shows.
    pub title: String,
    /// The rows.
    pub rows: Vec<ChartRow>,
    /// Sentences to put under it.
    pub notes: Vec<String>,
}

/// A row of a [`Chart`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ChartRow {
    /// What the row is about.
    pub label: String,
    /// Its value, in words or figures.
    pub value: String,
    /// The length of its bar, from 0 to 1.
    pub bar: Option<f64>,
}

impl Chart {
    /// An empty chart.
    pub fn new(title: impl Into<String>) -> Self {
        Self { title: title.into(), rows: Vec::new(), notes: Vec::new() }
    }

    /// A chart of each seat's chance to win.
    pub fn of_seats(title: impl Into<String>, chances: &[f64]) -> Self {
        let row = |chart: Self, (index, &chance)| {
            chart.chance(crate::Players::default_name(crate::Seat::new(index)), chance)
        };
        chances.iter().enumerate().fold(Self::new(title), row)
    }

    /// Adds a row with a value and, perhaps, a bar.
    pub fn row(
        mut self,
        label: impl Into<String>,
        value: impl Into<String>,
        bar: Option<f64>,
    ) -> Self {
        self.rows.push(ChartRow { label: label.into(), value: value.into(), bar });
        self
    }

    /// Adds a row with a percentage and its bar.
    pub fn chance(self, label: impl Into<String>, chance: f64) -> Self {
        self.row(label, words::percent(chance), Some(chance))
    }

    /// Adds a sentence under the chart.
    pub fn note(mut self, note: impl Into<String>) -> Self {
        self.notes.push(note.into());
        self
    }
}

/// A result that can be set against others of its class, and against what chance would give.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Feat {
    /// What it may be compared with: `4 dice`.
    pub class: String,
    /// The result. Higher is better.
    pub value: f64,
    /// The result in words: `12.5 a round over 8 rounds`.
    pub text: String,
    /// The exact expectation of the value.
    pub expected: f64,
}

impl Feat {
    /// A feat.
    pub fn new(class: String, value: f64, text: String, expected: f64) -> Self {
        Self { class, value, text, expected }
    }
}

/// Why there are no odds.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OddsError {
    /// They are beyond exact computation, for the reason in this sentence.
    #[error("{0}")]
    TooHard(String),
    /// No table could be in the position asked about, for the reason in this sentence.
    #[error("{0}")]
    Impossible(String),
    /// The setup makes no game.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// The work was stopped.
    #[error(transparent)]
    Interrupted(#[from] Interrupted),
}
