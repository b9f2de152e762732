//! Dice whose order doesn't matter.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::Face;

/// Up to [`LIMIT`](Self::LIMIT) dice, in no order.
///
/// ```
/// # use dice_core::{Face, Hand};
/// let hand: Hand = Face::list("5 2 5")?.into_iter().collect();
/// assert_eq!((hand.len(), hand.count(Face::FIVE), hand.sum()), (3, 2, 12));
/// assert_eq!(hand.to_string(), "2 5 5");
/// # Ok::<(), dice_core::NotAFace>(())
/// ```
// Six counts in one word, so that a hand lives in a register while it is rolled.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hand(u64);

const BITS: usize = 10;
const MASK: u64 = (1 << BITS) - 1;

impl Hand {
    /// The most dice in a hand. A game's rules must keep within it: further dice are miscounted.
    pub const LIMIT: u32 = 1000;

    /// No dice.
    pub const EMPTY: Self = Self(0);

    /// Every different hand of `dice` dice, each with the chance of rolling it.
    pub fn all(dice: u32) -> Vec<(Self, f64)> {
        let mut hands = vec![(Self::EMPTY, 1.0)];
        for rolled in 1..=dice {
            // Adding faces in rising order builds each hand once.
            let grow = |(hand, chance): (Self, f64)| {
                let highest = hand.faces().last().unwrap_or(Face::ONE);
                Face::ALL.into_iter().skip(highest.index()).map(move |face| {
                    let orders = f64::from(rolled) / f64::from(hand.count(face) + 1);
                    (hand.with(face, 1), chance * orders / 6.0)
                })
            };
            hands = hands.into_iter().flat_map(grow).collect();
        }
        hands
    }

    /// This hand and `count` more dice that show `face`.
    #[inline]
    pub const fn with(self, face: Face, count: u32) -> Self {
        Self(self.0.wrapping_add((count as u64) << (BITS * face.index())))
    }

    /// The dice of both hands.
    #[inline]
    pub const fn and(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }

    /// What is left when `other` is taken out, if it is all there.
    #[inline]
    pub fn without(self, other: Self) -> Option<Self> {
        let is_there = Face::ALL.into_iter().all(|face| other.count(face) <= self.count(face));
        is_there.then(|| Self(self.0 - other.0))
    }

    /// How many dice show `face`.
    #[inline]
    pub const fn count(self, face: Face) -> u32 {
        (self.0 >> (BITS * face.index()) & MASK) as u32
    }

    /// How many dice show each face, ones first.
    #[inline]
    pub fn counts(self) -> [u32; 6] {
        Face::ALL.map(|face| self.count(face))
    }

    /// How many dice there are.
    #[inline]
    pub fn len(self) -> u32 {
        self.counts().iter().sum()
    }

    /// Whether there are no dice.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// All the pips.
    #[inline]
    pub fn sum(self) -> u32 {
        Face::ALL.into_iter().map(|face| face.pips() * self.count(face)).sum()
    }

    /// The dice, lowest first.
    pub fn faces(self) -> impl Iterator<Item = Face> {
        Face::ALL.into_iter().flat_map(move |f| std::iter::repeat_n(f, self.count(f) as usize))
    }
}

impl FromIterator<Face> for Hand {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Face>>(faces: I) -> Self {
        faces.into_iter().fold(Self::EMPTY, |hand, face| hand.with(face, 1))
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.faces().map(|face| face.to_string()).collect::<Vec<_>>().join(" "))
    }
}

impl fmt::Debug for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Hand({self})")
    }
}

impl Serialize for Hand {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.faces())
    }
}
