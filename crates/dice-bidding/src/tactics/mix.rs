//! A player's moves, and how often it makes each.

use dice_core::Rng;

use super::chance::chance;
use super::round::{Round, is_on_turn, last_bid, own_count, raises};
use crate::Action;

/// Moves with shares that add up to 1. With no moves, the player waits.
#[derive(Clone, Debug, Default)]
pub struct Mix(Vec<(Action, f64)>);

impl Mix {
    /// `moves` in proportion to their weights, without those that the player's own dice prove
    /// wrong; `None` if that leaves none. A solution may be careless where good play never leads,
    /// and to take a sure win or to avoid a sure loss can't do worse against anyone.
    pub fn sound(
        round: impl Round,
        moves: impl IntoIterator<Item = (Action, f64)>,
    ) -> Option<Self> {
        if is_on_turn(round) && last_bid(round).is_some_and(|last| chance(round, last) == 0.0) {
            return Some(Self(vec![(Action::Liar, 1.0)]));
        }
        let mut moves: Vec<_> =
            moves.into_iter().filter(|mv| flaw(round, mv.0).is_none()).collect();
        let total: f64 = moves.iter().map(|(_, weight)| weight).sum();
        moves.iter_mut().for_each(|(_, weight)| *weight /= total);
        (total > 0.0).then_some(Self(moves))
    }

    /// One of the moves, by their shares.
    pub fn draw(&self, rng: &mut Rng) -> Option<Action> {
        let mut left = rng.fraction();
        let drawn = self.0.iter().find(|(_, share)| {
            left -= share;
            left < 0.0
        });
        drawn.or(self.0.last()).map(|&(action, _)| action)
    }

    pub(super) fn share(&self, action: Action) -> f64 {
        self.0.iter().find(|mv| mv.0 == action).map_or(0.0, |mv| mv.1)
    }
}

/// Why the player's own dice prove `action` wrong, if they do.
pub(super) fn flaw(round: impl Round, action: Action) -> Option<&'static str> {
    let last = last_bid(round)?;
    let (own, has_choice) =
        (own_count(round, last), !is_on_turn(round) || raises(round).count() > 0);
    match action {
        Action::Liar if own >= last.quantity && has_choice => Some("own dice made the bid true"),
        Action::Exact if own > last.quantity => Some("own dice were more than the bid"),
        Action::Bid(_) | Action::Exact if chance(round, last) == 0.0 => {
            Some("own dice proved the last bid a lie")
        }
        _ => None,
    }
}
