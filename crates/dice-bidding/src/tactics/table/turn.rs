//! One turn and its answer, as a small game of its own.
//!
//! The mover leans towards the moves that are worth most with their hand. The callers know that,
//! and lean towards the answer that is worth most with theirs. A few rounds of that settle both,
//! bluffs included. A move's worth depends only on how many of the mover's dice count for it, which
//! is what makes this take microseconds.

use dice_core::{Face, Seat};

use super::raise::{Caller, Raise};
use super::{Known, Table};
use crate::tactics::hands::Support;
use crate::tactics::lanes::exp;
use crate::tactics::round::{Round, raises_after};
use crate::tactics::spread::Tail;
use crate::tactics::worths::Worths;
use crate::{Action, Bid};

/// The difference in worth at which a player is taken to make one move e times as often as another.
pub(crate) const VAGUENESS: f32 = 0.05;
/// Beside the lowest raise on each face, those are weighed that are true about so often.
const CHANCES: [f32; 4] = [0.9, 0.7, 0.5, 0.3];

pub(super) fn appeal(worth: f32, vagueness: f32) -> f32 {
    exp((worth - 1.0) / vagueness)
}

pub(super) struct Turn {
    seat: Seat,
    last: Option<Bid>,
    vagueness: f32,
    /// By face, the count among all dice but the mover's.
    others: [Tail; 6],
    callers: Vec<Caller>,
    /// By how many of the mover's dice count, what each call is worth.
    calls: Vec<Vec<f32>>,
    raises: Vec<Raise>,
    /// By face and by how many of the mover's dice count for it, the appeal of all its moves.
    appeals: [Vec<f32>; 6],
    /// In the same way, the chance of such a hand and of a move, for each unit of the move's appeal.
    pull: [Vec<f32>; 6],
}

impl Turn {
    pub(super) fn solve(table: &Table<impl Round>, seat: Seat, last: Option<Bid>) -> Self {
        let (mover, others) = (table.know(seat), table.without(&[seat]));
        let call = |last: Bid, call: Action| {
            let worth = |own| {
                let chance = |quantity| others[last.face.index()].reaches(quantity, own);
                Worths::of_call(call, chance(last.quantity), chance(last.quantity + 1), table.prize)
            };
            (0..=mover.hands.dice as usize).map(worth).collect()
        };
        let calls = table.round.stakes().calls(true).filter_map(|it| Some(call(last?, it)));
        let mut turn = Self {
            seat,
            last,
            vagueness: table.mind.vagueness,
            calls: calls.collect(),
            callers: table.callers(seat).map(|caller| Caller::new(table, seat, caller)).collect(),
            others,
            raises: Vec::new(),
            appeals: Default::default(),
            pull: Default::default(),
        };
        turn.raises =
            turn.candidates(table).into_iter().map(|bid| turn.raise(table, bid)).collect();
        for round in 0..table.mind.thoughts {
            turn.lean(mover);
            for raise in &mut turn.raises {
                raise.answer(table, &turn.pull[raise.bid.face.index()], round);
            }
        }
        turn.lean(mover);
        turn
    }

    fn candidates(&self, table: &Table<impl Round>) -> Vec<Bid> {
        let (mut bids, mover) = (Vec::new(), table.know(self.seat));
        for lowest in raises_after(table.round, self.seat, self.last).lowest() {
            let (own, others) =
                (&mover.counts[lowest.face.index()], &self.others[lowest.face.index()]);
            let usual: f32 = own.iter().enumerate().map(|(own, chance)| own as f32 * chance).sum();
            // A good hand has about this many more than is usual.
            let more = [0.0, 0.5 * (mover.hands.dice as f32).sqrt()];
            let with =
                |more: f32| CHANCES.map(|it| others.likely(it) + (usual + more + 0.5) as u32);
            let mut quantities = more.map(with).concat();
            quantities.retain(|&it| (lowest.quantity..=table.round.dice()).contains(&it));
            quantities.push(lowest.quantity);
            quantities.sort_unstable();
            quantities.dedup();
            bids.extend(quantities.into_iter().map(|quantity| Bid { quantity, ..lowest }));
        }
        bids
    }

    fn raise(&self, table: &Table<impl Round>, bid: Bid) -> Raise {
        Raise::new(table, table.know(self.seat), &self.others[bid.face.index()], &self.callers, bid)
    }

    /// Lets the mover's hands lean towards their best moves.
    fn lean(&mut self, mover: &Known) {
        self.appeals = Face::ALL.map(|_| vec![0.0; mover.hands.dice as usize + 1]);
        let calls = self.calls.iter().filter_map(|worth| Some((self.last?.face, worth)));
        for (face, worth) in calls.chain(self.raises.iter().map(|it| (it.bid.face, &it.worth))) {
            let sums = self.appeals[face.index()].iter_mut().zip(worth);
            sums.for_each(|(sum, &worth)| *sum += appeal(worth, self.vagueness));
        }
        let weights = mover.hands.supports.iter().zip(&mover.range);
        let pull: Vec<_> = weights.map(|(&hand, weight)| weight / self.all_appeal(hand)).collect();
        self.pull = mover.hands.counts(&pull);
    }

    #[inline]
    fn all_appeal(&self, hand: Support) -> f32 {
        self.appeals.iter().zip(hand).map(|(by_count, own)| by_count[usize::from(own)]).sum()
    }

    /// Any raise, whether it was weighed or not.
    pub(super) fn weigh(&self, table: &Table<impl Round>, bid: Bid) -> Raise {
        self.raises.iter().find(|raise| raise.bid == bid).cloned().unwrap_or_else(|| {
            let (mut raise, pull) = (self.raise(table, bid), &self.pull[bid.face.index()]);
            (0..table.mind.thoughts).for_each(|round| raise.answer(table, pull, round));
            raise
        })
    }

    /// How often `hand` makes `raise`.
    pub(super) fn share(&self, raise: &Raise, hand: Support) -> f32 {
        let own = usize::from(hand[raise.bid.face.index()]);
        (appeal(raise.worth[own], self.vagueness) / self.all_appeal(hand)).min(1.0)
    }

    /// What the best move with `hand` is worth.
    pub(super) fn best(&self, hand: Support) -> f32 {
        let of = |face: Face, worth: &[f32]| worth[usize::from(hand[face.index()])];
        let calls = self.calls.iter().filter_map(|worth| Some(of(self.last?.face, worth)));
        calls.chain(self.raises.iter().map(|it| of(it.bid.face, &it.worth))).fold(0.0, f32::max)
    }

    /// What each move with `hand` is worth, `asked` among them.
    pub(super) fn worths(
        &self,
        table: &Table<impl Round>,
        hand: Support,
        asked: Option<Action>,
    ) -> Worths {
        let mut worths = Worths::waiting(self.best(hand));
        let own = |bid: Bid| usize::from(hand[bid.face.index()]);
        let chance =
            |bid: Bid, more| self.others[bid.face.index()].reaches(bid.quantity + more, own(bid));
        if let Some(last) = self.last {
            for call in table.round.stakes().calls(true) {
                worths.add_call(call, chance(last, 0), chance(last, 1), table.prize);
            }
        }
        for Raise { bid, worth, .. } in &self.raises {
            worths.add(Action::Bid(*bid), worth[own(*bid)], chance(*bid, 0));
        }
        if let Some(Action::Bid(bid)) = asked.filter(|&asked| !worths.has(asked)) {
            worths.add_asked(bid, self.weigh(table, bid).worth[own(bid)], chance(bid, 0));
        }
        worths
    }
}
