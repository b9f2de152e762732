//! The expert, who plays a duel where it can and as the general player elsewhere.

use dice_bidding::Action;
use dice_core::{Appraisal, Rng, Seat, Strategy};

use crate::duel::Duel;
use crate::players::General;
use crate::round::Seen;
use crate::{Dudo, Move, View};

/// How sure the general player must be of the last rival's style to finish a larger match itself.
const READ: f32 = 0.9;

pub(crate) struct Expert(pub(crate) General);

impl Expert {
    fn duel<'a>(&self, view: View<'a>, seat: Seat) -> Option<Duel<'a>> {
        let Self(General(shrewd)) = self;
        // Only the general player can use what a rival gave away while there were more than two.
        let is_read = |rival| shrewd.readability(Seen::by(view, seat), rival) >= READ;
        Duel::of(view, seat).filter(|duel| view.held().len() == 2 || !is_read(duel.rival))
    }
}

impl Strategy<Dudo> for Expert {
    fn choose(&self, view: View<'_>, rng: &mut Rng) -> Move {
        let action = view.seat().and_then(|seat| self.duel(view, seat)?.choose(rng));
        action.map_or_else(|| self.0.choose(view, rng), Move::from)
    }

    fn interject(&self, view: View<'_>, rng: &mut Rng) -> Option<Move> {
        self.0.interject(view, rng)
    }

    fn explain(&self, view: View<'_>, chosen: Option<Move>) -> String {
        match view.seat().and_then(|seat| self.duel(view, seat)).zip(chosen) {
            Some((duel, chosen)) => duel.explain(chosen.into()),
            None => self.0.explain(view, chosen),
        }
    }

    fn appraise(&self, view: View<'_>, seat: Seat, asked: Option<Move>) -> Option<Appraisal<Move>> {
        let Some(duel) = self.duel(view, seat) else { return self.0.appraise(view, seat, asked) };
        let (asked, situation) = (asked.map(Action::from), format!("Round {}", view.public.round));
        Some(duel.prospects(asked).appraisal(Seen::by(view, seat), situation, asked, Move::from))
    }
}
