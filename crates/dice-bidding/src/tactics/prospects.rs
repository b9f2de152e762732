//! What a position and its moves are worth, and the words for that in a review.

use std::fmt::Display;

use dice_core::words::{capital, percent};
use dice_core::{Appraisal, Weighed};

use super::chance::chance;
use super::mix::{Mix, flaw};
use super::round::{Round, last_bid};
use crate::Action;

/// How many moves are shown for their worth alone.
const LEADING: usize = 3;

/// One player's chance of winning the whole game, as things stand and after each move.
#[derive(Clone, Debug)]
pub struct Prospects {
    /// Out of turn, it is the chance after waiting.
    pub(crate) worth: f64,
    pub(crate) is_exact: bool,
    pub(crate) options: Vec<Prospect>,
    /// Whether the figures count on a rival who goes by their own dice.
    pub(super) has_read_rival: bool,
}

/// A move, and the chance of winning the whole game after it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Prospect {
    pub(super) action: Action,
    pub(super) worth: f64,
    /// How often the expert makes the move.
    pub(super) share: Option<f64>,
    /// Going by the bids, the chance that the bid in question is true, or exactly so.
    pub(super) holds: Option<f64>,
}

impl Prospect {
    pub(crate) fn new(action: Action, worth: f64) -> Self {
        Self { action, worth, share: None, holds: None }
    }
}

impl Prospects {
    /// For a player who has no move.
    pub fn standing(worth: f64, is_exact: bool) -> Self {
        Self { worth, is_exact, options: Vec::new(), has_read_rival: false }
    }

    /// The same for an expert who plays `mix`. On turn, an estimate then stands as its moves do.
    pub fn played_by(mut self, mix: &Mix, is_on_turn: bool) -> Self {
        self.options.iter_mut().for_each(|option| option.share = Some(mix.share(option.action)));
        if is_on_turn && !self.is_exact && !self.options.is_empty() {
            let parts = self.options.iter().map(|it| (mix.share(it.action), it.worth));
            let all: f64 = parts.clone().map(|(share, _)| share).sum();
            if all > 0.0 {
                self.worth = parts.map(|(share, worth)| share * worth).sum::<f64>() / all;
            }
        }
        self
    }

    /// The figures as a game's expert gives them: with the best few moves, the expert's own, the
    /// calls and `asked`, each in words and with any flaw that the player could have seen.
    pub fn appraisal(
        &self,
        round: impl Round,
        situation: impl Display,
        asked: Option<Action>,
    ) -> Appraisal {
        let mut appraisal = Appraisal::new(self.worth, self.is_exact);
        appraisal = match last_bid(round) {
            Some(last) => appraisal.at(format!("{situation}, facing {last}")).note(format!(
                "{} is true {} of the time, by your dice alone.",
                capital(&last.to_string()),
                percent(chance(round, last))
            )),
            None => appraisal.at(format!("{situation}, opening")),
        };
        if self.has_read_rival {
            appraisal = appraisal.note("Your rival has been going by their own dice alone.");
        }
        let mut options = self.options.clone();
        options.sort_by(|a, b| b.worth.total_cmp(&a.worth));
        for (rank, Prospect { action, worth, share, .. }) in options.into_iter().enumerate() {
            let (deed, name) = match action {
                Action::Bid(bid) => (format!("bid {bid}"), bid.to_string()),
                call => (format!("called {call}"), format!("calling {call}")),
            };
            let is_call = !matches!(action, Action::Bid(_));
            if rank < LEADING || share > Some(0.0) || is_call || Some(action) == asked {
                let option = Weighed::new(action, worth).worded(deed, name);
                let option = share.into_iter().fold(option, Weighed::share);
                appraisal =
                    appraisal.option(flaw(round, action).into_iter().fold(option, Weighed::flawed));
            }
        }
        appraisal
    }
}
