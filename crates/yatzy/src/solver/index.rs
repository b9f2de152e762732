//! Numbers the positions that a game can reach, so that a flat table can hold their worth.
//!
//! Of the 4,096 pairs of open upper boxes and upper total, most can't occur or can't matter: a
//! bonus that is earned and one that is out of reach leave the same game to play.

use std::collections::BTreeSet;

use crate::category::Boxes;
use crate::position::Position;
use crate::rules::DICE;
use crate::{Category, Rules};

pub(crate) struct Index {
    /// The upper halves that differ, as the open boxes and what they lack of the bonus, by the
    /// number of those boxes.
    uppers: [Vec<(Boxes, u8)>; 7],
    /// For each set of open upper boxes and each lack, the place of its upper half.
    places: Box<[[u16; 256]; 64]>,
    upper_count: usize,
    /// The lower boxes of the card, and the place of the first.
    lower: Boxes,
    first_lower: u32,
    has_extra: bool,
}

impl Index {
    pub(crate) fn new(rules: &Rules) -> Self {
        let (mut uppers, mut places) = ([const { Vec::new() }; 7], Box::new([[0; 256]; 64]));
        let mut upper_count = 0;
        for open in (0..64).map(Boxes) {
            let (row, uppers) =
                (&mut places[usize::from(open.0)], &mut uppers[open.len() as usize]);
            row.fill(upper_count);
            for to_bonus in [0].into_iter().chain(lacks(rules, open)) {
                row[usize::from(to_bonus)] = upper_count;
                uppers.push((open, to_bonus));
                upper_count += 1;
            }
        }
        let lower = rules.boxes().lower();
        let (first_lower, has_extra) = (lower.0.trailing_zeros(), rules.extra_bonus > 0);
        Self { uppers, places, upper_count: upper_count.into(), lower, first_lower, has_extra }
    }

    /// How many places there are.
    pub(crate) fn len(&self) -> usize {
        let lowers = 1 << self.lower.len();
        self.upper_count * (lowers + if self.has_extra { lowers / 2 } else { 0 })
    }

    #[inline(always)]
    pub(crate) fn place(&self, Position { open, to_bonus, earns_extra }: Position) -> usize {
        // The Yatzy box has the highest bit, and is filled wherever the extra bonus is earned.
        let lower = (usize::from(earns_extra) << Category::ALL.len() | usize::from(open.0))
            >> self.first_lower;
        let upper = self.places[usize::from(open.upper().0)][usize::from(to_bonus)];
        lower * self.upper_count + usize::from(upper)
    }

    /// One position for each place with so many open boxes, in the order of their places.
    pub(crate) fn positions(&self, open: u32) -> Vec<Position> {
        let mut positions = Vec::new();
        for earns_extra in [false, true] {
            let lowers = (0..=self.lower.0).step_by(1 << self.first_lower).map(Boxes);
            let can_be =
                |lower: &Boxes| !earns_extra || self.has_extra && !lower.has(Category::Yatzy);
            for lower in lowers.filter(can_be) {
                let uppers =
                    open.checked_sub(lower.len()).and_then(|n| self.uppers.get(n as usize));
                positions.extend(uppers.into_iter().flatten().map(|&(upper, to_bonus)| Position {
                    open: Boxes(upper.0 | lower.0),
                    to_bonus,
                    earns_extra,
                }));
            }
        }
        positions
    }
}

/// What the other upper boxes can leave these to make for the bonus, as far as they can make it.
fn lacks(rules: &Rules, open: Boxes) -> impl Iterator<Item = u8> {
    let filled = rules.boxes().upper().iter().filter(|&category| !open.has(category));
    let mut lacks = BTreeSet::from([rules.upper_goal]);
    for pips in filled.filter_map(Category::face).map(|face| face.pips()) {
        let less = |lack: u32| (0..=DICE).map(move |count| lack.saturating_sub(count * pips));
        lacks = lacks.into_iter().flat_map(less).collect();
    }
    let lacks = lacks.into_iter().map(|lack| lack as u8);
    lacks.filter(move |&to_bonus| Position { open, to_bonus, earns_extra: false }.seeks_bonus())
}
