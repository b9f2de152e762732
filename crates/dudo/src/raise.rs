//! Which bid may follow which.

use dice_bidding::Bid;
use dice_core::{Face, Refusal, words};

/// The least quantity of `face` that may be bid after `last`, or `None` if that face can't be.
#[inline]
pub(crate) fn least(last: Option<Bid>, face: Face, palifico: bool) -> Option<u32> {
    let Some(last) = last else { return (palifico || face != Face::ONE).then_some(1) };
    if palifico {
        return (face == last.face).then_some(last.quantity + 1);
    }
    Some(match (last.face, face) {
        (Face::ONE, Face::ONE) => last.quantity + 1,
        (Face::ONE, _) => 2 * last.quantity + 1,
        (_, Face::ONE) => last.quantity.div_ceil(2),
        _ => last.quantity + u32::from(face <= last.face),
    })
}

/// Checks that `bid` may follow `last`.
#[inline]
pub(crate) fn check(last: Option<Bid>, bid: Bid, palifico: bool) -> Result<(), Refusal> {
    match least(last, bid.face, palifico) {
        Some(least) if bid.quantity >= least => Ok(()),
        least => Err(refusal(last, bid.face, least)),
    }
}

#[cold]
fn refusal(last: Option<Bid>, face: Face, least: Option<u32>) -> Refusal {
    Refusal::new(match (last, least) {
        (None, _) => "Ones are wild, so a round can't open on them.".to_owned(),
        (Some(last), None) => {
            format!("In a palifico round the face can't change: stay on {}.", last.face.plural())
        }
        (Some(last), Some(least)) => {
            let (faces, least) = (face.plural(), words::number(least));
            format!("After {last}, a bid on {faces} needs at least {least}.")
        }
    })
}
