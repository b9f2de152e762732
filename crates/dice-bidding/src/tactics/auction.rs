//! The bidding of one round, as everyone at the table heard it.

use dice_core::Face;

use super::chance::Unseen;
use super::hands::{Hands, Reading};
use super::round::{Bidder, Round};
use super::spread::Spread;
use super::style::{Forecast, Style};
use crate::{Bid, Placed};

/// How many of the latest bids are read.
const MEMORY: usize = 8;

/// The latest bids of the present round or of an earlier one.
#[derive(Clone, Copy)]
pub(super) struct Auction<'a, R> {
    /// The present round, for the rules of raising.
    rules: R,
    hands: &'a Hands,
    dice: u32,
    wild: Option<Face>,
    /// The bid before the first of `bids`.
    forgotten: Option<Bid>,
    bids: [Option<(Bidder, Bid)>; MEMORY],
}

impl<'a, R: Round> Auction<'a, R> {
    /// A round with `dice` on the table, before the first bid.
    pub(super) fn opening(rules: R, hands: &'a Hands, dice: u32, wild: Option<Face>) -> Self {
        Self { rules, hands, dice, wild, forgotten: None, bids: [None; _] }
    }

    /// The round in play, after `bids`.
    pub(super) fn present(round: R, bids: &[Placed], hands: &'a Hands) -> Self {
        let opening = Self::opening(round, hands, round.dice(), round.wild());
        let latest = &bids[bids.len().saturating_sub(MEMORY + 1)..];
        latest.iter().fold(opening, |auction, placed| {
            auction.then(Bidder { seat: placed.seat, dice: round.held(placed.seat) }, placed.bid)
        })
    }

    /// The auction after one more bid.
    pub(super) fn then(mut self, bidder: Bidder, bid: Bid) -> Self {
        self.forgotten = self.bids[0].map(|(_, bid)| bid);
        self.bids.rotate_left(1);
        self.bids[MEMORY - 1] = Some((bidder, bid));
        self
    }

    pub(super) fn has_heard(&self, bidder: Bidder) -> bool {
        self.bids.iter().flatten().any(|&(other, _)| other == bidder)
    }

    /// The hands of `bidder` if they play in `style`, and how likely that style makes their bids.
    pub(super) fn read(&self, bidder: Bidder, style: Style) -> (Reading, f64) {
        let (mut reading, mut fit) = (self.hands.unread(bidder.dice, self.wild), 1.0);
        let mut before = Self { bids: [None; _], ..*self };
        for &(by, bid) in self.bids.iter().flatten() {
            if by == bidder {
                reading.weigh(before.forecast(bidder, style).bids(bid));
                fit *= f64::from(reading.normalise());
            }
            before = Self { forgotten: self.forgotten, ..before.then(by, bid) };
        }
        (reading, fit)
    }

    /// What `rival` does next, if they play in `style`.
    pub(super) fn forecast(&self, rival: Bidder, style: Style) -> Forecast {
        let [forecast] = self.forecasts(rival, [style]);
        forecast
    }

    /// What `rival` does next in each of `styles`.
    pub(super) fn forecasts<const N: usize>(
        &self,
        rival: Bidder,
        styles: [Style; N],
    ) -> [Forecast; N] {
        let latest = self.bids[MEMORY - 1];
        let last = latest.map(|(_, bid)| bid).or(self.forgotten);
        let raises = self.rules.raising(rival.dice, self.wild).after(last, self.dice);
        let unseen = self.dice.saturating_sub(rival.dice);
        let by_chance = self.unread(unseen);

        // To trust a bidder is to suppose that they are literal, which also ends the regress.
        let is_heeded = styles.iter().any(|style| style.trust > 0.0);
        let by_word = latest.filter(|_| is_heeded).map(|(bidder, _)| {
            let counts = self.read(bidder, Style::LITERAL).0.counts();
            let rest = self.unread(unseen.saturating_sub(bidder.dice));
            Face::ALL.map(|face| rest[face.index()].plus(&counts[face.index()]))
        });
        styles.map(|style| {
            let blend = by_word.as_ref().filter(|_| style.trust > 0.0).map(|by_word| {
                std::array::from_fn(|face| by_chance[face].towards(&by_word[face], style.trust))
            });
            Forecast::new(style, rival.dice, blend.as_ref().unwrap_or(&by_chance), last, raises)
        })
    }

    /// The counts of `dice` dice of which nothing is known.
    pub(super) fn unread(&self, dice: u32) -> [Spread; 6] {
        let [plain, wild] = [Face::TWO, self.wild.unwrap_or(Face::TWO)]
            .map(|face| Spread::binomial(dice, Unseen::new(dice, face, self.wild)));
        Face::ALL.map(|face| if Some(face) == self.wild { &wild } else { &plain }.clone())
    }
}
