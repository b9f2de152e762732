//! The game that is solved.

use dice_core::Face;

use crate::{Bid, Raising};

/// The exploitability that the smallest games can be solved to.
const FINEST: f64 = 0.000_01;

/// A single round for two players, won by whoever is right when a bid is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Duel {
    /// How many dice each player holds, the opener's first.
    pub dice: [u32; 2],
    /// What makes a bid higher than the last.
    pub raising: Raising,
    /// The face that counts for every bid.
    pub wild: Option<Face>,
}

impl Duel {
    /// The least exploitability that can be had in seconds, or `None` if the game is too large to
    /// solve at all. The tree's size shows only as it grows, so these limits come from trials.
    pub fn finest_exploitability(&self) -> Option<f64> {
        match (self.ranks_faces(), self.wild, self.dice[0].max(self.dice[1])) {
            (true, _, 2) if self.all_dice() == 3 => Some(0.000_1),
            (false, None, 1..=5) | (false, _, 2) | (_, _, 1) => Some(FINEST),
            (false, None, 6) | (false, _, 3..=4) | (_, None, 2) => Some(0.000_1),
            (false, None, 7) | (false, _, 5) => Some(0.001),
            _ => None,
        }
    }

    /// Whether an expert for it is solved in a second or two.
    pub(super) fn is_quick(&self) -> bool {
        self.finest_exploitability().is_some_and(|finest| finest < 0.001)
    }

    pub(super) fn all_dice(&self) -> u32 {
        self.dice[0] + self.dice[1]
    }

    /// Whether a bid's face has a bearing on which bids may follow.
    pub(super) fn ranks_faces(&self) -> bool {
        self.raising != Raising::Quantity
    }

    /// The least quantity of `face` that may be bid after `last`, which may be more than there are.
    pub(super) fn least_after(&self, last: Option<Bid>, face: Face) -> u32 {
        self.raising.least(last, face).unwrap_or(u32::MAX)
    }
}
