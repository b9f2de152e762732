//! The expert's advice and its reason, in two lines.

use dice_core::Hand;
use dice_core::words::{digits, number, percent};

use super::Forecast;
use crate::game::Phase;
use crate::rules::DICE;
use crate::turn::Plan;
use crate::{Farkle, Keep, Move};

pub(super) struct Advice<'a> {
    pub(super) game: &'a Farkle,
    pub(super) forecast: &'a Forecast,
    pub(super) plan: &'a Plan,
    pub(super) is_exact: bool,
}

impl Advice<'_> {
    /// The advice to make `mv`, which is worth so much.
    pub(super) fn explain(&self, mv: Move, worth: f64) -> String {
        let (stake, dice) = (self.game.at_stake(), self.game.dice_left());
        let advice = match mv {
            Move::Keep(kept) => self.keep(kept),
            Move::Bank => format!("Bank: {}", self.why_bank(stake, dice)),
            Move::Roll if !matches!(self.game.phase, Phase::Kept(_)) => "Roll".to_owned(),
            Move::Roll => format!("Roll: {}", self.why_roll(stake, dice)),
        };
        let about = if self.is_exact || !(0.001..0.999).contains(&worth) { "" } else { "about " };
        match self.game.players.len() {
            1 => {
                let sign = if worth <= -0.5 { "-" } else { "" };
                let points = digits(worth.abs().round() as u64);
                format!("{advice}. The turn is then worth {sign}{points} points.")
            }
            _ if worth >= 1.0 => advice + ".",
            _ => format!("{advice}. You then win the game {about}{} of the time.", percent(worth)),
        }
    }

    fn keep(&self, kept: Hand) -> String {
        let points = self.game.rules().points(kept).unwrap_or_default();
        let (stake, dice) = self.game.after(Keep { dice: kept, points });
        let banks = self.plan.banks(stake, dice) && self.plan.banking(stake) != Some(0.0);
        let reason = match (banks, kept == self.game.scoring_dice()) {
            (true, true) => self.why_bank(stake, dice),
            (true, false) => "it is better to stay short of the goal".to_owned(),
            (false, true) => self.why_roll(stake, dice),
            (false, false) => "the dice are worth more rolled than kept".to_owned(),
        };
        format!("Keep {kept} and {}: {reason}", if banks { Move::Bank } else { Move::Roll })
    }

    fn why_bank(&self, stake: u64, dice: u32) -> String {
        let reaches_goal = self.game.player().total + stake >= self.game.rules().goal.into();
        match self.game.players.len() {
            _ if self.game.wins_with(stake) => "that wins the game".to_owned(),
            1 if reaches_goal => "that reaches the goal".to_owned(),
            _ => format!("the stake isn't worth {}", self.risk(dice)),
        }
    }

    fn why_roll(&self, stake: u64, dice: u32) -> String {
        match self.plan.banking(stake) {
            None => self.game.least_bank_rule().to_lowercase(),
            Some(0.0) if self.game.players.len() > 1 => "to bank now would lose".to_owned(),
            _ if dice == DICE => format!("all {} dice come back", number(DICE)),
            _ => format!("more is worth {}", self.risk(dice)),
        }
    }

    fn risk(&self, dice: u32) -> String {
        format!("the {} risk of a farkle", percent(self.forecast.rolls.risk(dice)))
    }
}
