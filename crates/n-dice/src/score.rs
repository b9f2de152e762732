//! What a roll is worth.

use dice_core::Face;
use serde::Serialize;

use crate::Bonus;

/// The pattern of a roll: the first of these that fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Outcome {
    /// All N alike.
    AllSame,
    /// Exactly N − 1 alike.
    AllButOne,
    /// N consecutive values, in any order.
    Run,
    /// All different, but no run.
    AllDifferent,
    /// Anything else.
    Nothing,
}

impl Outcome {
    /// The pattern of these dice.
    ///
    /// ```
    /// # use {dice_core::Face, n_dice::Outcome};
    /// assert_eq!(Outcome::of(&Face::list("4 6 3 5")?), Outcome::Run);
    /// # Ok::<(), dice_core::NotAFace>(())
    /// ```
    #[inline]
    pub fn of(dice: &[Face]) -> Self {
        dice.iter().fold(Roll::default(), |roll, &face| roll.with(face)).outcome()
    }

    /// The pattern of dice that show these faces, and these of them more than once.
    const fn of_faces(shown: usize, repeated: usize) -> Self {
        let lowest = shown & shown.wrapping_neg();
        let no_gaps = (shown + lowest) & shown == 0;
        match (shown.count_ones(), repeated) {
            (1, _) => Self::AllSame,
            (2, _) if repeated != shown => Self::AllButOne,
            (_, 0) if no_gaps => Self::Run,
            (_, 0) => Self::AllDifferent,
            _ => Self::Nothing,
        }
    }

    /// What a roll of this pattern scores, if its dice add up to `sum`.
    #[inline]
    pub fn points(self, sum: u32, bonus: &Bonus) -> u32 {
        let Bonus { all_same, all_but_one, run, all_different } = *bonus;
        [all_same + sum, all_but_one + sum, run + sum, all_different + sum, 0][self as usize]
    }
}

/// `Outcome::of_faces` for every pair of sets. No processor can predict a branch on dice, so the
/// simulator is twice as fast with a look-up.
static OUTCOMES: [Outcome; 64 * 64] = {
    let (mut outcomes, mut index) = ([Outcome::Nothing; 64 * 64], 0);
    while index < outcomes.len() {
        outcomes[index] = Outcome::of_faces(index / 64, index % 64);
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
    pub(crate) sum: u32,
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

    #[inline]
    pub(crate) fn outcome(self) -> Outcome {
        OUTCOMES[usize::from(self.shown) * 64 + usize::from(self.repeated)]
    }
}

/// The points a round with exactly one decimal. Halves round up, which `{:.1}` wouldn't promise.
pub(crate) fn average(balance: u64, rounds: u64) -> String {
    let tenths = (20 * balance + rounds) / (2 * rounds).max(1);
    format!("{}.{}", tenths / 10, tenths % 10)
}
