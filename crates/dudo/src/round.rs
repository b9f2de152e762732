//! A round as the shared players know it.

use dice_bidding::tactics::{Round, Stakes, Turn};
use dice_bidding::{Placed, Raising, ShownMove};
use dice_core::{Face, Hand, Seat};

use crate::{CalzaPrize, View};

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

    fn raising(self, dice: u32, wild: Option<Face>) -> Raising {
        let palifico = if wild == self.wild() { self.0.public.palifico } else { wild.is_none() };
        self.0.rules().raising(palifico, dice)
    }

    fn earlier_moves(&self) -> &[ShownMove] {
        &self.0.public.earlier
    }

    fn has_exact_calls(self) -> bool {
        self.0.rules().calza
    }

    fn turn(self) -> Turn {
        match self.0.public.turn == Some(self.seat()) {
            true => Turn::Own,
            false if self.0.public.may_call_exact(self.seat()) => Turn::MayCall,
            false => Turn::Waiting,
        }
    }

    fn stakes(self) -> Stakes {
        let rules = self.0.rules();
        let earns_a_die = rules.calza_prize == CalzaPrize::OthersLose && self.seats() > 2
            || rules.calza_prize == CalzaPrize::Regain
                && self.0.hand().len() < rules.dice_per_player;
        let may_call = self.0.public.may_call_exact(self.seat());
        Stakes::Die { exact_regains: may_call.then_some(earns_a_die.into()) }
    }
}
