//! Why a bid is refused.

use dice_bidding::Bid;
use dice_core::{Face, Refusal, words};

use crate::Rules;

/// The reason for refusing a bid on `face`, whose `least` quantity is `None` if it can't be bid.
#[cold]
pub(crate) fn refusal(last: Option<Bid>, face: Face, least: Option<u32>, rules: &Rules) -> Refusal {
    Refusal::new(match (last, least) {
        (None, _) => "Ones are wild, so a round can't open on them.".to_owned(),
        (Some(last), None) => {
            let rule = rules.palifico_face.in_words();
            format!("In a palifico round {rule}: stay on {}.", last.face.plural())
        }
        (Some(last), Some(least)) => {
            let (faces, least) = (face.plural(), words::number(least));
            format!("After {last}, a bid on {faces} needs at least {least}.")
        }
    })
}
