//! What an expert makes of a position. Hints, the tutor and the review are all made from its one
//! [`Appraisal`].

mod appraisal;
mod hint;
mod judgement;

pub use appraisal::{Appraisal, Weighed};
pub use hint::{Hint, HintOption};
pub use judgement::Grade;
pub(crate) use judgement::figure;
