//! What each move is worth, where winning a call is 1 and losing it is 0.

use dice_core::Face;

use super::belief::{Belief, Rival};
use super::round::{Bidder, Round, Stakes, needed, raises_after};
use super::spread::Spread;
use super::style::{ByStyle, Forecast, Style};
use crate::{Bid, MOST_DICE_EACH};

impl<R: Round> Belief<'_, R> {
    /// What calling `last` exact is worth at a table of `players`, if that is allowed.
    pub(super) fn worth_of_exact(&self, last: Bid, players: f32) -> Option<f32> {
        let round = self.round;
        let Stakes::Die { exact_regains: Some(regained) } = round.stakes() else { return None };
        let missing = last.quantity.checked_sub(last.count_in(round.hand(), round.wild()))?;
        // A die of one's own is taken to be worth as much as one from each rival.
        let prize = (1 + regained) as f32 * (players - 1.0) / players;
        Some(prize * self.all[last.face.index()].get(missing))
    }

    /// What `bid` is worth at a table of `players`.
    pub(super) fn worth_of_bid(&self, bid: Bid, players: f32) -> f32 {
        match &self.callers[0] {
            Some(rival) if players == 2.0 => self.in_a_duel(bid, rival),
            _ => self.in_company(bid, players),
        }
    }

    /// With several rivals the round is unlikely to come back, so all that counts is the call.
    fn in_company(&self, bid: Bid, players: f32) -> f32 {
        let face = bid.face.index();
        let mut uncalled = self.rest[face].clone();
        for rival in self.callers.iter().flatten() {
            let forecasts = self.answers(bid, rival);
            uncalled = uncalled.plus(&Spread::from_fn(rival.bidder.dice, |own| {
                let styles = rival.counts.iter().zip(&forecasts);
                styles.map(|(counts, forecast)| counts[face].get(own) * forecast.passes(own)).sum()
            }));
        }
        // To be left out of the showdown nearly loses a game, and nearly saves a die.
        let survival = match self.round.stakes() {
            Stakes::Game { .. } => 1.0 / players,
            Stakes::Die { .. } => 1.0 - 1.3 / players,
        };
        let called_and_true = self.chance(bid) - uncalled.at_least(needed(self.round, bid));
        called_and_true + survival * uncalled.total()
    }

    /// With one rival any raise comes straight back, to be met with the best answer. This is where
    /// a bluff pays: it may draw a raise that can be called.
    fn in_a_duel(&self, bid: Bid, rival: &Rival) -> f32 {
        // By face and the rival's count of it, the chance of that count and a raise on each face.
        let mut joint = [[[0.0; 6]; MOST_DICE_EACH as usize + 1]; 6];
        for (reading, forecast) in rival.readings.iter().zip(self.answers(bid, rival)) {
            for &(hand, chance) in reading.hands().iter().filter(|(_, chance)| *chance > 1e-5) {
                let raises = forecast.raises(hand);
                for (by_count, own) in joint.iter_mut().zip(hand) {
                    let sums = by_count[usize::from(own)].iter_mut().zip(raises);
                    sums.for_each(|(sum, raise)| *sum += chance * raise);
                }
            }
        }
        let gain = |raise: Bid| {
            let with = |face: Face, least: u32| -> f32 {
                let counts = joint[face.index()].iter().take(rival.bidder.dice as usize + 1);
                counts.skip(least as usize).map(|raises| raises[raise.face.index()]).sum()
            };
            let holds = |bid: Bid| with(bid.face, needed(self.round, bid));
            let call = with(raise.face, 0) - holds(raise);
            let best =
                raises_after(self.round, Some(raise)).lowest().map(holds).fold(call, f32::max);
            best - holds(bid)
        };
        self.chance(bid) + raises_after(self.round, Some(bid)).lowest().map(gain).sum::<f32>()
    }

    /// How `rival` would answer `bid`, in each style.
    fn answers(&self, bid: Bid, rival: &Rival) -> ByStyle<Forecast> {
        let player = Bidder { seat: self.round.seat(), dice: self.round.hand().len() };
        self.auction.then(player, bid).forecasts(rival.bidder, Style::ALL)
    }
}
