//! Computer play under any rules.
//!
//! A game describes what one player knows as a [`Round`], and gets back an
//! [`Action`](crate::Action) from [`casual()`] or from a [`Player`]. A player solves the round when
//! it meets it: all of it in a `duel`, and one bid and its answer at a larger `table`. For hints
//! and reviews it weighs its moves as [`Prospects`].

mod casual;
mod chance;
mod duel;
mod habit;
mod hands;
mod hint;
mod lanes;
mod mix;
mod outlook;
mod player;
mod position;
mod prospects;
mod round;
mod spread;
mod standing;
mod table;
mod tells;
mod worths;

pub use casual::{casual, doubts};
pub use chance::chance;
pub use habit::habit;
pub use hint::explain;
pub use mix::Mix;
pub use player::Player;
pub use position::Position;
pub(crate) use prospects::Prospect;
pub use prospects::Prospects;
pub use round::{ExactCall, Prize, Round, Stakes};
