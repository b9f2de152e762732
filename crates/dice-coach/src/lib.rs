//! What finished games teach, for every game and front end.
//!
//! | Type | Is |
//! |---|---|
//! | [`Past`] | One finished game, and a study of its people's decisions |
//! | [`History`] | Many of those summed up: records, progress and habits |
//! | [`Practice`] | A series of [`Position`]s, one's own mistakes first |
//! | [`Drills`] | Which mistakes have been practised, and how that went |
//!
//! Nothing here opens a file or reads a clock. Studies are kept by a
//! [`Workshop`](dice_core::Workshop), as solvers' results are.

mod history;
mod past;
mod practice;
mod study;

pub use history::History;
pub use past::Past;
pub use practice::{Drills, Graded, Position, Practice};
