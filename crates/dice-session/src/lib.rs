//! The middle layer between a [`Table`](dice_core::Table) and every front end.
//!
//! A [`Session`] decides whom the table waits for and who may cut in. It saves, tutors, takes moves
//! back, plays a game out, keeps the tally and plans the rematch. A front end only draws, paces and
//! takes input:
//!
//! ```
//! use dice_core::{Rulebook, Unattended};
//! use dice_session::{Opener, Plan, Saving, Session, Waiting};
//!
//! let plan = Plan::new(Rulebook::of::<lcr::Lcr>(), "Ann,bot:casual".parse()?);
//! let mut session = Session::start(plan, Saving::Off)?;
//! loop {
//!     match session.waiting() {
//!         Waiting::Person(seat) => drop(session.play(seat, "roll", &Unattended)?),
//!         Waiting::Computer(_) => session.advance(&Unattended)?,
//!         Waiting::Throw { .. } => unreachable!("only real dice are thrown"),
//!         Waiting::Nobody => break,
//!     }
//! }
//! println!("{}", session.tally());
//! let rematch = session.rematch().opened_by(Opener::Next);
//! assert_eq!(rematch.players.name(dice_core::Seat::FIRST), "Casual");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod autosave;
mod command;
mod plan;
mod session;
mod tally;

pub use autosave::{Saved, Saving};
pub use command::Command;
pub use plan::{Opener, Plan};
pub use session::{Played, Session, StartError, Waiting};
pub use tally::Tally;
