//! What an expert makes of a position. Hints, the tutor and the review are all made from its one
//! [`Appraisal`].

mod appraisal;
mod habit;
mod hint;
mod judgement;
mod unit;

pub use appraisal::{Appraisal, Weighed};
pub use habit::Habit;
pub use hint::{Hint, HintOption};
pub use judgement::Grade;
pub use unit::Unit;
