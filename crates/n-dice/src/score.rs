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
        // One bit for each face that shows, and one for each that shows more than once.
        let (mut shown, mut repeated) = (0u32, 0u32);
        for face in dice {
            repeated |= shown & (1 << face.index());
            shown |= 1 << face.index();
        }
        let (faces, lowest) = (shown.count_ones(), shown & shown.wrapping_neg());
        let no_gaps = (shown + lowest) & shown == 0;
        match (faces, repeated) {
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
        self.bonus(bonus).map_or(0, |bonus| bonus + sum)
    }

    /// What the pattern adds to the sum, or `None` if not even the sum counts.
    #[inline]
    pub(crate) fn bonus(self, bonus: &Bonus) -> Option<u32> {
        match self {
            Self::AllSame => Some(bonus.all_same),
            Self::AllButOne => Some(bonus.all_but_one),
            Self::Run => Some(bonus.run),
            Self::AllDifferent => Some(bonus.all_different),
            Self::Nothing => None,
        }
    }
}

/// The points a round with exactly one decimal. Halves round up, which `{:.1}` wouldn't promise.
pub(crate) fn average(balance: u64, rounds: u64) -> String {
    let tenths = (20 * balance + rounds) / (2 * rounds).max(1);
    format!("{}.{}", tenths / 10, tenths % 10)
}
