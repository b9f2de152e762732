//! The [`Game`] trait, and everything that runs any game built on it.
//!
//! ```
//! # #[path = "../examples/pig/game.rs"] mod pig; use pig::Pig;
//! # fn main() -> Result<(), Box<dyn std::error::Error>> {
//! use dice_core::{DiceSource, HouseRules, Rulebook, Seat};
//!
//! let rulebook = Rulebook::of::<Pig>().under(&HouseRules::default().set("goal=10"))?;
//! let dice = DiceSource::Rolls(dice_core::Face::list("6,5")?);
//! let mut table = rulebook.open("Ann,Bob".parse()?, &[], dice)?;
//!
//! for typed in ["roll", "roll", "hold"] {
//!     table.play(Seat::FIRST, typed)?;
//! }
//! assert_eq!(table.winners(), [Seat::FIRST]);
//! assert_eq!(table.scores(), [11, 0]);
//! # Ok(()) }
//! ```
//!
//! | To write | Start at |
//! |---|---|
//! | a game | [`Game`], then [`Describe`], [`Bots`], [`Odds`] and [`conformance`] |
//! | a strategy | [`Strategy`] and [`Simulation`] |
//! | a front end | [`Rulebook`] and [`Table`] |

mod bots;
mod choice;
mod coach;
#[cfg(not(target_family = "wasm"))]
pub mod conformance;
mod dice;
mod face;
mod game;
mod hand;
mod info;
mod line;
mod odds;
mod players;
mod record;
mod refusal;
mod review;
mod rng;
mod rules;
mod scene;
mod seat;
mod setup;
mod sheet;
mod simulate;
mod table;
pub mod words;
mod workshop;

pub use bots::{Bot, Bots, Level, Strategy};
pub use choice::{Choice, FaceRange, Role};
pub use coach::{Appraisal, Grade, Habit, Hint, HintOption, Unit, Weighed};
pub use dice::{DiceSource, Entropy};
pub use face::{Face, NotAFace};
pub use game::{Audience, Game, Host};
pub use hand::Hand;
pub use info::Info;
pub use line::{Line, Span};
pub use odds::{Chart, ChartRow, Feat, Odds, OddsError, OddsQuery, OddsReport};
pub use players::{Player, Players};
pub use record::{Record, RecordError};
pub use refusal::Refusal;
pub use review::{Account, Decision, HabitCost, Review, ReviewError, TurningPoint};
pub use rng::Rng;
pub use rules::{BadRule, Change, Edition, HouseRules, Key, Kind, Rule, Rules, RulesError};
pub use scene::{Describe, Die, Scene};
pub use seat::Seat;
pub use setup::{Question, Setup, SetupError};
pub use sheet::{Cell, CellKind, Sheet};
pub use simulate::{Estimate, Results, Schedule, Seatings, Simulation, SimulationError};
pub use table::{PlayError, Replay, Report, Rulebook, Table};
pub use workshop::{Interrupted, Unattended, Workshop};
