//! Which bid may follow which.

use dice_bidding::Bid;
use dice_core::{Face, Refusal, words};

use crate::{PalificoFace, Rules};

/// The way in which one player may raise in one round.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Raising {
    /// Ones are wild, and worth double.
    WildOnes,
    /// A palifico round, in which the player can't change the face.
    SameFace,
    /// A palifico round, in which the player may.
    AnyFace,
}

impl Raising {
    /// For a player who holds `held` dice.
    #[inline]
    pub(crate) fn new(rules: &Rules, palifico: bool, held: u32) -> Self {
        match (palifico, rules.palifico_face, held) {
            (false, ..) => Self::WildOnes,
            (true, PalificoFace::OneDie, 1) => Self::AnyFace,
            (true, ..) => Self::SameFace,
        }
    }

    /// The least quantity of `face` that may be bid after `last`, or `None` if that face can't be.
    #[inline]
    pub(crate) fn least(self, last: Option<Bid>, face: Face) -> Option<u32> {
        let Some(last) = last else {
            return (self != Self::WildOnes || face != Face::ONE).then_some(1);
        };
        let plain = last.quantity + u32::from(face <= last.face);
        if self != Self::WildOnes {
            return (self == Self::AnyFace || face == last.face).then_some(plain);
        }
        Some(match (last.face == Face::ONE, face == Face::ONE) {
            (true, false) => 2 * last.quantity + 1,
            (false, true) => last.quantity.div_ceil(2),
            _ => plain,
        })
    }

    /// Checks that `bid` may follow `last`.
    #[inline]
    pub(crate) fn check(self, last: Option<Bid>, bid: Bid, rules: &Rules) -> Result<(), Refusal> {
        match self.least(last, bid.face) {
            Some(least) if bid.quantity >= least => Ok(()),
            least => Err(refusal(last, bid.face, least, rules)),
        }
    }
}

#[cold]
fn refusal(last: Option<Bid>, face: Face, least: Option<u32>, rules: &Rules) -> Refusal {
    Refusal::new(match (last, least) {
        (None, _) => "Ones are wild, so a round can't open on them.".to_owned(),
        (Some(last), None) => {
            let rule = match rules.palifico_face {
                PalificoFace::Fixed => "the face can't change",
                PalificoFace::OneDie => "only a player with one die may change the face",
            };
            format!("In a palifico round {rule}: stay on {}.", last.face.plural())
        }
        (Some(last), Some(least)) => {
            let (faces, least) = (face.plural(), words::number(least));
            format!("After {last}, a bid on {faces} needs at least {least}.")
        }
    })
}
