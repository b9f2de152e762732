//! The kinds of loss.

/// A kind of loss in a game's own words, and how to avoid it.
/// [`Strategy::habit`](crate::Strategy::habit) sorts moves into a few of these.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Habit {
    /// What the player does: `banks too early`. Losses of one name are added up, across games too.
    pub name: &'static str,
    /// A sentence or two that would save most of the loss, true under the rules in force.
    pub rule_of_thumb: String,
}

impl Habit {
    /// A habit and its cure.
    pub fn new(name: &'static str, rule_of_thumb: impl Into<String>) -> Self {
        Self { name, rule_of_thumb: rule_of_thumb.into() }
    }
}
