//! A turn, as a player who reads nothing into the bids sees it.

use dice_core::Face;

use super::chance::Unseen;
use super::hands::Support;
use super::lanes::exp;
use super::spread::Tail;
use crate::{Bid, Raising};

/// How often a bid is made for no reason but that it may be true.
const WHIM: f32 = 0.004;

/// Its methods take `own`, the number of the player's dice that count for a face.
pub(super) struct Outlook {
    pub(super) last: Option<Bid>,
    /// The lowest raise on each face.
    pub(super) lowest: [Option<Bid>; 6],
    pub(super) held: u32,
    /// By face, the count among the others' dice, and its mean.
    tails: [Tail; 6],
    means: [f32; 6],
    /// The most dice that any raise has to spare, with none of the player's own.
    most_spare: f32,
}

impl Outlook {
    /// For a player who holds `held` of the `dice` on the table.
    pub(super) fn new(
        last: Option<Bid>,
        raising: Raising,
        [held, dice]: [u32; 2],
        wild: Option<Face>,
    ) -> Self {
        let means = Face::ALL.map(|face| Unseen::new(dice - held, face, wild).mean() as f32);
        let (mut lowest, mut most_spare) = ([None; 6], f32::MIN);
        for bid in raising.after(last, dice).lowest() {
            lowest[bid.face.index()] = Some(bid);
            most_spare = most_spare.max(means[bid.face.index()] - bid.quantity as f32);
        }
        Self { last, lowest, held, tails: Tail::unseen(dice - held, wild), means, most_spare }
    }

    pub(super) fn has_raises(&self) -> bool {
        self.lowest.iter().any(Option::is_some)
    }

    pub(super) fn chance(&self, bid: Bid, own: usize) -> f32 {
        self.tails[bid.face.index()].reaches(bid.quantity, own)
    }

    /// The chance that `hand` makes `bid` on a whim. With it, no bid rules a hand out.
    pub(super) fn whim(&self, bid: Bid, hand: Support) -> f32 {
        WHIM * (self.chance(bid, hand[bid.face.index()].into()) + 0.01)
    }

    /// How much a taste likes a raise on `face`, beside the other faces; 0 if there is none.
    pub(super) fn liking(
        &self,
        [for_spare, for_own, for_same]: [f32; 3],
        face: Face,
        own: usize,
    ) -> f32 {
        let Some(lowest) = self.lowest[face.index()] else { return 0.0 };
        // Measured from a good hand and the easiest raise, the power stays within bounds.
        let own = own as f32 - self.held as f32 / 3.0;
        let spare = own + self.means[face.index()] - lowest.quantity as f32 - self.most_spare;
        let same = f32::from(self.last.is_some_and(|last| last.face == face));
        exp(for_spare * spare + for_own * own + for_same * same)
    }

    /// The raise on the face of `lowest` by a player who goes up to a height.
    pub(super) fn usual(&self, [of_own, of_others]: [f32; 2], lowest: Bid, own: usize) -> Bid {
        let height = of_own * own as f32 + of_others * self.means[lowest.face.index()];
        Bid { quantity: lowest.quantity.max(height as u32), ..lowest }
    }
}
