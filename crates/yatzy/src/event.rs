//! What happens in a game.

use dice_core::{Hand, Seat};
use serde::Serialize;

use crate::Category;

/// Something that happened. Outside this crate it is known only by its JSON.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    /// `seat` rolled all but the dice in `kept`, and now has `dice`.
    Rolled { seat: Seat, dice: Hand, kept: Hand, rolls_left: u32 },
    /// `seat` wrote `points` in a box, which brings their `total`.
    Scored {
        seat: Seat,
        #[serde(rename = "box")]
        category: Category,
        points: u32,
        total: u32,
    },
    /// The upper boxes of `seat` reached their goal.
    UpperBonus { seat: Seat, points: u32, total: u32 },
    /// `seat` made another Yatzy.
    ExtraBonus { seat: Seat, points: u32, total: u32 },
}
