//! What happens in a round of bidding, and the words for it.

use dice_core::{Face, Hand, Line, Seat, say, words};
use serde::Serialize;

use crate::{Bid, show};

/// Something that happened in a round of bidding.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line says what its fields are")]
pub enum Event {
    /// `seat` rolled `dice` in secret.
    Dealt { seat: Seat, dice: Hand },
    /// `seat` made `bid`.
    Bid { seat: Seat, bid: Bid },
    /// `seat` called the `bid` of `bidder` a lie.
    Liar { seat: Seat, bidder: Seat, bid: Bid },
    /// `seat` lifted their cup: `dice` are to be counted for `bid`, with `wild` wild.
    Shown { seat: Seat, dice: Hand, bid: Bid, wild: Option<Face> },
    /// In all, `count` dice count for `bid`, with `wild` wild.
    Counted { bid: Bid, wild: Option<Face>, count: u32 },
}

impl Event {
    /// The event in words.
    pub fn narrate(&self) -> Line {
        match *self {
            Self::Dealt { seat, dice } => say![seat, " rolls ", show(dice, None, None)],
            Self::Bid { seat, bid } => say![seat, format!(" bids {bid}.")],
            Self::Liar { seat, bidder, bid } => {
                say![seat, " calls liar on ", bidder, format!("'s {bid}!")].strong()
            }
            Self::Shown { seat, dice, bid, wild } => {
                say![seat, " shows ", show(dice, Some(bid), wild)]
            }
            Self::Counted { bid, wild, count } => {
                let found = match count {
                    0 => format!("There are no {}", bid.face.plural()),
                    1 => format!("There is {}", words::of_face(1, bid.face)),
                    _ => format!("There are {}", words::of_face(count, bid.face)),
                };
                let verdict = if count >= bid.quantity { "holds" } else { "was a lie" };
                let wild = wild.filter(|&wild| wild != bid.face);
                let wild =
                    wild.map_or(String::new(), |wild| format!(", with {} wild", wild.plural()));
                say![format!("{found}{wild}: the bid {verdict}.")]
            }
        }
    }
}
