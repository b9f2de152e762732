//! A round as the shared players know it.

use dice_bidding::tactics::{ExactCall, Prize, Round, Stakes};
use dice_bidding::{Placed, Raising, ShownMove};
use dice_core::{Face, Hand, Seat};

use crate::{CalzaBy, CalzaPrize, View};

/// A view as the shared tactics see it.
#[derive(Clone, Copy)]
pub(crate) struct Seen<'a>(pub(crate) View<'a>);

impl<'a> Seen<'a> {
    /// The view from `seat`, with no hand unless it is the viewer's own.
    pub(crate) fn by(view: View<'a>, seat: Seat) -> Self {
        let own = view.own.filter(|&(viewer, _)| viewer == seat).unwrap_or((seat, Hand::EMPTY));
        Self(View { own: Some(own), ..view })
    }
}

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

    fn raising(self, seat: Seat) -> Raising {
        self.0.public.raising(seat)
    }

    fn earlier_moves(&self) -> &[ShownMove] {
        &self.0.public.earlier
    }

    fn turn(self) -> Seat {
        self.0.public.turn.unwrap_or_default()
    }

    fn stakes(self) -> Stakes {
        let (rules, palifico) = (self.0.rules(), self.0.public.palifico);
        let exact = ExactCall {
            on_turn: !palifico && rules.calza_by != CalzaBy::Others,
            out_of_turn: !palifico && rules.calza_by != CalzaBy::Turn,
            prize: match rules.calza_prize {
                CalzaPrize::Regain => Prize::Regain(rules.dice_per_player),
                CalzaPrize::BidderLoses => Prize::BidderLoses,
                CalzaPrize::OthersLose => Prize::OthersLose,
            },
        };
        Stakes::Die { exact: rules.calza.then_some(exact) }
    }
}
