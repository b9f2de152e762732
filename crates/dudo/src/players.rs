//! The casual player and the expert.

use dice_bidding::tactics::{self, Round, Shrewd, Stakes};
use dice_bidding::{Action, Bid, Placed, ShownMove};
use dice_core::{Face, Hand, Rng, Seat, Strategy};

use crate::{Dudo, Move, View, raise};

/// Goes by its own dice alone.
pub(crate) struct Casual;

impl Strategy<Dudo> for Casual {
    fn choose(&self, view: View<'_>, _: &mut Rng) -> Move {
        to_move(tactics::casual(Seen(view)))
    }
}

/// Reads the bids, and bluffs.
pub(crate) struct Expert(pub(crate) Shrewd);

impl Strategy<Dudo> for Expert {
    fn choose(&self, view: View<'_>, rng: &mut Rng) -> Move {
        to_move(self.0.choose(Seen(view), rng))
    }

    fn explain(&self, view: View<'_>, chosen: Option<Move>) -> String {
        let action = chosen.map(|mv| match mv {
            Move::Bid(bid) => Action::Bid(bid),
            Move::Liar => Action::Liar,
            Move::Exact => Action::Exact,
        });
        self.0.explain(Seen(view), action)
    }
}

fn to_move(action: Action) -> Move {
    match action {
        Action::Bid(bid) => Move::Bid(bid),
        Action::Liar => Move::Liar,
        Action::Exact => Move::Exact,
    }
}

/// A view as the shared tactics see it.
#[derive(Clone, Copy)]
struct Seen<'a>(View<'a>);

impl Round for Seen<'_> {
    fn seat(self) -> Seat {
        self.0.seat().unwrap_or_default()
    }

    fn hand(self) -> Hand {
        self.0.hand()
    }

    fn seats(self) -> usize {
        self.0.held().len()
    }

    fn held(self, seat: Seat) -> u32 {
        self.0.held()[seat.index()]
    }

    fn dice(self) -> u32 {
        self.0.dice()
    }

    fn wild(self) -> Option<Face> {
        self.0.wild()
    }

    fn bids(&self) -> &[Placed] {
        self.0.bids()
    }

    fn least_raise(self, last: Option<Bid>, face: Face, wild: Option<Face>) -> Option<u32> {
        let palifico = wild.is_none();
        raise::least(last, face, palifico)
    }

    fn earlier_moves(&self) -> &[ShownMove] {
        &self.0.public.earlier
    }

    fn stakes(self) -> Stakes {
        let has_lost_a_die = self.0.hand().len() < self.0.rules().dice_per_player;
        Stakes::Die { exact_regains: self.0.may_call_exact().then_some(has_lost_a_die.into()) }
    }
}
