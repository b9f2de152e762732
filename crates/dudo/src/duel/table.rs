//! A round for two, with its bids and hands numbered.
//!
//! Every bid may follow every lower one, so the bids form a ladder, and a round's history is a set
//! of its rungs. Player 0 opens.

use std::cmp::Reverse;

use dice_bidding::{Action, Bid, Placed, tactics};
use dice_core::{Face, Hand, Seat};

use crate::round::Seen;
use crate::view::Public;
use crate::{Rules, View};

/// The most dice in a hand.
pub(super) const MOST_DICE: u32 = 5;

/// A move: a bid by its rung, or the call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Step(pub(super) u8);

impl Step {
    pub(super) const CALL: Self = Self(63);
}

/// The bids so far, with a bit for each one's rung.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct History(pub(super) u64);

impl History {
    pub(super) fn then(self, bid: Step) -> Self {
        Self(self.0 | 1 << bid.0)
    }

    pub(super) fn last(self) -> Option<Step> {
        self.0.checked_ilog2().map(|rung| Step(rung as u8))
    }

    /// The player on turn.
    pub(super) fn mover(self) -> usize {
        self.0.count_ones() as usize % 2
    }

    /// The last `count` bids alone.
    pub(super) fn latest(self, count: u32) -> Self {
        Self((count..self.0.count_ones()).fold(self.0, |rungs, _| rungs & (rungs - 1)))
    }

    /// The bids of `player`, each with the history before it.
    pub(super) fn bids_of(self, player: usize) -> impl Iterator<Item = (Self, Step)> {
        let rungs = (0..u64::BITS as u8).filter(move |rung| self.0 >> rung & 1 == 1);
        rungs.skip(player).step_by(2).map(move |rung| (Self(self.0 % (1 << rung)), Step(rung)))
    }
}

/// A hand that a player may hold.
pub(super) struct Holding {
    pub(super) hand: Hand,
    pub(super) chance: f32,
    /// How many of its dice count for a bid on each face.
    pub(super) support: [u8; 6],
}

pub(super) struct Table {
    pub(super) ladder: Vec<Bid>,
    /// For each rung, the chance that its bid is true, to someone who has seen no dice.
    pub(super) odds: Vec<f32>,
    pub(super) hands: [Vec<Holding>; 2],
    /// The casual player's move: by player, by the last bid after the opening's row, and by hand.
    casual: [Vec<Vec<Step>>; 2],
}

impl Table {
    pub(super) fn new(dice: [u32; 2]) -> Self {
        let mut public = Public::new(Rules::default(), 2);
        (public.held, public.dice) = (dice.to_vec(), dice[0] + dice[1]);
        let all = |quantity| Face::ALL.map(|face| Bid { quantity, face });
        let mut ladder: Vec<_> = (1..=public.dice).flat_map(all).collect();
        let view = View { public: &public, own: None };
        ladder.sort_by_key(|&bid| Reverse(view.raises_after(Some(bid)).count()));

        let hold = |(hand, chance): (Hand, f64)| {
            let support = all(1).map(|bid| bid.count_in(hand, Some(Face::ONE)) as u8);
            Holding { hand, chance: chance as f32, support }
        };
        let hands = dice.map(|dice| Hand::all(dice).into_iter().map(hold).collect());
        let odds = ladder.iter().map(|&bid| tactics::chance(Seen(view), bid) as f32).collect();
        let mut table = Self { ladder, odds, hands, casual: Default::default() };
        for last in [None].into_iter().chain(table.ladder.clone().into_iter().map(Some)) {
            for seat in Seat::all(2) {
                public.bids = Vec::from_iter(last.map(|bid| Placed { seat: seat.next(2), bid }));
                let row = table.hands[seat.index()].iter().map(|holding| {
                    let view = View { public: &public, own: Some((seat, holding.hand)) };
                    table.step(tactics::casual(Seen(view)))
                });
                let row = row.collect();
                table.casual[seat.index()].push(row);
            }
        }
        table
    }

    pub(super) fn bid(&self, step: Step) -> Bid {
        self.ladder[usize::from(step.0)]
    }

    pub(super) fn action(&self, step: Step) -> Action {
        if step == Step::CALL { Action::Liar } else { Action::Bid(self.bid(step)) }
    }

    pub(super) fn step(&self, action: Action) -> Step {
        let rung = self.ladder.iter().position(|&bid| Action::Bid(bid) == action);
        rung.map_or(Step::CALL, |rung| Step(rung as u8))
    }

    /// The number of one of `player`'s hands.
    pub(super) fn number(&self, player: usize, hand: Hand) -> Option<usize> {
        self.hands[player].iter().position(|holding| holding.hand == hand)
    }

    /// The bids that may come next, lowest first.
    pub(super) fn raises(&self, history: History) -> impl Iterator<Item = Step> {
        let rungs = history.last().map_or(0, |last| last.0 + 1)..self.ladder.len() as u8;
        rungs.map(Step).filter(move |&step| history.0 > 0 || self.bid(step).face != Face::ONE)
    }

    /// What the casual player does next, by hand.
    pub(super) fn casual(&self, history: History) -> &[Step] {
        &self.casual[history.mover()][history.last().map_or(0, |last| usize::from(last.0) + 1)]
    }
}

/// Some hands, each with a weight, summed up by face and by how many dice count for it.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally([[f32; MOST_DICE as usize + 1]; 6]);

impl Tally {
    pub(super) fn add(&mut self, holding: &Holding, weight: f32) {
        let faces = self.0.iter_mut().zip(holding.support);
        faces.for_each(|(by_count, count)| by_count[usize::from(count)] += weight);
    }

    pub(super) fn total(&self) -> f32 {
        self.0[0].iter().sum()
    }

    /// The weight of the hands that make `bid` true together with `other`.
    pub(super) fn backing(&self, bid: Bid, other: &Holding) -> f32 {
        let needed = bid.quantity.saturating_sub(other.support[bid.face.index()].into());
        self.0[bid.face.index()].iter().skip(needed as usize).sum()
    }
}
