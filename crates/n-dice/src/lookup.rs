//! The rules of `score.rs` as look-ups, made from those rules and holding none of their own.
//!
//! No processor can predict a branch on dice, so the simulator is twice as fast without any.

use dice_core::Face;

use crate::{Bonus, Outcome};

/// The outcome of every [`Roll`], by the faces shown and those repeated. A third die of a face
/// changes no pattern, so each repeated face is taken to show twice.
static OUTCOMES: [Outcome; 64 * 64] = {
    let (mut outcomes, mut index) = ([Outcome::Nothing; 64 * 64], 64);
    while index < outcomes.len() {
        let (shown, repeated) = (index / 64, index % 64);
        let dice = shown.count_ones() + repeated.count_ones();
        let most_alike = if repeated == 0 { 1 } else { 2 };
        let spread = shown.ilog2() - shown.trailing_zeros();
        outcomes[index] = Outcome::first_that_fits(dice, most_alike, spread);
        index += 1;
    }
    outcomes
};

/// All that matters about the dice of a round, however many they are.
#[derive(Clone, Copy, Default)]
pub(crate) struct Roll {
    /// A bit for each face that shows.
    shown: u8,
    /// A bit for each face that shows more than once.
    repeated: u8,
    sum: u32,
}

impl Roll {
    #[inline]
    pub(crate) fn with(self, face: Face) -> Self {
        let bit = 1 << face.index();
        Self {
            shown: self.shown | bit,
            repeated: self.repeated | (self.shown & bit),
            sum: self.sum + face.pips(),
        }
    }

    /// The roll's outcome and its points.
    #[inline]
    pub(crate) fn score(self, bonus: &Bonus) -> (Outcome, u32) {
        use Outcome::*;
        let outcome = OUTCOMES[usize::from(self.shown) * 64 + usize::from(self.repeated)];
        let points = |outcome: Outcome| outcome.points(self.sum, bonus);
        (outcome, [AllSame, AllButOne, Run, AllDifferent, Nothing].map(points)[outcome as usize])
    }
}
