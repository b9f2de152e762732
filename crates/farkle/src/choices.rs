//! The moves on offer.

use dice_core::Choice;
use dice_core::words::{count, digits};

use crate::{Farkle, Keep, Move};

/// Rolling `dice`, and banking `stake` if it is enough. A bank that wins comes first.
pub(crate) fn roll_or_bank(game: &Farkle, (stake, dice): (u64, u32)) -> Vec<Choice> {
    let roll = Choice::new(Move::Roll, format!("Roll {}", count(dice, "die")));
    let bank = Choice::new(Move::Bank, format!("Bank {}", digits(stake)));
    match stake >= game.least_bank().max(1) {
        true if game.wins_with(stake) => vec![bank, roll],
        true => vec![roll, bank],
        false => vec![roll],
    }
}

pub(crate) fn keep(Keep { dice, points }: Keep) -> Choice {
    Choice::new(Move::Keep(dice), format!("Keep {dice} for {}", digits(points))).keeping(dice)
}
