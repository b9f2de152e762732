//! The computer players, who have nothing to decide.

use std::sync::OnceLock;

use dice_core::{Appraisal, Bot, Bots, Game, Rng, Seat, Strategy, Unattended, words};

use crate::rules::MOST_DICE;
use crate::solver::{Solution, fits};
use crate::{Lcr, Roll, Rules};

/// As many positions as are solved in about a tenth of a second, which needs no progress bar.
const QUICK: f64 = 16_000.0;

impl Bots for Lcr {
    #[inline]
    fn random_move(_: &Self, _: Seat, _: &mut Rng) -> Roll {
        Roll
    }

    fn casual(_: &Rules) -> Bot<Self> {
        Bot::new(Roller::default())
    }
}

#[derive(Default)]
struct Roller {
    /// Solved when it is first asked for, as play never needs it.
    solution: OnceLock<Option<Solution>>,
}

impl Strategy<Lcr> for Roller {
    fn choose(&self, _: &Lcr, _: &mut Rng) -> Roll {
        Roll
    }

    fn explain(&self, game: &Lcr, _: Option<Roll>) -> String {
        let dice = game.turn().map_or(0, |seat| game.score(seat)).min(MOST_DICE.into());
        let all_dots = words::percent(0.5f64.powi(dice as i32));
        format!("Roll: there is no other move. You keep every chip {all_dots} of the time.")
    }

    fn appraise(&self, game: &Lcr, seat: Seat, _: Option<Roll>) -> Option<Appraisal> {
        let (turn, seats) = (game.turn()?.index(), game.chips.len());
        let solve = || Solution::new(&game.rules, seats, &Unattended).ok();
        let solution = self.solution.get_or_init(|| fits(&game.rules, seats, QUICK).then(solve)?);
        let Some(solution) = solution else {
            return Some(Appraisal::new(estimate(game, seat)?, false));
        };
        let chances =
            solution.chances(game.chips[turn..].iter().chain(&game.chips[..turn]).copied());
        Some(Appraisal::new(chances[(seat.index() + seats - turn) % seats], true))
    }
}

/// Any chip in play is about as likely as another to be the last. A roll passes on half the chips
/// that it is for, and they count as gone by degrees as that roll comes nearer. Otherwise every roll
/// would look like bad luck.
fn estimate(game: &Lcr, seat: Seat) -> Option<f64> {
    let turn = game.turn()?;
    let in_order = [turn].into_iter().chain(turn.others(game.chips.len()));
    let holders: Vec<_> = in_order.filter(|&seat| game.score(seat) > 0).collect();
    let (mut own, mut all) = (0.0, 0.0);
    for (place, &holder) in holders.iter().enumerate() {
        let nearness = 1.0 - place as f64 / (holders.len() - 1) as f64;
        let chips = game.chips[holder.index()];
        let worth = f64::from(chips) - nearness * f64::from(chips.min(MOST_DICE)) / 2.0;
        all += worth;
        own += if holder == seat { worth } else { 0.0 };
    }
    Some(own / all)
}
