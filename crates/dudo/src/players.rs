//! The casual player, the skilled one and the expert.

use dice_bidding::Action;
use dice_bidding::tactics::{self, Shrewd};
use dice_core::{Appraisal, Rng, Seat, Strategy};

use crate::duel::Duel;
use crate::round::Seen;
use crate::{Dudo, Move, View};

/// How sure the expert must be of the last rival's style to finish a larger match by judgement.
const READ: f32 = 0.9;

/// Goes by its own dice alone.
pub(crate) struct Casual;

impl Strategy<Dudo> for Casual {
    fn choose(&self, view: View<'_>, _: &mut Rng) -> Move {
        tactics::casual(Seen(view)).into()
    }
}

/// Reads the bids, and bluffs.
pub(crate) struct Bluffer {
    pub(crate) judgement: Shrewd,
    /// Whether it plays a [`Duel`] where it can, as the expert does.
    pub(crate) knows_duels: bool,
}

impl Bluffer {
    fn duel<'a>(&self, view: View<'a>, seat: Seat) -> Option<Duel<'a>> {
        // Only judgement can use what a rival gave away while there were more than two.
        let is_read = |rival| self.judgement.readability(Seen::by(view, seat), rival) >= READ;
        let duel = self.knows_duels.then(|| Duel::of(view, seat))?;
        duel.filter(|duel| view.held().len() == 2 || !is_read(duel.rival))
    }
}

impl Strategy<Dudo> for Bluffer {
    fn choose(&self, view: View<'_>, rng: &mut Rng) -> Move {
        let action = view.seat().and_then(|seat| self.duel(view, seat)?.choose(rng));
        action.unwrap_or_else(|| self.judgement.choose(Seen(view), rng)).into()
    }

    fn interject(&self, view: View<'_>, _: &mut Rng) -> Option<Move> {
        self.judgement.interject(Seen(view)).map(Move::from)
    }

    fn explain(&self, view: View<'_>, chosen: Option<Move>) -> String {
        match view.seat().and_then(|seat| self.duel(view, seat)).zip(chosen) {
            Some((duel, chosen)) => duel.explain(chosen.into()),
            None => self.judgement.explain(Seen(view), chosen.map(Action::from)),
        }
    }

    fn appraise(&self, view: View<'_>, seat: Seat, asked: Option<Move>) -> Option<Appraisal> {
        let (seen, asked) = (Seen::by(view, seat), asked.map(Action::from));
        let prospects = match self.duel(view, seat) {
            Some(duel) => duel.prospects(asked),
            None => self.judgement.prospects(seen, asked),
        };
        Some(prospects.appraisal(seen, format!("Round {}", view.public.round), asked))
    }
}
