//! What happens in a game.

use dice_core::{Hand, Seat};
use serde::Serialize;

/// Something that happened. Outside this crate it is known only by its JSON.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    /// `seat` rolled `dice`, of which those in `scoring` would score most.
    Rolled { seat: Seat, dice: Hand, scoring: Hand },
    /// Nothing scored.
    Farkle(Loss),
    /// `seat` kept `dice` for `points`, which makes so much `at_stake`.
    Kept { seat: Seat, dice: Hand, points: u32, at_stake: u64 },
    /// `seat` banked `points`, which brings their `total`.
    Banked { seat: Seat, points: u64, total: u64 },
    /// `seat` reached the goal, and every other player has one more turn.
    FinalRound { seat: Seat },
    /// A turn of the final round begins.
    LastTurn(Target),
}

/// What the player in `seat` needs of their last turn, to beat the `leader`'s `total`.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Target {
    pub(crate) seat: Seat,
    pub(crate) needs: u64,
    pub(crate) leader: Seat,
    pub(crate) total: u64,
}

/// What a farkle cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Loss {
    pub(crate) seat: Seat,
    /// The points of the turn.
    pub(crate) lost: u64,
    /// What a third farkle in a row took off the total.
    pub(crate) penalty: u64,
}
