//! What a round means for a player's chance of winning the whole game.
//!
//! A round goes well for a player who wins it or, where dice are at stake, doesn't lose one. The
//! constants are fitted to tables of experts.

use dice_core::Face;

use super::chance::Unseen;
use super::hands::{Hands, support};
use super::round::{Round, Stakes, Turn, is_a_race, players, rivals};

/// A player's chance of winning, by how the round goes.
pub(super) struct Standing {
    if_badly: f64,
    if_well: f64,
    /// The chance that the round goes well, before any dice are seen.
    pub(super) par: f64,
}

impl Standing {
    pub(super) fn of(round: impl Round) -> Self {
        let players = f64::from(players(round));
        if let Stakes::Game { .. } = round.stakes() {
            return Self { if_badly: 0.0, if_well: 1.0, par: 1.0 / players };
        }
        let held = round.held(round.seat());
        // Chances are in proportion to this. A lead counts for less where dice can be regained.
        let power = if round.has_exact_calls() { 2.0 } else { 2.7 };
        let strength = |dice: u32| f64::from(dice).powf(power);
        let own = strength(held);
        let others: f64 = rivals(round).map(|rival| strength(rival.dice)).sum();
        let weakened = strength(held.saturating_sub(1));
        let after_loss = |dice| own / (own + (others - strength(dice) + strength(dice - 1)));
        let if_well =
            rivals(round).map(|rival| after_loss(rival.dice)).sum::<f64>() / (players - 1.0);
        let if_badly = weakened / (weakened + others);
        let par = (own / (own + others) - if_badly) / (if_well - if_badly).max(f64::MIN_POSITIVE);
        Self { if_badly, if_well, par }
    }

    /// The chance of winning, if the round goes `well` at this chance.
    pub(super) fn at(&self, well: f64) -> f64 {
        self.if_badly + well * (self.if_well - self.if_badly)
    }

    /// The chance that the round goes well for a player who has no bid at stake. The more of one
    /// face a hand has, the more it knows that others don't.
    pub(super) fn with_hand(&self, round: impl Round, hands: &Hands) -> f64 {
        let is_next_to_be_called =
            round.bids().last().map_or(round.turn() == Turn::Own, |last| last.seat == round.seat());
        // Where only the two in a showdown can win, the bidder has half the chances at any table.
        let (usual, weight) = match round.stakes() {
            Stakes::Game { .. } if is_next_to_be_called => (0.5, 1.2),
            Stakes::Game { .. } => (0.5 / f64::from(players(round) - 1.0), 0.7),
            Stakes::Die { .. } => (self.par, 0.2),
        };
        let most = |hand: [u8; 6]| f64::from(hand.into_iter().max().unwrap_or(0));
        let unread = hands.unread(round.hand().len(), round.wild());
        let mean: f64 =
            unread.hands().iter().map(|&(hand, chance)| most(hand) * f64::from(chance)).sum();
        let deviation = Unseen::new(round.dice(), Face::TWO, round.wild()).deviation();
        shifted(usual, weight * (most(support(round.hand(), round.wild())) - mean) / deviation)
    }

    /// The chance that the round goes well after a bid that the expert puts at `worth`. Against one
    /// rival it counts on reading their answer, and hopes for far too much.
    pub(super) fn after_bid(&self, round: impl Round, worth: f64) -> f64 {
        let (bias, weight) = match (round.stakes(), players(round) == 2.0) {
            (_, true) => (-0.2, 0.08),
            (Stakes::Game { .. }, false) => (-0.25, 0.9),
            (Stakes::Die { .. }, false) => (0.35, 1.0),
        };
        let [worth, par] = [worth, self.par].map(|chance| chance.clamp(0.001, 0.999));
        let edge = (worth / (1.0 - worth)).ln() - (par / (1.0 - par)).ln();
        // A bid that is worse than par is as bad as it looks.
        shifted(par, if edge < 0.0 && bias < 0.0 { bias + edge } else { bias + weight * edge })
    }
}

/// The chance that the round goes well after a call that the expert puts at `worth`. In a race to
/// call, whoever is first is likely to have underrated the bid.
pub(super) fn after_call(round: impl Round, worth: f64) -> f64 {
    shifted(worth, if is_a_race(round) { -1.0 } else { 0.0 })
}

/// A chance whose odds are multiplied by e to the power `by`.
fn shifted(chance: f64, by: f64) -> f64 {
    let weight = chance * by.exp();
    weight / (weight + 1.0 - chance)
}
