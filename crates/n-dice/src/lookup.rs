//! The rules of `score.rs` as look-ups, made from those rules and holding none of their own.
//!
//! No processor can predict a branch on dice, so the simulator is twice as fast without any.

use std::iter::repeat_n;
use std::sync::LazyLock;

use dice_core::Face;

use crate::{Bonus, Outcome};

/// The outcome of every [`Roll`]. A third die of a face changes no pattern, so the rolls with up to
/// two of each face stand for all.
static OUTCOMES: LazyLock<[Outcome; 1 << 12]> = LazyLock::new(|| {
    let mut outcomes = [Outcome::Nothing; _];
    for counts in 0..3usize.pow(6) {
        let showing = |face: Face| repeat_n(face, counts / 3usize.pow(face.pips() - 1) % 3);
        let dice: Vec<_> = Face::ALL.into_iter().flat_map(showing).collect();
        outcomes[dice.iter().copied().fold(Roll::default(), Roll::with).index()] =
            Outcome::of(&dice);
    }
    outcomes
});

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
        let outcome = OUTCOMES[self.index()];
        let points = |outcome: Outcome| outcome.points(self.sum, bonus);
        (outcome, [AllSame, AllButOne, Run, AllDifferent, Nothing].map(points)[outcome as usize])
    }

    #[inline]
    fn index(self) -> usize {
        usize::from(self.shown) << 6 | usize::from(self.repeated)
    }
}
