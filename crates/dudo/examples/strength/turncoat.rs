//! A benchmark opponent for two, who tempts the expert to lean on a style and then drops it.

use std::sync::Arc;

use dice_core::{Rng, Strategy};
use dudo::{Dudo, Move, View};

use crate::reader::casual;
use crate::rival::Rival;

/// Plays as the casual player does for some `rounds`, and then as the self-play rival.
pub(crate) struct Turncoat {
    pub(crate) rounds: u32,
    pub(crate) rival: Arc<Rival>,
}

impl Strategy<Dudo> for Turncoat {
    fn choose(&self, view: View<'_>, rng: &mut Rng) -> Move {
        let played = 2 * view.rules().dice_per_player - view.dice();
        if played >= self.rounds {
            return self.rival.choose(view, rng);
        }
        casual(view, view.seat().unwrap_or_default(), view.hand(), view.bids().len())
    }
}
