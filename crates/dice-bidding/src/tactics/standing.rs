//! What a round means for a player's chance of winning the whole game.
//!
//! Within a round, worth runs from 0 for losing a call to 1 for winning one.

use dice_core::Seat;

use super::lanes;
use super::round::{ExactCall, Prize, Round, Stakes, players, rivals};

/// A player's chance of winning the game, by how the round ends.
pub(super) struct Standing {
    if_lost: f64,
    if_won: f64,
    if_exact: f64,
}

impl Standing {
    pub(super) fn of(round: impl Round, seat: Seat) -> Self {
        let Stakes::Die { exact } = round.stakes() else {
            return Self { if_lost: 0.0, if_won: 1.0, if_exact: 0.0 };
        };
        let own = round.held(seat) as usize;
        let most = rivals(round, seat).map(|rival| round.held(rival) as usize).fold(own, Ord::max);
        // How many rivals hold each number of dice.
        let mut holders = vec![0; most + 1];
        rivals(round, seat).for_each(|rival| holders[round.held(rival) as usize] += 1);
        let prize = exact.map(|ExactCall { prize, .. }| prize);
        let race = Race::new(most + 1, players(round), prize);
        let after_loss = |dice: usize| {
            let mut holders = holders.clone();
            holders[dice] -= 1;
            holders[dice - 1] += 1;
            f64::from(holders[dice] + 1) * race.chance(own, &holders)
        };
        let losses = (1..=most).filter(|&dice| holders[dice] > 0).map(after_loss);
        let if_won = losses.sum::<f64>() / f64::from(holders.iter().sum::<u32>().max(1));
        let if_exact = match prize {
            Some(Prize::Regain(up_to)) => race.chance((own + 1).min(up_to as usize), &holders),
            Some(Prize::OthersLose) => race.chance(own, &holders[1..]),
            Some(Prize::BidderLoses) | None => if_won,
        };
        Self { if_lost: race.chance(own.saturating_sub(1), &holders), if_won, if_exact }
    }

    /// The chance of winning the game, for a `worth` in the round.
    pub(super) fn at(&self, worth: f32) -> f64 {
        (self.if_lost + f64::from(worth) * (self.if_won - self.if_lost)).clamp(0.0, 1.0)
    }

    /// The worth in the round of a right call of exact, or 0 in a game that has none.
    pub(super) fn prize(round: impl Round, seat: Seat) -> f32 {
        if !matches!(round.stakes(), Stakes::Die { exact: Some(_) }) {
            return 0.0;
        }
        let Self { if_lost, if_won, if_exact } = Self::of(round, seat);
        ((if_exact - if_lost) / (if_won - if_lost).max(1e-12)).clamp(0.0, 4.0) as f32
    }
}

const STEPS: usize = 400;

/// The rest of a match as a race to stay in. Each player loses dice at random times, and more
/// slowly the more they hold, as they then know more of the table.
struct Race {
    /// By the dice held, the chance of being out by each step of time.
    out_by: Vec<[f32; STEPS]>,
}

impl Race {
    fn new(most_dice: usize, players: u32, prize: Option<Prize>) -> Self {
        // A die of one's own tells less at a larger table, and a lead that can be undone is less safe.
        let regains = if let Some(Prize::Regain(_)) = prize { 2.0 } else { 0.0 };
        let evenness = 2.0 * players.min(12) as f32 - 3.5 + regains;
        let lasts = |dice: usize| dice as f32 + evenness;
        let step = 4.0 * (1..=most_dice).map(lasts).sum::<f32>() / STEPS as f32;
        let mut out_by = vec![[1.0; STEPS]];
        for dice in 1..=most_dice {
            let (rate, mut out) = (step / (step + lasts(dice)), 0.0);
            out_by.push(out_by[dice - 1].map(|out_with_fewer| {
                out += rate * (out_with_fewer - out);
                out
            }));
        }
        Self { out_by }
    }

    /// The chance that a player with `own` dice outlasts rivals, so many with each number of dice.
    fn chance(&self, own: usize, holders: &[u32]) -> f64 {
        let rivals = holders.iter().zip(&self.out_by).skip(1).filter(|&(&count, _)| count > 0);
        if own == 0 || rivals.clone().next().is_none() {
            return f64::from(own > 0);
        }
        let mut all_out = [1.0; STEPS];
        for (&count, out_by) in rivals {
            all_out.iter_mut().zip(out_by).for_each(|(all, &out)| *all *= lanes::power(out, count));
        }
        let (mut chance, mut before) = (0.0, (0.0, 0.0));
        for now in self.out_by[own].iter().copied().zip(all_out).chain([(1.0, 1.0)]) {
            chance += f64::from((now.0 - before.0) * now.1.midpoint(before.1));
            before = now;
        }
        chance
    }
}
