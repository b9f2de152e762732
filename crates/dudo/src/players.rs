//! The players for any table.

use dice_bidding::Action;
use dice_bidding::tactics::{self, Shrewd};
use dice_core::{Appraisal, Rng, Seat, Strategy};

use crate::round::Seen;
use crate::{Dudo, Move, View};

/// Goes by its own dice alone.
pub(crate) struct Casual;

impl Strategy<Dudo> for Casual {
    fn choose(&self, view: View<'_>, _: &mut Rng) -> Move {
        tactics::casual(Seen(view)).into()
    }
}

/// Reads the bids, and bluffs.
pub(crate) struct General(pub(crate) Shrewd);

impl Strategy<Dudo> for General {
    fn choose(&self, view: View<'_>, rng: &mut Rng) -> Move {
        self.0.choose(Seen(view), rng).into()
    }

    fn interject(&self, view: View<'_>, _: &mut Rng) -> Option<Move> {
        self.0.interject(Seen(view)).map(Move::from)
    }

    fn explain(&self, view: View<'_>, chosen: Option<Move>) -> String {
        self.0.explain(Seen(view), chosen.map(Action::from))
    }

    fn appraise(&self, view: View<'_>, seat: Seat, asked: Option<Move>) -> Option<Appraisal<Move>> {
        let (seen, asked) = (Seen::by(view, seat), asked.map(Action::from));
        let prospects = self.0.prospects(seen, asked);
        Some(prospects.appraisal(seen, format!("Round {}", view.public.round), asked, Move::from))
    }
}
