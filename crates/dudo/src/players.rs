//! The casual player, the skilled one and the expert.

use dice_bidding::Action;
use dice_bidding::tactics::{self, Player};
use dice_core::{Appraisal, Habit, Rng, Seat, Strategy};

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
pub(crate) struct Bluffer(pub(crate) Player);

impl Strategy<Dudo> for Bluffer {
    fn choose(&self, view: View<'_>, rng: &mut Rng) -> Move {
        self.0.choose(Seen(view), rng).into()
    }

    fn interject(&self, view: View<'_>, rng: &mut Rng) -> Option<Move> {
        self.0.interject(Seen(view), rng).map(Move::from)
    }

    fn explain(&self, view: View<'_>, chosen: Option<Move>) -> String {
        let (seen, chosen) = (Seen(view), chosen.map(Action::from));
        tactics::explain(seen, chosen, &self.0.prospects(seen, chosen))
    }

    fn appraise(&self, view: View<'_>, seat: Seat, asked: Option<Move>) -> Option<Appraisal> {
        let (seen, asked) = (Seen::by(view, seat), asked.map(Action::from));
        let situation = format!("Round {}", view.public.round);
        Some(self.0.prospects(seen, asked).appraisal(seen, situation, asked))
    }

    fn habit(&self, view: View<'_>, made: Move, better: Option<Move>) -> Option<Habit> {
        Some(tactics::habit(Seen(view), made.into(), better.map(Action::from)))
    }
}
