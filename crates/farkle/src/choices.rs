//! The moves on offer.

use dice_core::Choice;
use dice_core::words::{count, digits};

use crate::{Keep, Move};

/// Rolling `dice`, and banking `stake` if it is `least` or more.
pub(crate) fn roll_or_bank((stake, dice): (u64, u32), least: u64) -> Vec<Choice> {
    let roll = Choice::new(Move::Roll, format!("Roll {}", count(dice, "die")));
    let bank = Choice::new(Move::Bank, format!("Bank {}", digits(stake)));
    if stake >= least.max(1) { vec![roll, bank] } else { vec![roll] }
}

pub(crate) fn keep(Keep { dice, points }: Keep) -> Choice {
    Choice::new(Move::Keep(dice), format!("Keep {dice} for {}", digits(points))).keeping(dice)
}
