//! A move and its reason, in words and numbers.

use std::fmt;

use dice_core::words::percent;

use super::casual::likeliest_raise;
use super::chance::chance;
use super::round::{Round, Stakes, last_bid};
use crate::{Action, Bid};

/// A hint: `chosen` (`None` to wait), and how likely the bids concerned are. `read` gives a bid's
/// chance allowing for the bids so far, if the player has a view on that.
pub fn explain(
    round: impl Round,
    chosen: Option<Action>,
    read: impl Fn(Bid) -> Option<f64>,
) -> String {
    let weigh = |bid| Weighed { plain: chance(round, bid), read: read(bid) };
    let plainly = |bid| format!("is true {} of the time", percent(chance(round, bid)));
    match (chosen, last_bid(round)) {
        (Some(Action::Bid(bid)), last) => {
            let odds = weigh(bid);
            let bluff = if odds.best_guess() < 1.0 / 3.0 { " as a bluff" } else { "" };
            let to_beat = last.map(|last| format!(" The bid to beat {}.", plainly(last)));
            format!("Bid {bid}{bluff}: it is true {odds}.{}", to_beat.unwrap_or_default())
        }
        (Some(Action::Liar), Some(last)) => {
            let odds = weigh(last);
            let is_a_race = round.seats() > 2 && matches!(round.stakes(), Stakes::Game { .. });
            let why = match likeliest_raise(round) {
                None => "There is no raise left.".to_owned(),
                _ if is_a_race && odds.best_guess() >= 0.5 => {
                    "Only the two in a showdown can win, so the risk is worth taking.".to_owned()
                }
                Some(bid) => format!("The likeliest raise, {bid}, {}.", plainly(bid)),
            };
            format!("Call liar: {last} is true {odds}. {why}")
        }
        (Some(Action::Exact), Some(last)) => {
            let (holds, more) = (weigh(last), weigh(Bid { quantity: last.quantity + 1, ..last }));
            let read = holds.read.zip(more.read).map(|(holds, more)| holds - more);
            let odds = Weighed { plain: holds.plain - more.plain, read };
            format!("Call exact: {last} is exactly right {odds}.")
        }
        (None, Some(last)) => format!("Wait: {last} is true {}.", weigh(last)),
        (_, None) => "Wait: there is no bid to call yet.".to_owned(),
    }
}

/// The chance of a bid: by the player's dice alone, and allowing for the bids so far.
struct Weighed {
    plain: f64,
    read: Option<f64>,
}

impl Weighed {
    fn best_guess(&self) -> f64 {
        self.read.unwrap_or(self.plain)
    }
}

impl fmt::Display for Weighed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of the time, given your dice", percent(self.plain))?;
        // A reading is guesswork: it gets no decimals, no certainty, and no mention if it is close.
        match self.read.filter(|read| (read - self.plain).abs() >= 0.05) {
            Some(read) => {
                write!(f, ", and about {:.0}% going by the bids", 100.0 * read.clamp(0.01, 0.99))
            }
            None => Ok(()),
        }
    }
}
