//! The game as the shared players know it.

use dice_bidding::solver::Duel;
use dice_bidding::tactics::{Round, Stakes};
use dice_bidding::{Action, Placed, Raising};
use dice_core::{Face, Hand, Seat};

use crate::{Challenge, Move, Rules, View};

/// The game for two, as the solver knows it. Who may call makes no difference there.
pub(crate) fn duel(rules: &Rules) -> Duel {
    Duel {
        dice: [rules.dice_per_player; 2],
        raising: rules.raise.raising(),
        wild: rules.wild.face(),
    }
}

pub(crate) fn to_move(action: Action) -> Move {
    match action {
        Action::Bid(bid) => Move::Bid(bid),
        Action::Liar | Action::Exact => Move::Liar,
    }
}

pub(crate) fn to_action(mv: Move) -> Action {
    match mv {
        Move::Bid(bid) => Action::Bid(bid),
        Move::Liar => Action::Liar,
    }
}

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
        self.0.seats
    }

    fn held(self, _: Seat) -> u32 {
        self.0.rules.dice_per_player
    }

    fn dice(self) -> u32 {
        self.0.dice
    }

    fn wild(self) -> Option<Face> {
        self.0.rules.wild.face()
    }

    fn bids(&self) -> &[Placed] {
        self.0.bids
    }

    fn raising(self, _: Seat) -> Raising {
        self.0.rules.raise.raising()
    }

    fn turn(self) -> Seat {
        self.0.turn.unwrap_or_default()
    }

    fn stakes(self) -> Stakes {
        Stakes::Game { anyone_calls: self.0.rules.challenge == Challenge::Anyone }
    }
}
