//! The 462 hands of up to five dice, each linked to those with one die more and one fewer.
//!
//! Rolling several dice is rolling one after another, so a keep is worth the mean of the six hands
//! above it. Keeping is putting back one die after another, so a roll is worth the best of itself
//! and the hands below it. Each takes one sweep of 1,260 links.

use std::ops::{Index, IndexMut, Range};
use std::sync::LazyLock;

use dice_core::{Face, Hand};

use super::Worth;
use crate::rules::DICE;

/// A hand, by its place in the lattice. Smaller hands come first.
pub(crate) type Node = u16;

/// The hands of up to four dice, and those of five.
const KEEPS: Range<Node> = 0..210;
pub(crate) const ROLLS: Range<Node> = 210..462;

/// A number for each hand. There is room for 512, so that a mask can stand in for a bounds check.
#[derive(Clone)]
pub(crate) struct Nodes<W>([W; 512]);

impl<W: Worth> Nodes<W> {
    pub(crate) const ZERO: Self = Self([W::ZERO; 512]);

    #[inline(always)]
    pub(crate) fn fill(&mut self, nodes: Range<Node>, worth: W) {
        self.0[nodes.start.into()..nodes.end.into()].fill(worth);
    }
}

impl<W> Index<Node> for Nodes<W> {
    type Output = W;

    #[inline(always)]
    fn index(&self, node: Node) -> &W {
        &self.0[usize::from(node) % 512]
    }
}

impl<W> IndexMut<Node> for Nodes<W> {
    #[inline(always)]
    fn index_mut(&mut self, node: Node) -> &mut W {
        &mut self.0[usize::from(node) % 512]
    }
}

pub(crate) struct Lattice {
    hands: Vec<Hand>,
    /// For each keep, the hands with one more die of each face.
    above: Vec<[Node; 6]>,
    /// For each hand, those with one die fewer.
    below: Vec<Below>,
    /// For each hand, all that can be kept of it.
    within: Vec<Vec<Node>>,
}

/// Up to five hands. They are held in place, which lets the compiler unroll a loop over them.
#[derive(Default)]
struct Below {
    nodes: [Node; DICE as usize],
    len: u8,
}

impl Below {
    fn and(mut self, node: Node) -> Self {
        self.nodes[usize::from(self.len)] = node;
        Self { len: self.len + 1, ..self }
    }

    #[inline(always)]
    fn iter(&self) -> impl Iterator<Item = Node> {
        self.nodes.iter().copied().take(self.len.into())
    }
}

pub(crate) static LATTICE: LazyLock<Lattice> = LazyLock::new(|| {
    let mut hands = Vec::from_iter((0..=DICE).flat_map(Hand::all).map(|(hand, _)| hand));
    // Hands with as many links stand together, so that the processor can predict a sweep's loops.
    hands.sort_by_cached_key(|hand| (hand.len(), hand.counts().iter().filter(|&&n| n > 0).count()));
    let node = |hand| hands.iter().position(|&it| it == hand).map(|at| at as Node);
    let above = |keep: &Hand| Face::ALL.map(|face| node(keep.with(face, 1)).unwrap_or_default());
    let below = |hand: &Hand| {
        let fewer = |&face: &Face| node(hand.without(Hand::EMPTY.with(face, 1))?);
        Face::ALL.iter().filter_map(fewer).fold(Below::default(), Below::and)
    };
    let within = |hand: &Hand| {
        KEEPS.filter(|&keep| hand.without(hands[usize::from(keep)]).is_some()).collect()
    };
    let above = hands[..KEEPS.len()].iter().map(above).collect();
    let (below, within) = (hands.iter().map(below).collect(), hands.iter().map(within).collect());
    Lattice { hands, above, below, within }
});

impl Lattice {
    pub(crate) fn hand(&self, node: Node) -> Hand {
        self.hands[usize::from(node)]
    }

    pub(crate) fn node(&self, hand: Hand) -> Node {
        let add = |node: Node, face: Face| {
            (0..hand.count(face)).fold(node, |node, _| self.above[usize::from(node)][face.index()])
        };
        Face::ALL.into_iter().fold(0, add)
    }

    /// Every set of these dice that may be kept for another roll, the empty one first.
    pub(crate) fn keeps(&self, dice: Hand) -> impl Iterator<Item = (Node, Hand)> {
        self.within[usize::from(self.node(dice))].iter().map(|&keep| (keep, self.hand(keep)))
    }

    /// From the worth of each roll, that of each keep before it.
    #[inline(always)]
    pub(crate) fn average(&self, worth: &mut Nodes<impl Worth>) {
        for (keep, &[a, b, c, d, e, f]) in KEEPS.zip(&self.above).rev() {
            let halves =
                (worth[a].plus(worth[b]).plus(worth[c]), worth[d].plus(worth[e]).plus(worth[f]));
            worth[keep] = halves.0.plus(halves.1).sixth();
        }
    }

    /// From the worth of keeping each hand, that of the best keep within it.
    #[inline(always)]
    pub(crate) fn maximize(&self, worth: &mut Nodes<impl Worth>) {
        for (hand, below) in (0..).zip(&self.below) {
            let mut best = worth[hand];
            for fewer in below.iter() {
                best = best.or_better(worth[fewer]);
            }
            worth[hand] = best;
        }
    }

    /// Moves the chance of each keep to the rolls that it leads to.
    #[inline(always)]
    pub(crate) fn roll<W: Worth>(&self, chance: &mut Nodes<W>) {
        for (hand, below) in (0..).zip(&self.below) {
            let mut sum = chance[hand];
            for fewer in below.iter() {
                sum = sum.plus(chance[fewer]);
            }
            chance[hand] = if KEEPS.contains(&hand) { sum.sixth() } else { sum };
        }
        chance.fill(KEEPS, W::ZERO);
    }

    /// Moves the chance of each roll to its best keep, given what [`maximize`](Self::maximize) made.
    #[inline(always)]
    pub(crate) fn keep<W: Worth>(&self, best: &Nodes<W>, chance: &mut Nodes<W>) {
        for (hand, below) in (0..ROLLS.end).zip(&self.below).rev() {
            let (mut left, worth) = (chance[hand], best[hand]);
            for fewer in below.iter() {
                let moved = left.where_at_least(best[fewer], worth, W::ZERO);
                (chance[fewer], left) = (chance[fewer].plus(moved), left.minus(moved));
            }
            chance[hand] = left;
        }
    }
}
