//! The ways in which a turn can end: about 120 pairs of a box and its points.

use std::collections::BTreeMap;
use std::ops::Range;

use dice_core::{Face, Hand};

use super::Worth;
use super::lattice::{LATTICE, Node, Nodes, ROLLS};
use crate::position::{Fill, Position};
use crate::rules::DICE;
use crate::{Category, Rules};

/// A number for each ending, by its place among the [`Endings`].
pub(crate) type Ends<W> = [W; 136];

/// The places of five ones to five sixes, where they come under rules of their own.
pub(crate) const YATZIES: Range<usize> = 0..6;

pub(crate) struct Endings {
    pub(crate) rules: Rules,
    all: Vec<Ending>,
    by_box: [Range<usize>; Category::ALL.len()],
    /// The places of the endings that write 0, and of those that write more.
    zeros: Vec<usize>,
    scores: Vec<usize>,
}

struct Ending {
    points: u32,
    /// The rolls that score just so.
    rolls: Vec<Node>,
}

impl Endings {
    pub(crate) fn new(rules: &Rules) -> Self {
        let yatzy = |face| Ending { points: 0, rolls: vec![LATTICE.node(five_of(face))] };
        let (mut all, mut by_box) = (Vec::from(Face::ALL.map(yatzy)), [const { 0..0 }; _]);
        for category in rules.boxes().iter() {
            let mut by_points = BTreeMap::<_, Vec<_>>::new();
            for roll in ROLLS {
                by_points.entry(rules.points(category, LATTICE.hand(roll))).or_default().push(roll);
            }
            by_box[category as usize] = all.len()..all.len() + by_points.len();
            all.extend(by_points.into_iter().map(|(points, rolls)| Ending { points, rolls }));
        }
        let (zeros, scores) = (YATZIES.end..all.len()).partition(|&at| all[at].points == 0);
        Self { rules: *rules, all, by_box, zeros, scores }
    }

    /// The place and the points of each ending in a box.
    #[inline(always)]
    pub(crate) fn in_box(&self, category: Category) -> impl Iterator<Item = (usize, u32)> {
        let places = self.by_box[category as usize].clone();
        places.clone().zip(self.all[places].iter().map(|ending| ending.points))
    }

    /// A bound on the points to come from a position.
    pub(crate) fn most_to_come(&self, position: Position) -> u32 {
        let most = |category: Category| self.all[self.by_box[category as usize].end - 1].points;
        let bonus = if position.seeks_bonus() { self.rules.upper_bonus } else { 0 };
        bonus + position.open.iter().map(|it| most(it) + self.rules.extra_bonus).sum::<u32>()
    }

    /// Visits each ending that a position has, with its place.
    #[inline(always)]
    pub(crate) fn each(
        &self,
        position: Position,
        worth: &mut impl FnMut(&Fill) -> f64,
        mut visit: impl FnMut(usize, Fill),
    ) {
        for category in position.open.iter() {
            for (at, points) in self.in_box(category) {
                visit(at, position.write(&self.rules, category, points));
            }
        }
        self.each_yatzy(position, worth, |at, fill, _| visit(at, fill));
    }

    /// Visits the best way to end on each five alike, if they come under rules of their own.
    #[inline(always)]
    pub(crate) fn each_yatzy(
        &self,
        position: Position,
        worth: &mut impl FnMut(&Fill) -> f64,
        mut visit: impl FnMut(usize, Fill, f64),
    ) {
        if !position.has_yatzy_rules(&self.rules) {
            return;
        }
        for (at, face) in YATZIES.zip(Face::ALL) {
            let fills = position.fills(&self.rules, five_of(face)).map(|fill| (fill, worth(&fill)));
            if let Some((fill, worth)) = fills.reduce(|a, b| if b.1 > a.1 { b } else { a }) {
                visit(at, fill, worth);
            }
        }
    }

    /// From the worth of each ending, that of ending on each roll.
    #[inline(always)]
    pub(crate) fn score<W: Worth>(&self, ends: &Ends<W>, worth: &mut Nodes<W>) {
        let floor = self.floor(ends);
        worth.fill(ROLLS, floor);
        for &at in &self.scores {
            let ending = ends[at];
            if ending.ever_exceeds(floor) {
                for &roll in &self.all[at].rolls {
                    worth[roll] = worth[roll].or_better(ending);
                }
            }
        }
        for at in YATZIES {
            let roll = self.all[at].rolls[0];
            worth[roll] = worth[roll].where_at_least(W::BARRED, ends[at], ends[at]);
        }
    }

    /// Moves the chance of each roll to its best ending, given what [`score`](Self::score) made.
    #[inline(always)]
    pub(crate) fn claim<W: Worth>(
        &self,
        ends: &Ends<W>,
        worth: &Nodes<W>,
        chance: &mut Nodes<W>,
    ) -> Ends<W> {
        let (floor, mut claimed) = (self.floor(ends), [W::ZERO; _]);
        let scores = self.scores.iter().copied().filter(|&at| ends[at].ever_exceeds(floor));
        for at in YATZIES.chain(scores) {
            let (ending, mut sum) = (ends[at], W::ZERO);
            for &roll in &self.all[at].rolls {
                let moved = chance[roll].where_at_least(ending, worth[roll], W::ZERO);
                (sum, chance[roll]) = (sum.plus(moved), chance[roll].minus(moved));
            }
            claimed[at] = sum;
        }
        let mut left = W::ZERO;
        for roll in ROLLS {
            left = left.plus(chance[roll]);
        }
        for &at in &self.zeros {
            claimed[at] = left.where_at_least(ends[at], floor, W::ZERO);
            left = left.minus(claimed[at]);
        }
        claimed
    }

    /// What the best 0 is worth. Points never hurt, so no roll is worth less, even one that fits.
    #[inline(always)]
    fn floor<W: Worth>(&self, ends: &Ends<W>) -> W {
        let mut floor = W::BARRED;
        for &at in &self.zeros {
            floor = floor.or_better(ends[at]);
        }
        floor
    }
}

fn five_of(face: Face) -> Hand {
    Hand::EMPTY.with(face, DICE)
}
