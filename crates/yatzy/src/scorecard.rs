//! One player's card.

use crate::position::{Fill, Position};
use crate::{Category, Rules};

/// One player's card.
#[derive(Clone, Copy, Debug)]
pub struct Scorecard {
    boxes: [Option<u16>; Category::ALL.len()],
    /// The upper bonus, once it is earned.
    pub(crate) bonus: u32,
    /// All the extra bonuses.
    pub(crate) extra: u32,
    total: u32,
    pub(crate) position: Position,
}

impl Scorecard {
    pub(crate) fn new(rules: &Rules) -> Self {
        let (boxes, bonus, extra, total) = Default::default();
        Self { boxes, bonus, extra, total, position: Position::start(rules) }
    }

    /// What a box holds, or `None` while it is open.
    pub fn points(&self, category: Category) -> Option<u32> {
        self.boxes[category as usize].map(u32::from)
    }

    /// The boxes that are still to be filled, in the order of the card.
    pub fn open(&self) -> impl Iterator<Item = Category> + use<> {
        self.position.open.iter()
    }

    /// What the upper boxes hold.
    pub(crate) fn upper_total(&self) -> u32 {
        Category::ALL[..6].iter().filter_map(|&category| self.points(category)).sum()
    }

    /// All the points so far, with the bonuses.
    pub fn total(&self) -> u32 {
        self.total
    }

    pub(crate) fn enter(&mut self, fill: Fill) {
        self.boxes[fill.category as usize] = Some(fill.points as u16);
        self.bonus += fill.bonus;
        self.extra += fill.extra;
        self.total += fill.gain();
        self.position = fill.next;
    }
}
