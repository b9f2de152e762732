//! The middle layer between a [`Table`](dice_core::Table) and every front end.
//!
//! A [`Session`] is one game: it decides whom the table waits for, saves, tutors, takes moves back
//! and plays a game out. An [`Evening`] is one game after another: it has the people, the opener and
//! the tally. A front end only draws, paces and takes input:
//!
//! ```
//! use dice_core::{Rulebook, Unattended};
//! use dice_session::{Evening, Opener, Waiting};
//! use dice_store::System;
//!
//! let mut evening = Evening::new(Rulebook::of::<lcr::Lcr>());
//! evening.seat(&"Ann,bot:casual".parse()?);
//! let mut session = evening.start(&System)?;
//! loop {
//!     match session.waiting() {
//!         Waiting::Person(seat) => drop(session.play(seat, "roll", &Unattended)?),
//!         Waiting::Computer(_) => session.advance(&Unattended)?,
//!         Waiting::Throw { .. } => unreachable!("only real dice are thrown"),
//!         Waiting::Nobody => break,
//!     }
//! }
//! evening.follow(session.table());
//! assert_eq!(evening.tally().games(), 1);
//!
//! evening.choose(Rulebook::of::<magic13::Magic13>());
//! evening.pass_opening(Opener::Next, &System);
//! assert_eq!(evening.lineup()[0].name(), "Casual");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Nothing here opens a file, reads a clock or draws entropy. Those come from a [`Shell`] and a
//! [`GameFile`], so the same code runs in a terminal, a server and a page.

mod command;
mod evening;
mod reading;
mod saving;
mod session;
mod shell;

pub use command::Command;
pub use evening::{Evening, Opener, Person, PersonId, Restored, StoredEvening, Tally};
pub use reading::{ReadError, read_game, torn_warning};
pub use saving::Saved;
pub use session::{Played, Session, Waiting};
pub use shell::{GameFile, SaveError, Shell};
