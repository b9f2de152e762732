//! Computer play that needs no solving.
//!
//! A game describes what one player knows as a [`Round`], and gets back an
//! [`Action`](crate::Action) from [`casual()`] or from [`Shrewd`].

mod auction;
mod belief;
mod casual;
mod chance;
mod chart;
mod hands;
mod hint;
mod round;
mod shrewd;
mod spread;
mod style;
mod worth;

pub use casual::{casual, doubts};
pub use chance::chance;
pub use chart::bid_chances;
pub use hint::explain;
pub use round::{Round, Stakes};
pub use shrewd::Shrewd;
