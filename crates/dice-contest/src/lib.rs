//! Series of games at real tables, where players from outside can sit, and the ranking of a contest.
//!
//! Each game has a seed of its own, by which any front end can play it again. That makes a
//! [`Series`] slower than a [`Simulation`](dice_core::Simulation), whose
//! [`Schedule`](dice_core::Schedule) and [`Estimate`](dice_core::Estimate)s it shares.
//!
//! ```
//! use dice_contest::{Format, Series, Standings};
//! use dice_core::{Level, Player, Rulebook, Unattended};
//!
//! let series = Series {
//!     rulebook: &Rulebook::of::<liars_dice::LiarsDice>(),
//!     answers: &[],
//!     players: &[Level::Random, Level::Casual, Level::Random].map(Player::computer),
//!     format: Format::Contest { seats: 2 },
//!     games: 120,
//!     seed: 1,
//!     threads: 2,
//! };
//! let mut standings = Standings::new(3);
//! series.play(&mut [], &Unattended, &|_, _| {}, &mut |played| standings.add(played));
//! assert_eq!(standings.ranking()[0].player, 1);
//! ```

mod conduct;
mod game;
mod guest;
mod outcome;
mod queue;
mod run;
mod series;
mod stage;
mod standings;

pub use conduct::{Conduct, Forfeit};
pub use game::{Fixture, Played};
pub use guest::{Answer, Fault, Guest, Halt};
pub use outcome::{Outcome, Stop};
pub use series::{Format, Series};
pub use standings::{Pair, Standing, Standings};
