//! The bids that may come next.

use dice_core::{Choice, Face, FaceRange};

use crate::Bid;

/// The bids that may come next: for each face, every quantity from its least up to the whole table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Raises {
    least: [u32; 6],
    dice: u32,
}

impl Raises {
    /// The raises at a table of `dice`. `least` gives a face's lowest quantity, or `None` if the
    /// face can't be bid.
    #[inline]
    pub fn new(dice: u32, least: impl Fn(Face) -> Option<u32>) -> Self {
        Self { least: Face::ALL.map(|face| least(face).unwrap_or(u32::MAX)), dice }
    }

    /// Whether `bid` is one of them.
    #[inline]
    pub fn allows(self, bid: Bid) -> bool {
        (self.least[bid.face.index()]..=self.dice).contains(&bid.quantity)
    }

    /// The lowest bid on each face that has one.
    pub fn lowest(self) -> impl Iterator<Item = Bid> + Clone {
        let lowest = move |face: Face| Bid { quantity: self.least[face.index()], face };
        Face::ALL.into_iter().map(lowest).filter(move |bid| bid.quantity <= self.dice)
    }

    /// How many there are.
    pub fn count(self) -> u32 {
        Face::ALL.into_iter().map(|face| self.count_on(face)).sum()
    }

    fn count_on(self, face: Face) -> u32 {
        self.dice.saturating_add(1).saturating_sub(self.least[face.index()])
    }

    /// The one at `index`, counting face by face; `None` from [`count`](Self::count) on.
    pub fn nth(self, mut index: u32) -> Option<Bid> {
        for face in Face::ALL {
            match index.checked_sub(self.count_on(face)) {
                Some(rest) => index = rest,
                None => return Some(Bid { quantity: self.least[face.index()] + index, face }),
            }
        }
        None
    }

    /// The choice that offers them all, if there are any.
    pub fn choice(self) -> Option<Choice> {
        let range = |bid: Bid| FaceRange { face: bid.face, min: bid.quantity, max: self.dice };
        Some(Choice::family(Bid::VERB, "Bid", self.lowest().map(range))).filter(Choice::is_family)
    }
}
