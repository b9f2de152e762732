//! The house rules of N-Dice.

use dice_core::{BadRule, Hand, Question};
use serde::{Deserialize, Serialize};

/// `n-dice.toml`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rules {
    /// The fewest dice that the player may choose.
    pub min_dice: u32,
    /// The most dice that the player may choose.
    pub max_dice: u32,
    /// What each pattern adds to the sum of the dice.
    pub bonus: Bonus,
}

/// What each pattern adds to the sum of the dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Bonus {
    /// All N alike.
    pub all_same: u32,
    /// Exactly N − 1 alike.
    pub all_but_one: u32,
    /// N consecutive values.
    pub run: u32,
    /// All different, but no run.
    pub all_different: u32,
}

impl Rules {
    pub(crate) fn how_many_dice(&self) -> Question {
        Question::new("dice", "How many dice?", self.min_dice..=self.max_dice, 4)
    }
}

impl Default for Rules {
    fn default() -> Self {
        let bonus = Bonus { all_same: 60, all_but_one: 40, run: 20, all_different: 0 };
        Self { min_dice: 3, max_dice: 6, bonus }
    }
}

impl dice_core::Rules for Rules {
    fn check(&self) -> Result<(), BadRule> {
        BadRule::unless_within("min_dice", self.min_dice, 1..=Hand::LIMIT)?;
        BadRule::unless_within("max_dice", self.max_dice, 1..=Hand::LIMIT)?;
        if self.min_dice > self.max_dice {
            let Self { min_dice, max_dice, .. } = self;
            let reason = format!("({min_dice}) can't be above max_dice ({max_dice})");
            return Err(BadRule::new("min_dice", reason));
        }
        let Bonus { all_same, all_but_one, run, all_different } = self.bonus;
        let bonuses = [
            ("bonus.all_same", all_same),
            ("bonus.all_but_one", all_but_one),
            ("bonus.run", run),
            ("bonus.all_different", all_different),
        ];
        bonuses.into_iter().try_for_each(|(key, n)| BadRule::unless_within(key, n, 0..=1_000_000))
    }
}
