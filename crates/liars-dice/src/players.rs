//! The casual player and the expert.

use dice_bidding::solver::{Duel, Solution};
use dice_bidding::tactics::{self, Round, Shrewd, Stakes};
use dice_bidding::{Action, Bid, Placed};
use dice_core::{Face, Hand, Rng, Seat, Strategy};

use crate::{Challenge, LiarsDice, Move, Raise, Rules, View};

/// Goes by its own dice alone.
pub(crate) struct Casual;

impl Strategy<LiarsDice> for Casual {
    fn choose(&self, view: View<'_>, _: &mut Rng) -> Move {
        to_move(tactics::casual(Seen(view)))
    }

    fn interject(&self, view: View<'_>, _: &mut Rng) -> Option<Move> {
        tactics::doubts(Seen(view)).then_some(Move::Liar)
    }
}

/// Plays the solution where there is one, and by judgement elsewhere.
pub(crate) struct Expert {
    pub(crate) solution: Option<Solution>,
    pub(crate) judgement: Shrewd,
}

impl Expert {
    /// The solution's moves and their chances.
    fn solved(&self, view: View<'_>) -> Option<impl Iterator<Item = (Move, f64)>> {
        let solution = self.solution.as_ref().filter(|_| view.seats == 2)?;
        let fits = view.turn == view.seat() && solution.duel() == duel(view.rules);
        Some(
            solution
                .advice(view.hand(), view.bids)
                .filter(|_| fits)?
                .moves()
                .map(|(action, share)| (to_move(action), share)),
        )
    }
}

impl Strategy<LiarsDice> for Expert {
    fn choose(&self, view: View<'_>, rng: &mut Rng) -> Move {
        let solved = self.solved(view).and_then(|moves| draw(moves, rng));
        // The solution may be careless where good play never leads. To take a sure win, or to try
        // anything rather than a sure loss, can't do worse against anyone: the proof still holds.
        match (solved, view.last_bid().map(|last| tactics::chance(Seen(view), last))) {
            (_, Some(0.0)) => Move::Liar,
            (None, _) | (Some(Move::Liar), Some(1.0)) => {
                to_move(self.judgement.choose(Seen(view), rng))
            }
            (Some(solved), _) => solved,
        }
    }

    fn interject(&self, view: View<'_>, _: &mut Rng) -> Option<Move> {
        self.judgement.calls_out_of_turn(Seen(view)).then_some(Move::Liar)
    }

    fn explain(&self, view: View<'_>, chosen: Option<Move>) -> String {
        let action = chosen.map(|mv| match mv {
            Move::Bid(bid) => Action::Bid(bid),
            Move::Liar => Action::Liar,
        });
        let solved =
            self.solved(view).and_then(|mut moves| moves.find(|&(mv, _)| Some(mv) == chosen));
        let Some((_, share)) = solved else { return self.judgement.explain(Seen(view), action) };
        // The solution doesn't go by a reading of the bids, so one could only contradict it.
        let hint = tactics::explain(Seen(view), action, |_| None);
        match share < 0.99 {
            true => format!("{hint} To stay unreadable, best play varies its move here."),
            false => hint,
        }
    }
}

/// The game for two, as the solver knows it. Who may call makes no difference there.
pub(crate) fn duel(rules: &Rules) -> Duel {
    let ranks_faces = rules.raise == Raise::QuantityOrFace;
    Duel { dice_each: rules.dice_per_player, ranks_faces, wild: rules.wild.face() }
}

/// One of `moves`, by their chances.
fn draw(moves: impl Iterator<Item = (Move, f64)>, rng: &mut Rng) -> Option<Move> {
    let (mut left, mut drawn) = (rng.fraction(), None);
    for (mv, chance) in moves {
        (left, drawn) = (left - chance, Some(mv));
        if left < 0.0 {
            break;
        }
    }
    drawn
}

fn to_move(action: Action) -> Move {
    match action {
        Action::Bid(bid) => Move::Bid(bid),
        Action::Liar | Action::Exact => Move::Liar,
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

    fn least_raise(self, last: Option<Bid>, face: Face, _: Option<Face>) -> Option<u32> {
        Some(last.map_or(1, |last| self.0.rules.raise.least_after(last, face)))
    }

    fn stakes(self) -> Stakes {
        Stakes::Game { anyone_calls: self.0.rules.challenge == Challenge::Anyone }
    }
}
