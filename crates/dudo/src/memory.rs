//! What everyone has seen of the last few rounds.

use dice_bidding::{Action, Placed, ShownMove};
use dice_core::{Hand, Seat};

use crate::view::Public;

/// The most moves that are remembered.
const MOST_MOVES: usize = 32;

impl Public {
    /// Notes the round that `caller` ends by `call`, now that `hands` are shown, and forgets whole
    /// rounds to make room for it. A round too long to fit isn't noted.
    pub(crate) fn remember(&mut self, caller: Seat, call: Action, hands: &[Hand]) {
        let Some(room) = MOST_MOVES.checked_sub(self.bids.len() + 1) else { return };
        if let Some(excess) = self.earlier.len().checked_sub(room + 1) {
            let is_bid = |shown: &&ShownMove| matches!(shown.action, Action::Bid(_));
            let end_of_round = excess + self.earlier[excess..].iter().take_while(is_bid).count();
            self.earlier.drain(..=end_of_round);
        }
        let (dice, wild, rules, palifico) = (self.dice, self.wild(), self.rules, self.palifico);
        let bids = self.bids.iter().map(|&Placed { seat, bid }| (seat, Action::Bid(bid)));
        let show = |(seat, action): (Seat, _)| ShownMove {
            seat,
            hand: hands[seat.index()],
            action,
            dice,
            wild,
            raising: rules.raising(palifico, hands[seat.index()].len()),
        };
        self.earlier.extend(bids.chain([(caller, call)]).map(show));
    }
}
