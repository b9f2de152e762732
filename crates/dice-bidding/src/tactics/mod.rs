//! Computer play that needs no solving.
//!
//! A game describes what one player knows as a [`Round`], and gets back an
//! [`Action`](crate::Action) from [`casual()`] or from [`Shrewd`]. For hints and reviews, an
//! expert weighs its moves as [`Prospects`], which are put into words here.

mod auction;
mod belief;
mod casual;
mod chance;
mod estimate;
mod hands;
mod hint;
mod position;
mod prospects;
mod round;
mod shrewd;
mod spread;
mod standing;
mod style;
mod worth;

pub use casual::{casual, doubts};
pub use chance::chance;
pub use hint::explain;
pub use position::Position;
pub use prospects::{Prospect, Prospects};
pub use round::{Round, Stakes, Turn};
pub use shrewd::Shrewd;
