//! Plans against exact best responses.

use dice_core::Face;

use super::lattice::Terms;
use super::plan::Plan;
use crate::tactics::lanes::dot;
use crate::{Action, Bid, Raising};

fn dudo(dice: [u32; 2]) -> Terms {
    Terms { dice, wild: Some(Face::ONE), raising: Raising::HalvedOnes, prizes: None, effort: 1 }
}

/// The best reply to a plan by one side, who recalls every bid and may make any legal one.
struct BestResponse<'a> {
    terms: Terms,
    plan: &'a Plan,
    side: usize,
}

impl BestResponse<'_> {
    fn chance(terms: Terms, side: usize, opens: bool) -> f32 {
        let (plan, theirs) = (Plan::of(terms), &terms.hands(terms.other(side)).chances);
        let wins = BestResponse { terms, plan: &plan, side }.wins(&[], opens, theirs);
        dot(&wins, &terms.hands(side).chances)
    }

    /// For each of the side's hands, the weight of the hands in `theirs` that it beats.
    fn wins(&self, bids: &[Bid], is_own: bool, theirs: &[f32]) -> Vec<f32> {
        let (terms, last) = (self.terms, bids.last().copied());
        let raises = terms.raising.after(last, terms.dice[0] + terms.dice[1]);
        let moves: Vec<(Action, Vec<f32>)> = if is_own {
            let bids = (0..raises.count()).filter_map(|index| raises.nth(index)).map(Action::Bid);
            bids.chain(last.map(|_| Action::Liar)).map(|mv| (mv, theirs.to_vec())).collect()
        } else {
            let after = |shares: Vec<f32>| theirs.iter().zip(shares).map(|(a, b)| a * b).collect();
            let moves = self.plan.moves(terms.other(self.side), bids, 0..theirs.len());
            moves.into_iter().map(|(mv, shares)| (mv, after(shares))).collect()
        };
        let mut wins = vec![0.0_f32; terms.hands(self.side).len()];
        for (mv, theirs) in moves.iter().filter(|(_, theirs)| theirs.iter().any(|&it| it > 0.0)) {
            let outcome = match *mv {
                Action::Bid(bid) => self.wins(&[bids, &[bid]].concat(), !is_own, theirs),
                _ => self.showdown(last.unwrap(), is_own, theirs),
            };
            for (sum, outcome) in wins.iter_mut().zip(outcome) {
                *sum = if is_own { sum.max(outcome) } else { *sum + outcome };
            }
        }
        wins
    }

    fn showdown(&self, bid: Bid, is_caller: bool, theirs: &[f32]) -> Vec<f32> {
        let counts =
            |side| self.terms.hands(side).list.iter().map(|&it| bid.count_in(it, self.terms.wild));
        let beaten = |own| {
            let others = counts(self.terms.other(self.side)).zip(theirs);
            let beaten = others.filter(|(count, _)| (own + count >= bid.quantity) != is_caller);
            beaten.map(|(_, weight)| weight).sum()
        };
        counts(self.side).map(beaten).collect()
    }
}

/// The least and the most that the opener can be winning with best play on both sides.
fn bounds(terms: Terms, opener: usize) -> (f32, f32) {
    let other = terms.other(opener);
    (1.0 - BestResponse::chance(terms, other, false), BestResponse::chance(terms, opener, true))
}

#[test]
fn with_three_dice_or_fewer_no_reply_gains_on_the_plan() {
    for raising in [Raising::HalvedOnes, Raising::QuantityOrFace] {
        for (dice, opener) in [([1, 1], 0), ([1, 2], 0), ([1, 2], 1)] {
            let (least, most) = bounds(Terms { raising, ..dudo(dice) }, opener);
            println!("{raising:?} {dice:?}: side {opener} opens, and wins {least:.5} to {most:.5}");
            assert!(least <= most + 1e-5 && most - least < 0.0011, "{dice:?}: {least} to {most}");
        }
    }
}

#[test]
fn one_die_each_has_the_value_that_a_linear_program_gives() {
    let (least, most) = bounds(dudo([1, 1]), 0);
    assert!((least - 1e-5..=most + 1e-5).contains(&(17.0 / 36.0)), "{least} to {most}");
}
