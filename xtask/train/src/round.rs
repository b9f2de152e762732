//! One round for two, as a graph of what its players remember.
//!
//! Every bid may follow every lower one, so the bids form a ladder, and a round's history is a set
//! of its rungs. Player 0 opens.

use std::collections::BTreeMap;
use std::ops::Range;

use dice_core::{Face, Hand};

/// A bid that is true less often than this is never made, and always called.
const FAR_FETCHED: f64 = 0.004;

#[derive(Clone, Copy)]
pub(crate) struct Bid {
    pub(crate) quantity: u32,
    pub(crate) face: Face,
}

impl Bid {
    pub(crate) fn count_in(self, hand: Hand) -> u32 {
        hand.count(Face::ONE) + if self.face == Face::ONE { 0 } else { hand.count(self.face) }
    }
}

/// What the player on turn remembers. In this order, a position comes before those that follow it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Memory {
    /// A bit for the rung of each of the latest bids.
    pub(crate) rungs: u64,
    pub(crate) mover: usize,
    /// Whether there may have been bids before those.
    pub(crate) is_partial: bool,
}

impl Memory {
    pub(crate) fn last(self) -> Option<usize> {
        self.rungs.checked_ilog2().map(|rung| rung as usize)
    }

    fn then(self, rung: usize, recall: u32) -> Self {
        let is_full = self.rungs.count_ones() == recall;
        let kept = if is_full { self.rungs & (self.rungs - 1) } else { self.rungs };
        Self { rungs: kept | 1 << rung, mover: 1 - self.mover, is_partial: is_full }
    }
}

pub(crate) struct Position {
    pub(crate) memory: Memory,
    /// Its part of the mover's [`Round::moves`]. After a bid, the first is the call.
    pub(crate) moves: Range<usize>,
}

pub(crate) struct Round {
    pub(crate) ladder: Vec<Bid>,
    pub(crate) recall: u32,
    /// Each player's hands, and the chance of each.
    pub(crate) hands: [Vec<(Hand, f64)>; 2],
    pub(crate) positions: Vec<Position>,
    /// For each player, the node to which each move leads: a position or a [`Self::showdown`].
    pub(crate) moves: [Vec<usize>; 2],
}

impl Round {
    /// The round in which the players hold `dice`, and remember the last `recall` bids.
    pub(crate) fn new(dice: [u32; 2], recall: u32) -> Self {
        let all = |quantity| Face::ALL.map(|face| Bid { quantity, face });
        let mut ladder: Vec<_> = (1..=dice[0] + dice[1]).flat_map(all).collect();
        ladder.sort_by_key(|bid| match bid.face {
            Face::ONE => (2 * bid.quantity, 7),
            face => (bid.quantity, face.pips()),
        });
        let deals = Hand::all(dice[0] + dice[1]);
        let is_plausible = |bid: &Bid| {
            let deals = deals.iter().filter(|&&(hand, _)| bid.count_in(hand) >= bid.quantity);
            deals.map(|(_, chance)| chance).sum::<f64>() >= FAR_FETCHED
        };
        let plausible: Vec<_> = ladder.iter().map(is_plausible).collect();
        let successors = |memory: Memory| -> Vec<_> {
            let is_raise = |&rung: &usize| match memory.last() {
                Some(last) => rung > last,
                None => ladder[rung].face != Face::ONE,
            };
            let rungs = (0..ladder.len()).filter(is_raise).filter(|&rung| plausible[rung]);
            rungs.map(|rung| memory.then(rung, recall)).collect()
        };

        let mut nodes = BTreeMap::new();
        let mut unseen = vec![Memory { rungs: 0, mover: 0, is_partial: false }];
        while let Some(memory) = unseen.pop() {
            if nodes.insert(memory, 0).is_none() {
                unseen.extend(successors(memory));
            }
        }
        nodes.values_mut().enumerate().for_each(|(index, node)| *node = index);

        let (mut positions, mut moves) = (Vec::new(), [Vec::new(), Vec::new()]);
        for &memory in nodes.keys() {
            let moves = &mut moves[memory.mover];
            let start = moves.len();
            moves.extend(memory.last().map(|last| nodes.len() + 2 * last + memory.mover));
            moves.extend(successors(memory).iter().map(|next| nodes[next]));
            positions.push(Position { memory, moves: start..moves.len() });
        }
        Self { ladder, recall, hands: dice.map(Hand::all), positions, moves }
    }

    /// The node at which `caller` has called the bid on `rung`.
    pub(crate) fn showdown(&self, rung: usize, caller: usize) -> usize {
        self.positions.len() + 2 * rung + caller
    }

    /// How many positions and showdowns there are.
    pub(crate) fn nodes(&self) -> usize {
        self.showdown(self.ladder.len(), 0)
    }

    /// The positions at which `player` moves, each with its node.
    pub(crate) fn turns(&self, player: usize) -> impl Iterator<Item = (usize, &Position)> {
        self.positions.iter().enumerate().filter(move |(_, at)| at.memory.mover == player)
    }
}
