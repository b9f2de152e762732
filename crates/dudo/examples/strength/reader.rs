//! The benchmark opponent: a player who believes every bid.

use dice_bidding::tactics::{self, Round, Stakes};
use dice_bidding::{Bid, Placed, Raising};
use dice_core::{Face, Hand, Rng, Seat, Strategy};
use dudo::{Dudo, Move, View};

/// Keeps, for each rival, the hands with which the casual player would have made their bids. It
/// then calls if the bid is likelier false than its best raise is true, and never bluffs.
///
/// It goes through every hand, which is what sampling hands comes to with unlimited samples.
pub(crate) struct Reader;

impl Strategy<Dudo> for Reader {
    fn choose(&self, view: View<'_>, _: &mut Rng) -> Move {
        let rivals = Seat::all(view.held().len()).filter(|&seat| Some(seat) != view.seat());
        let rivals: Vec<_> = rivals.map(|seat| hands_that_fit(view, seat)).collect();
        let chance = |bid| chance(view, &rivals, bid);

        let doubt = view.last_bid().map_or(-1.0, |last| 1.0 - chance(last));
        let raises = view.raises().lowest().map(|bid| (bid, chance(bid)));
        match raises.max_by(|a, b| a.1.total_cmp(&b.1)) {
            Some((bid, chance)) if chance > doubt => Move::Bid(bid),
            _ => Move::Liar,
        }
    }
}

/// The hands that `seat` may hold, with their chances before any bid. A bid that none of them
/// explains is ignored.
fn hands_that_fit(view: View<'_>, seat: Seat) -> Vec<(Hand, f64)> {
    let mut hands = Hand::all(view.held()[seat.index()]);
    for (bids, placed) in view.bids().iter().enumerate().filter(|(_, bid)| bid.seat == seat) {
        let fits =
            |&(hand, _): &(Hand, f64)| casual(view, seat, hand, bids) == Move::Bid(placed.bid);
        let fitting: Vec<_> = hands.iter().copied().filter(fits).collect();
        if !fitting.is_empty() {
            hands = fitting;
        }
    }
    hands
}

/// The casual player's move in `seat` with `hand`, after the round's first `bids` bids.
pub(crate) fn casual(view: View<'_>, seat: Seat, hand: Hand, bids: usize) -> Move {
    tactics::casual(Supposed { view, seat, hand, bids }).into()
}

/// The chance that `bid` is true, if each rival holds one of their hands.
fn chance(view: View<'_>, rivals: &[Vec<(Hand, f64)>], bid: Bid) -> f64 {
    let count = |hand| bid.count_in(hand, view.wild()) as usize;
    let mut by_count = vec![0.0; view.dice() as usize + 1];
    by_count[count(view.hand())] = 1.0;
    for hands in rivals {
        let before = std::mem::replace(&mut by_count, vec![0.0; view.dice() as usize + 1]);
        for &(hand, weight) in hands {
            let sums = by_count[count(hand)..].iter_mut().zip(&before);
            sums.for_each(|(sum, before)| *sum += before * weight);
        }
    }
    by_count[bid.quantity as usize..].iter().sum::<f64>() / by_count.iter().sum::<f64>()
}

/// The round after its first `bids` bids, as `seat` would have known it with `hand`.
#[derive(Clone, Copy)]
struct Supposed<'a> {
    view: View<'a>,
    seat: Seat,
    hand: Hand,
    bids: usize,
}

impl Round for Supposed<'_> {
    fn seat(self) -> Seat {
        self.seat
    }

    fn hand(self) -> Hand {
        self.hand
    }

    fn seats(self) -> usize {
        self.view.held().len()
    }

    fn held(self, seat: Seat) -> u32 {
        self.view.held()[seat.index()]
    }

    fn dice(self) -> u32 {
        self.view.dice()
    }

    fn wild(self) -> Option<Face> {
        self.view.wild()
    }

    fn bids(&self) -> &[Placed] {
        &self.view.bids()[..self.bids]
    }

    fn raising(self, _: u32, wild: Option<Face>) -> Raising {
        if wild.is_some() { Raising::HalvedOnes } else { Raising::SameFace }
    }

    fn stakes(self) -> Stakes {
        Stakes::Die { exact_regains: None }
    }
}
