//! The house rules of Yatzy.

use dice_core::{BadRule, Rule};
use serde::{Deserialize, Serialize};

/// How many dice are rolled.
pub(crate) const DICE: u32 = 5;

/// The most that the upper boxes can total.
pub(crate) const MOST_UPPER: u32 = 21 * DICE;

/// `yatzy.toml`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rules {
    /// Which boxes there are, and how they score.
    pub card: Card,
    /// The most rolls in a turn.
    pub rolls: u32,
    /// What the upper boxes must total for the bonus.
    pub upper_goal: u32,
    /// What that bonus is.
    pub upper_bonus: u32,
    /// What five alike score in the Yatzy box.
    pub five_alike: u32,
    /// What each further five alike earn, once that box holds its points.
    pub extra_bonus: u32,
    /// Where five alike may go once that box is filled.
    pub joker: Joker,
}

/// A kind of scorecard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Card {
    /// Fifteen boxes, most of which score the dice that make them.
    Nordic,
    /// Thirteen boxes, with fixed scores for the full house and the straights.
    American,
}

/// Where five alike may go once the Yatzy box is filled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Joker {
    /// In any box, as any other dice.
    None,
    /// In any box. They make a full house or a straight if the upper box of their face is filled.
    Free,
    /// In the upper box of their face; else in a lower box, as under `Free`; else in an upper box.
    Forced,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            card: Card::Nordic,
            rolls: 3,
            upper_goal: 63,
            upper_bonus: 50,
            five_alike: 50,
            extra_bonus: 0,
            joker: Joker::None,
        }
    }
}

impl dice_core::Rules for Rules {
    const KEYS: &[Rule] = &[
        Rule::word(
            "card",
            "The Nordic card of 15 boxes, or the American card of 13.",
            &[("nordic", "The Nordic card"), ("american", "The American card")],
        ),
        Rule::number("rolls", 1..=10, "The most rolls in a turn.", "Rolls in a turn: {}"),
        Rule::number(
            "upper_goal",
            1..=MOST_UPPER,
            "What ones to sixes must total for the bonus.",
            "The bonus needs {}",
        ),
        Rule::number("upper_bonus", 0..=1000, "The bonus for that total.", "The bonus is {}"),
        Rule::number("five_alike", 1..=1000, "Five alike in the Yatzy box.", "A Yatzy scores {}"),
        Rule::number(
            "extra_bonus",
            0..=1000,
            "On the American card, the bonus for each Yatzy after one that was scored.",
            "Each further Yatzy earns {}",
        ),
        Rule::word(
            "joker",
            "On the American card, whether five alike are a joker once the Yatzy box is filled.",
            &[
                ("none", "A further Yatzy is no joker"),
                ("free", "A further Yatzy is a joker, in any box"),
                ("forced", "A further Yatzy is a joker, in its upper box first"),
            ],
        ),
    ];

    fn check(&self) -> Result<(), BadRule> {
        self.check_ranges()?;
        let reason = "belongs to the American card; set card = \"american\" too, or leave it out";
        match self.card {
            Card::Nordic if self.extra_bonus > 0 => Err(BadRule::new("extra_bonus", reason)),
            Card::Nordic if self.joker != Joker::None => Err(BadRule::new("joker", reason)),
            _ => Ok(()),
        }
    }
}
