//! The histories of bids that a solved strategy tells apart.

use std::ops::Range;

use dice_core::Face;

use super::classes::{Classes, Side};
use super::duel::Duel;
use super::fork::{Fork, NodeId};
use crate::Bid;

/// Some of the histories of bids, with faces renamed as [`Classes`] describes.
///
/// A history is either a fork, with a child for every legal raise, or a leaf, at which the strategy
/// always calls. So a strategy on any such tree is a strategy for the whole game.
pub(super) struct Tree {
    pub(super) duel: Duel,
    /// By the number of faces named.
    classes: Vec<Classes>,
    deals: [Vec<f32>; 2],
    nodes: Vec<Node>,
    /// The forks, in the order in which they were opened.
    forks: Vec<NodeId>,
    slots: usize,
}

/// What the rest of the game depends on, besides the dice and the players' beliefs.
#[derive(Clone, Copy)]
pub(super) struct Position {
    pub(super) last: Option<Bid>,
    /// How many faces can be told apart.
    pub(super) named: u8,
}

struct Node {
    position: Position,
    children: Range<NodeId>,
    first_slot: u32,
    /// How many of the children bid a face that is already named. They come first.
    familiar: u8,
}

impl Tree {
    pub(super) const ROOT: NodeId = 0;

    /// The tree in which every opening bid is called. The hands must fit [`Classes::MOST_DICE`].
    pub(super) fn new(duel: &Duel) -> Self {
        // A wild face is unlike the others from the start, so it is the first to be named.
        let (named, wild) = match (duel.ranks_faces(), duel.wild) {
            (false, None) => (0, None),
            (false, Some(_)) => (1, Some(Face::ONE)),
            (true, wild) => (6, wild),
        };
        let classes = Classes::all(duel.dice, wild);
        let mut tree = Self {
            duel: *duel,
            deals: duel.dice.map(|dice| classes[usize::from(named)].deal(dice)),
            classes,
            nodes: vec![Node::leaf(Position { last: None, named })],
            forks: Vec::new(),
            slots: 0,
        };
        tree.open(Self::ROOT);
        tree
    }

    /// Makes a leaf into a fork, and says whether it was a leaf with a raise to make.
    pub(super) fn open(&mut self, id: NodeId) -> bool {
        let leaf = self.nodes.get(id as usize).filter(|node| node.children.is_empty());
        let Some(&Node { position, .. }) = leaf else { return false };
        let (first, dice) = (self.nodes.len(), self.duel.all_dice());
        for (lowest, named) in self.lowest_raises(position) {
            let bids = (lowest.quantity..=dice).map(|quantity| Bid { quantity, ..lowest });
            self.nodes.extend(bids.map(|bid| Node::leaf(Position { last: Some(bid), named })));
        }
        let children = &self.nodes[first..];
        self.nodes[id as usize] = Node {
            position,
            children: first as NodeId..self.nodes.len() as NodeId,
            first_slot: self.slots as u32,
            familiar: children.partition_point(|c| c.position.named == position.named) as u8,
        };
        let Some(fork) = self.fork(id) else { return false };
        self.slots = fork.slots().end;
        self.forks.push(id);
        true
    }

    /// The lowest raise on each named face and then on a new one, with how many faces are named
    /// after it.
    pub(super) fn lowest_raises(&self, from: Position) -> impl Iterator<Item = (Bid, u8)> + use<> {
        let duel = self.duel;
        Face::ALL.into_iter().take(usize::from(from.named) + 1).filter_map(move |face| {
            let quantity = duel.least_after(from.last, face);
            let named = from.named.max(face.pips() as u8);
            (quantity <= duel.all_dice()).then_some((Bid { quantity, face }, named))
        })
    }

    /// How many numbers a strategy on this tree has.
    pub(super) fn slots(&self) -> usize {
        self.slots
    }

    /// How long an iteration takes, in slots. A node's upkeep is worth some dozens of them.
    pub(super) fn cost(&self) -> u64 {
        (self.slots + 32 * self.nodes.len()) as u64
    }

    /// The forks. Opening them in this order builds the same tree again.
    pub(super) fn forks(&self) -> &[NodeId] {
        &self.forks
    }

    pub(super) fn position(&self, id: NodeId) -> Position {
        self.nodes[id as usize].position
    }

    pub(super) fn classes(&self, named: u8) -> &Classes {
        &self.classes[usize::from(named).min(Face::ALL.len())]
    }

    /// The chance of each class of hands before any bid, for the opener and the other.
    pub(super) fn deals(&self) -> [&[f32]; 2] {
        [&self.deals[0], &self.deals[1]]
    }

    /// The node as a fork, unless it is a leaf.
    #[inline]
    pub(super) fn fork(&self, id: NodeId) -> Option<Fork<'_>> {
        let Node { position, ref children, first_slot, familiar } = self.nodes[id as usize];
        (!children.is_empty()).then(|| Fork {
            last: position.last,
            first_slot: first_slot as usize,
            first_child: children.start,
            familiar: familiar.into(),
            fresh: children.len() - usize::from(familiar),
            classes: self.classes(position.named),
            finer: self.classes(position.named + 1),
        })
    }

    /// What each class wins if the bid at a node is called: see [`Classes::showdown`].
    #[inline]
    pub(super) fn showdown(&self, id: NodeId, side: Side, reach: &[f32], values: &mut [f32]) {
        let Position { last, named } = self.position(id);
        self.classes(named).showdown(last, side, reach, values);
    }

    /// The most that each class can win on turn at a leaf, against an opponent who would call any
    /// raise. Against that opponent no raise beats the lowest on its face.
    pub(super) fn best_at_leaf(
        &self,
        id: NodeId,
        reach: &[f32],
        values: &mut [f32],
        scratch: &mut [f32],
    ) {
        let position = self.position(id);
        self.showdown(id, Side::Caller, reach, values);
        for (bid, named) in self.lowest_raises(position) {
            let classes = self.classes(named);
            let (outcome, scratch) = scratch.split_at_mut(classes.len());
            if named == position.named {
                classes.showdown(Some(bid), Side::Bidder, reach, outcome);
                values.iter_mut().zip(outcome).for_each(|(best, new)| *best = best.max(*new));
            } else {
                let finer_reach = &mut scratch[..classes.len()];
                classes.split(reach, finer_reach);
                classes.showdown(Some(bid), Side::Bidder, finer_reach, outcome);
                classes.merge(outcome, values, f32::max);
            }
        }
    }

    /// Room enough for the vectors of a walk from the root to any leaf.
    pub(super) fn scratch(&self) -> Vec<f32> {
        let bids = Face::ALL.len() * self.duel.all_dice() as usize;
        vec![0.0; (bids + 2) * (bids + 8) * self.classes(6).len()]
    }
}

impl Node {
    fn leaf(position: Position) -> Self {
        Self { position, children: 0..0, first_slot: 0, familiar: 0 }
    }
}
