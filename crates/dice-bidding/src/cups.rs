//! The dice under the cups: how many there may be, rolling them and counting them.

use dice_core::{Audience, Face, Hand, Host, Seat, SetupError};

use crate::{Bid, Event};

/// The most dice that one player may hold.
pub const MOST_DICE_EACH: u32 = 100;

/// The most dice on a table.
pub(crate) const MOST_DICE: u32 = 10_000_000;

/// How many dice `seats` players put on the table.
///
/// # Errors
/// If they are more than a saved game can hold.
pub fn dice_on_table(seats: usize, dice_each: u32) -> Result<u32, SetupError> {
    let dice = u32::try_from(seats).ok().and_then(|seats| seats.checked_mul(dice_each));
    dice.filter(|&dice| dice <= MOST_DICE).ok_or(SetupError::TooManyDice(MOST_DICE))
}

/// Rolls `dice` dice for `seat`, and tells nobody else.
#[inline]
pub fn deal<E: From<Event>>(seat: Seat, dice: u32, host: &mut impl Host<E>) -> Hand {
    let dice = host.roll_hand(dice);
    host.tell(Audience::Only(seat), || Event::Dealt { seat, dice }.into());
    dice
}

/// Shows the hands of all who have dice, and gives the number that count for `bid`.
#[inline]
pub fn reveal<E: From<Event>>(
    hands: &[Hand],
    bid: Bid,
    wild: Option<Face>,
    host: &mut impl Host<E>,
) -> u32 {
    let (mut named, mut wilds) = (0, 0);
    for (seat, &dice) in Seat::all(hands.len()).zip(hands) {
        named += dice.count(bid.face);
        wilds += dice.count(wild.unwrap_or(bid.face));
        if !dice.is_empty() {
            host.announce(|| Event::Shown { seat, dice, bid, wild }.into());
        }
    }
    // Decided once and not for each hand, this compiles to no branch, which nobody could predict.
    let count = named + wilds * u32::from(wild.unwrap_or(bid.face) != bid.face);
    host.announce(|| Event::Counted { bid, wild, count }.into());
    count
}
