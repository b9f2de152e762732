//! What the bids so far, and earlier rounds, say about the dice under the cups.

use dice_core::Face;

use super::auction::Auction;
use super::hands::{Hands, Reading, support};
use super::round::{Bidder, Round, Stakes, needed, rivals, unseen};
use super::spread::{MOST_DICE, Spread};
use super::style::{ByStyle, Style};
use crate::{Action, Bid, Placed};

/// The chance that a rival takes up a style afresh between two moves.
const STYLE_CHANGE: f32 = 0.03;

/// One rival: the chance of each style and hand together.
pub(super) struct Rival {
    pub(super) bidder: Bidder,
    pub(super) readings: ByStyle<Reading>,
    /// The same, counted by style and face.
    pub(super) counts: ByStyle<[Spread; 6]>,
}

impl Rival {
    fn new<R: Round>(round: R, auction: &Auction<'_, R>, bidder: Bidder, hands: &Hands) -> Self {
        let reputation = reputation(round, bidder, hands);
        let mut read = Style::ALL.map(|style| auction.read(bidder, style));
        read.iter_mut().zip(reputation).for_each(|((_, fit), prior)| *fit *= f64::from(prior));
        let total: f64 = read.iter().map(|(_, fit)| fit).sum();
        let readings = read.map(|(mut reading, fit)| {
            reading.weigh(|_| (fit / total) as f32);
            reading
        });
        Self { bidder, counts: readings.each_ref().map(Reading::counts), readings }
    }

    /// The chance of each count of `face`, whatever their style.
    fn count(&self, face: Face) -> Spread {
        let chance = |own| self.counts.iter().map(|counts| counts[face.index()].get(own)).sum();
        Spread::from_fn(self.bidder.dice, chance)
    }
}

/// The chance of each style, going by the moves that a rival made with hands since shown.
pub(super) fn reputation(round: impl Round, rival: Bidder, hands: &Hands) -> ByStyle<f32> {
    let priors = Style::ALL.map(|style| style.prior);
    let (mut chances, mut unfinished) = (priors, None);
    for shown in round.earlier_moves() {
        let opening = || Auction::opening(round, hands, shown.dice, shown.wild);
        let auction = unfinished.take().unwrap_or_else(opening);
        let bidder = Bidder { seat: shown.seat, dice: shown.hand.len() };
        if shown.seat == rival.seat {
            let hand = support(shown.hand, shown.wild);
            let fits = auction.forecasts(bidder, Style::ALL).map(|forecast| match shown.action {
                Action::Bid(bid) => forecast.bids(bid)(hand),
                Action::Liar | Action::Exact => forecast.calls(hand),
            });
            chances.iter_mut().zip(fits).for_each(|(chance, fit)| *chance *= fit.max(1e-9));
            let total: f32 = chances.iter().sum();
            for (chance, prior) in chances.iter_mut().zip(priors) {
                *chance = (1.0 - STYLE_CHANGE) * *chance / total + STYLE_CHANGE * prior;
            }
        }
        if let Action::Bid(bid) = shown.action {
            unfinished = Some(auction.then(bidder, bid));
        }
    }
    chances
}

/// All the unseen dice, counted for each face.
pub(super) struct Belief<'a, R> {
    pub(super) round: R,
    pub(super) auction: Auction<'a, R>,
    /// The first few of those who may call the player's next bid.
    pub(super) callers: [Option<Rival>; 3],
    /// The dice of all other rivals.
    pub(super) rest: [Spread; 6],
    /// The dice of both together.
    pub(super) all: [Spread; 6],
}

impl<'a, R: Round> Belief<'a, R> {
    /// Reads `bids`. There is no belief in a crowd, where no one hand has much bearing on the count.
    pub(super) fn new(round: R, bids: &[Placed], hands: &'a Hands) -> Option<Self> {
        if unseen(round) > MOST_DICE {
            return None;
        }
        let anyone_calls = round.stakes() == Stakes::Game { anyone_calls: true };
        let callers = if anyone_calls { usize::MAX } else { 1 };
        let auction = Auction::present(round, bids, hands);
        let (mut apart, mut rest) = ([const { None }; _], auction.unread(0));
        let (mut places, mut silent) = (apart.iter_mut().take(callers), unseen(round));
        for bidder in rivals(round) {
            let place = places.next();
            if place.is_none() && !auction.has_heard(bidder) {
                continue;
            }
            silent = silent.saturating_sub(bidder.dice);
            let rival = Rival::new(round, &auction, bidder, hands);
            match place {
                Some(place) => *place = Some(rival),
                None => rest = Face::ALL.map(|face| rest[face.index()].plus(&rival.count(face))),
            }
        }
        let silent = auction.unread(silent);
        let rest = Face::ALL.map(|face| silent[face.index()].plus(&rest[face.index()]));
        let all = Face::ALL.map(|face| {
            let add = |all: Spread, rival: &Rival| all.plus(&rival.count(face));
            apart.iter().flatten().fold(rest[face.index()].clone(), add)
        });
        Some(Self { round, auction, callers: apart, rest, all })
    }

    /// The chance that `bid` is true.
    pub(super) fn chance(&self, bid: Bid) -> f32 {
        self.all[bid.face.index()].at_least(needed(self.round, bid)).min(1.0)
    }
}
