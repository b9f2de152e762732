//! Which bid may follow which.

use dice_core::Face;

use crate::{Bid, Raises};

/// What makes a bid higher than the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Raising {
    /// A greater quantity, with any face.
    Quantity,
    /// That, or as many of a higher face.
    QuantityOrFace,
    /// More of the same face, or any quantity of a higher one.
    FaceFirst,
    /// More of the same face, and nothing else.
    SameFace,
    /// As [`QuantityOrFace`](Self::QuantityOrFace), but ones are worth double, and can't open.
    HalvedOnes,
}

impl Raising {
    /// The least quantity of `face` that may be bid after `last`, or `None` if that face can't be.
    ///
    /// ```
    /// # use dice_bidding::Raising;
    /// # use dice_core::Face;
    /// let last = "five fours".parse().ok();
    /// assert_eq!(Raising::HalvedOnes.least(last, Face::ONE), Some(3));
    /// assert_eq!(Raising::FaceFirst.least(last, Face::ONE), None);
    /// ```
    #[inline]
    pub fn least(self, last: Option<Bid>, face: Face) -> Option<u32> {
        let Some(last) = last else {
            return (self != Self::HalvedOnes || face != Face::ONE).then_some(1);
        };
        let more = last.quantity + 1;
        let by_face = last.quantity + u32::from(face <= last.face);
        match self {
            Self::Quantity => Some(more),
            Self::QuantityOrFace => Some(by_face),
            Self::FaceFirst if face > last.face => Some(1),
            Self::FaceFirst | Self::SameFace => (face == last.face).then_some(more),
            Self::HalvedOnes => Some(match (last.face == Face::ONE, face == Face::ONE) {
                (true, false) => 2 * last.quantity + 1,
                (false, true) => last.quantity.div_ceil(2),
                _ => by_face,
            }),
        }
    }

    /// The bids that may follow `last` at a table of `dice`.
    #[inline]
    pub fn after(self, last: Option<Bid>, dice: u32) -> Raises {
        Raises::new(dice, |face| self.least(last, face))
    }
}
