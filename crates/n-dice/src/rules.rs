//! The house rules of N-Dice.

use dice_core::{BadRule, Hand, Question, Rule};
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
    const KEYS: &[Rule] = &[
        dice("min_dice", "The fewest dice that the player may choose.", "Dice to roll: {} or more"),
        dice("max_dice", "The most dice that the player may choose.", "Dice to roll: up to {}"),
        bonus("bonus.all_same", "The bonus when all dice are alike.", "All alike adds {}"),
        bonus("bonus.all_but_one", "The bonus when all but one are alike.", "All but one adds {}"),
        bonus("bonus.run", "The bonus for consecutive values, in any order.", "A run adds {}"),
        bonus("bonus.all_different", "The bonus when no two are alike.", "All different adds {}"),
    ];

    fn check(&self) -> Result<(), BadRule> {
        self.check_ranges()?;
        let Self { min_dice, max_dice, .. } = self;
        if min_dice > max_dice {
            let reason = format!("({min_dice}) can't be above max_dice ({max_dice})");
            return Err(BadRule::new("min_dice", reason));
        }
        Ok(())
    }
}

const fn dice(key: &'static str, help: &'static str, phrase: &'static str) -> Rule {
    Rule::number(key, 1..=Hand::LIMIT, help, phrase)
}

const fn bonus(key: &'static str, help: &'static str, phrase: &'static str) -> Rule {
    Rule::number(key, 0..=1_000_000, help, phrase)
}
