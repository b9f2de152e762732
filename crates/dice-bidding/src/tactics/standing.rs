//! What a round means for a player's chance of winning the whole game.
//!
//! A round goes well for a player who wins it or, where dice are at stake, doesn't lose one. The
//! constants are fitted to tables of experts.

use dice_core::Face;

use super::chance::Unseen;
use super::round::{Round, Stakes, players, rivals};
use crate::Bid;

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

    /// The chance that the round goes well with the player's hand, before any bid. The more of one
    /// face a hand has, the more it knows that others don't.
    pub(super) fn dealt(&self, round: impl Round) -> f64 {
        let (hand, wild) = (round.hand(), round.wild());
        let most = Face::ALL.map(|face| Bid { quantity: 1, face }.count_in(hand, wild));
        let unseen = Unseen::new(hand.len(), Face::TWO, wild);
        let usual = unseen.mean() + 1.3 * unseen.deviation();
        let edge = f64::from(most.into_iter().max().unwrap_or(0)) - usual;
        let edge = edge / Unseen::new(round.dice(), Face::TWO, wild).deviation();
        let odds = self.par / (1.0 - self.par) * (0.5 * edge).exp();
        odds / (1.0 + odds)
    }

    pub(super) fn onlooker(&self) -> f64 {
        self.par
    }

    pub(super) fn tempered(&self, worth: f64, is_certain: bool) -> f64 {
        if is_certain { worth } else { worth.clamp(0.001, 0.999) }
    }
}

/// Chances of winning a match are in proportion to this.
fn strength(dice: u32) -> f64 {
    f64::from(dice).powf(2.0)
}
