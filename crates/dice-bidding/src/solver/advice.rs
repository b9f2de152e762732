//! From the solver's renamed faces and classes of hands back to a real game.

use dice_core::{Face, Hand};

use super::Solution;
use super::fork::{Branch, NodeId};
use super::tree::Tree;
use crate::{Action, Bid, Placed};

/// What a solution does with one hand after some bids.
#[derive(Clone, Copy)]
pub struct Advice<'a> {
    pub(super) solution: &'a Solution,
    hand: Hand,
    pub(super) node: NodeId,
    /// The real faces in the order of the solver's names for them, the named ones first.
    faces: [Face; 6],
    /// How many faces are named.
    pub(super) named: u8,
}

impl Solution {
    /// The advice for the player on turn. There is none once that player has made a bid that the
    /// solution never would, as someone who asks for a hint may have.
    pub fn advice(&self, hand: Hand, bids: &[Placed]) -> Option<Advice<'_>> {
        let mut advice = Advice::opening(self, hand);
        for (index, placed) in bids.iter().enumerate() {
            let is_own = index % 2 == bids.len() % 2;
            match advice.after(placed.bid) {
                Some((next, weight)) if weight > 0.0 || !is_own => advice = next,
                // The opponent raised at a leaf. The answer is still that of a leaf: to call.
                None if !is_own => {}
                _ => return None,
            }
        }
        Some(advice)
    }
}

impl<'a> Advice<'a> {
    pub(super) fn opening(solution: &'a Solution, hand: Hand) -> Self {
        let (tree, mut faces) = (&solution.tree, Face::ALL);
        if let (false, Some(wild)) = (tree.duel.ranks_faces(), tree.duel.wild) {
            faces.swap(0, wild.index());
        }
        Self { solution, hand, node: Tree::ROOT, faces, named: tree.position(Tree::ROOT).named }
    }

    /// The moves that it makes, each with its chance.
    pub fn moves(self) -> impl Iterator<Item = (Action, f64)> {
        let Solution { tree, policy } = self.solution;
        let fork = tree.fork(self.node);
        let call = fork.map_or(0, |fork| policy.weights[fork.first_slot + self.class()]);
        let quantities = 1..=fork.map_or(0, |_| tree.duel.all_dice());
        let bids = quantities.flat_map(|quantity| Face::ALL.map(|face| Bid { quantity, face }));
        let raises = bids.filter_map(move |bid| Some((Action::Bid(bid), self.after(bid)?.1)));

        let raised: f64 = raises.clone().map(|(_, weight)| weight).sum();
        let call = match self.node {
            // Inside the solver this call stands for giving up, which the rules don't offer.
            Tree::ROOT => 0.0,
            _ if raised > 0.0 => call.into(),
            _ => 1.0,
        };
        let moves = raises.chain([(Action::Liar, call)]).filter(|&(_, weight)| weight > 0.0);
        moves.map(move |(mv, weight)| (mv, weight / (raised + call)))
    }

    /// The history after `bid`, and this hand's weight for making it, if the tree goes on that way.
    fn after(self, bid: Bid) -> Option<(Self, f64)> {
        let Solution { tree, policy } = self.solution;
        let fork = tree.fork(self.node)?;
        let (next, _, branch) = self.follow(bid);
        let branch = branch?;
        let weight = f64::from(policy.weights[fork.first_slot + branch.row.start + next.class()]);
        // One weight stands for all the unnamed faces of which the hand has as many.
        let is_alike = |&&face: &&Face| self.hand.count(face) == self.hand.count(bid.face);
        let alike = self.faces[usize::from(self.named)..].iter().filter(is_alike).count();
        Some((next, if branch.is_fresh { weight / alike as f64 } else { weight }))
    }

    /// The history after `bid`, the bid as the solver names it, and its branch. Where the tree has
    /// none, only the names of the faces move on.
    pub(super) fn follow(mut self, bid: Bid) -> (Self, Bid, Option<Branch>) {
        let tree = &self.solution.tree;
        let place = self.faces.iter().take_while(|&&face| face != bid.face).count();
        let name = place.min(self.named.into());
        let renamed = Bid { face: Face::ALL[name], ..bid };
        let is_it = |branch: &Branch| tree.position(branch.child).last == Some(renamed);
        let branch = tree.fork(self.node).and_then(|fork| fork.branches().find(is_it));

        self.faces.swap(name, place);
        self.named = self.named.max(name as u8 + 1);
        self.node = branch.as_ref().map_or(self.node, |branch| branch.child);
        (self, renamed, branch)
    }

    pub(super) fn class(self) -> usize {
        let rename = |hand: Hand, (name, face)| hand.with(name, self.hand.count(face));
        let renamed = Face::ALL.into_iter().zip(self.faces).fold(Hand::EMPTY, rename);
        self.solution.tree.classes(self.named).class_of(renamed)
    }
}
