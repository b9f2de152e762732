//! The kinds of loss in a round of bidding.

use dice_core::Habit;

use super::chance::chance;
use super::round::{Round, raises};
use crate::{Action, Bid};

/// What it is to make one move where another (`None` to wait) is better.
pub fn habit(round: impl Round, made: Action, better: Option<Action>) -> Habit {
    let share = if round.wild().is_some() { "a third" } else { "a sixth" };
    let expect = format!("Expect your own dice that count, and {share} of the hidden ones.");
    let is_a_jump = |bid: Bid| raises(round).lowest().all(|lowest| lowest != bid);
    match (made, better) {
        (Action::Exact, _) => Habit::new(
            "calls exact too often",
            "Call exact only when the bid is just what you expect, and no raise is safe.",
        ),
        (_, Some(Action::Exact)) => Habit::new(
            "misses exact calls",
            "When the bid is just what you expect and no raise is safe, call exact.",
        ),
        (Action::Liar, _) => Habit::new(
            "calls too early",
            format!(
                "{expect} A bidder tends to hold one more, so raise unless the bid is past that."
            ),
        ),
        (_, Some(Action::Liar) | None) => Habit::new(
            "calls too late",
            format!(
                "{expect} Call when the bid is past that, and your best raise is further still."
            ),
        ),
        (Action::Bid(made), Some(Action::Bid(better))) => {
            let is_riskier = chance(round, made) < chance(round, better);
            match is_riskier {
                true if is_a_jump(made) && made.quantity > better.quantity => {
                    Habit::new("bids too high", format!("{expect} Don't jump past that."))
                }
                true => Habit::new(
                    "bids on a weak face",
                    "Mostly raise on the face that you hold most of, or that a rival has bid.",
                ),
                false => Habit::new(
                    "bids too safely",
                    "Leave the next player a hard choice: bid about what you expect, and now and \
                     then on a face that you lack.",
                ),
            }
        }
    }
}
