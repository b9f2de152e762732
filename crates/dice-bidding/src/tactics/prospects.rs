//! What a position and its moves are worth, and the words for that in a review.

use std::fmt::Display;

use dice_core::{Appraisal, Weighed};

use super::chance::chance;
use super::round::{Round, last_bid};
use crate::Action;

/// How many moves are shown for their worth alone.
const LEADING: usize = 3;
/// A move that best play makes less often than this isn't shown for its share.
const RARE: f64 = 0.001;

/// One player's chance of winning the whole game, as things stand and after each move.
#[derive(Clone, Debug)]
pub struct Prospects {
    /// The chance as things stand. Out of turn, it is the chance after waiting.
    pub worth: f64,
    /// Whether the figures are exact, and not estimates.
    pub is_exact: bool,
    /// The moves that were weighed, in any order.
    pub options: Vec<Prospect>,
}

/// A move, and the chance of winning after it.
#[derive(Clone, Copy, Debug)]
pub struct Prospect {
    /// The move.
    pub action: Action,
    /// The chance of winning the whole game.
    pub worth: f64,
    /// How often best play makes the move, where that is known.
    pub share: Option<f64>,
}

impl Prospects {
    /// The figures as a game's expert gives them: with the best few moves, those of best play, the
    /// calls and `asked`, each in words and with any flaw that the player could have seen.
    pub fn appraisal(
        &self,
        round: impl Round,
        situation: impl Display,
        asked: Option<Action>,
    ) -> Appraisal {
        let situation = match last_bid(round) {
            Some(last) => format!("{situation}, facing {last}"),
            None => format!("{situation}, opening"),
        };
        let mut appraisal = Appraisal::new(self.worth, self.is_exact).at(situation);
        for (rank, Prospect { action, worth, share }) in self.ranked().into_iter().enumerate() {
            let (deed, name) = match action {
                Action::Bid(bid) => (format!("bid {bid}"), bid.to_string()),
                call => (format!("called {call}"), format!("calling {call}")),
            };
            let is_call = !matches!(action, Action::Bid(_));
            if rank < LEADING || share >= Some(RARE) || is_call || Some(action) == asked {
                let option = Weighed::new(action, worth).worded(deed, name);
                let option = share.into_iter().fold(option, Weighed::share);
                appraisal =
                    appraisal.option(flaw(round, action).into_iter().fold(option, Weighed::flawed));
            }
        }
        appraisal
    }

    /// The options, the best first.
    pub(super) fn ranked(&self) -> Vec<Prospect> {
        let mut options = self.options.clone();
        let key = |option: &Prospect| (option.worth, option.share);
        options.sort_by(|a, b| key(b).partial_cmp(&key(a)).unwrap_or(std::cmp::Ordering::Equal));
        options
    }
}

/// Why the player's own dice prove `action` wrong, if they do.
pub(super) fn flaw(round: impl Round, action: Action) -> Option<&'static str> {
    let last = last_bid(round)?;
    let own = last.count_in(round.hand(), round.wild());
    match action {
        Action::Liar if own >= last.quantity => Some("own dice made the bid true"),
        Action::Exact if own > last.quantity => Some("own dice were more than the bid"),
        Action::Bid(_) | Action::Exact if chance(round, last) == 0.0 => {
            Some("own dice proved the last bid a lie")
        }
        _ => None,
    }
}
