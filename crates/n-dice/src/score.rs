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
    pub fn of(dice: &[Face]) -> Self {
        let showing = |face| dice.iter().filter(|&&die| die == face).count() as u32;
        let most_alike = Face::ALL.into_iter().map(showing).fold(0, u32::max);
        let pips = dice.iter().map(|die| die.pips());
        let spread = pips.clone().max().unwrap_or(0) - pips.min().unwrap_or(0);
        Self::first_that_fits(dice.len() as u32, most_alike, spread)
    }

    /// The pattern of `n` dice, whose highest is `spread` above their lowest.
    pub(crate) const fn first_that_fits(n: u32, most_alike: u32, spread: u32) -> Self {
        let all_differ = most_alike == 1;
        if most_alike == n {
            Self::AllSame
        } else if most_alike == n - 1 {
            Self::AllButOne
        } else if all_differ && spread == n - 1 {
            Self::Run
        } else if all_differ {
            Self::AllDifferent
        } else {
            Self::Nothing
        }
    }

    /// What a roll of this pattern scores, if its dice add up to `sum`.
    #[inline]
    pub fn points(self, sum: u32, bonus: &Bonus) -> u32 {
        match self {
            Self::AllSame => bonus.all_same + sum,
            Self::AllButOne => bonus.all_but_one + sum,
            Self::Run => bonus.run + sum,
            Self::AllDifferent => bonus.all_different + sum,
            Self::Nothing => 0,
        }
    }
}

/// The points a round with exactly one decimal. Halves round up, which `{:.1}` wouldn't promise.
pub(crate) fn average(balance: u64, rounds: u64) -> String {
    let tenths = (20 * balance + rounds) / (2 * rounds).max(1);
    format!("{}.{}", tenths / 10, tenths % 10)
}
