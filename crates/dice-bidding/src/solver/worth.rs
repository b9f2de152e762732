//! What each move is worth against the solution, to a player who knows only their own dice.

use dice_core::{Face, Hand};

use super::Solution;
use super::advice::Advice;
use super::classes::Side;
use super::response::Responder;
use super::tree::Tree;
use crate::tactics::{Prospect, Prospects};
use crate::{Action, Bid, Placed};

/// A bid that the solution makes less often than this is what is left of its early guesses, and
/// says nothing about the hand behind it.
const NEVER: f32 = 1e-4;

impl Solution {
    /// The opener's chance of winning, or the other player's, before any dice are seen.
    pub fn chance_before_the_deal(&self, opens: bool) -> f64 {
        let [deal, theirs] = [!opens, opens].map(|it| self.tree.deals()[usize::from(it)]);
        let scratch = &mut self.tree.scratch();
        let (mut responder, mut values) = (Responder::to(&self.policy, &self.tree), deal.to_vec());
        let walk = if opens { Responder::on_turn } else { Responder::waiting };
        walk(&mut responder, Tree::ROOT, theirs, &mut values, scratch);
        win_chance(values.iter().zip(deal).map(|(value, chance)| value * chance).sum())
    }

    /// The exact chances of the player who holds `hand`, if they go on perfectly and the opponent
    /// plays the solution. There are none once the opponent has made a bid that it never would.
    pub fn prospects(&self, hand: Hand, bids: &[Placed], is_on_turn: bool) -> Option<Prospects> {
        // A player who waits is where their last bid left them.
        let (own_bid, earlier) = match bids.split_last() {
            Some((last, earlier)) if !is_on_turn => (Some(last.bid), earlier),
            _ => (None, bids),
        };
        let mut judge = Judge {
            advice: Advice::opening(self, hand),
            reach: self.tree.deals()[usize::from(bids.len().is_multiple_of(2) == is_on_turn)]
                .to_vec(),
            responder: Responder::to(&self.policy, &self.tree),
            scratch: self.tree.scratch(),
        };
        for (index, placed) in earlier.iter().enumerate() {
            judge.hear(placed.bid, index % 2 == earlier.len() % 2)?;
        }
        if !is_on_turn {
            return Some(Prospects::standing(judge.waiting(own_bid), true));
        }

        let (duel, last) = (self.duel(), bids.last().map(|last| last.bid));
        let mut worths = Vec::from_iter(last.map(|_| (Action::Liar, judge.calling())));
        for face in Face::ALL {
            for quantity in duel.least_after(last, face)..=duel.all_dice() {
                let bid = Bid { quantity, face };
                worths.push((Action::Bid(bid), judge.waiting(Some(bid))));
            }
        }
        let best = worths.iter().map(|&(_, worth)| worth).fold(0.0, f64::max);
        let mut prospects = Prospects::standing(best, true);
        prospects.options.extend(worths.into_iter().map(|(mv, worth)| Prospect::new(mv, worth)));
        Some(prospects)
    }
}

/// Follows the bids of a game from one player's side.
struct Judge<'a> {
    advice: Advice<'a>,
    /// The chance of each class of hands for the opponent, given their bids.
    reach: Vec<f32>,
    responder: Responder<'a>,
    scratch: Vec<f32>,
}

impl Judge<'_> {
    /// Moves on by one bid, unless the opponent wouldn't have played like that.
    fn hear(&mut self, bid: Bid, is_own: bool) -> Option<()> {
        let Solution { tree, policy } = self.advice.solution;
        let (fork, (next, _, branch)) = (tree.fork(self.advice.node)?, self.advice.follow(bid));
        if is_own {
            self.reach = self.reach_at(next);
        } else {
            let mut rows = vec![0.0; fork.slots().len()];
            policy.share_out(fork, &self.reach, &mut rows, &mut self.scratch);
            let row = &rows[branch?.row];
            let total = Some(row.iter().sum::<f32>()).filter(|&total| total >= NEVER)?;
            self.reach = row.iter().map(|reach| reach / total).collect();
        }
        self.advice = next;
        Some(())
    }

    /// The chance of winning by a call.
    fn calling(&self) -> f64 {
        let mut values = self.reach.clone();
        self.advice.solution.tree.showdown(
            self.advice.node,
            Side::Caller,
            &self.reach,
            &mut values,
        );
        win_chance(values[self.advice.class()])
    }

    /// The chance of winning with the opponent on turn: after one's own `bid`, or as the game opens.
    fn waiting(&mut self, bid: Option<Bid>) -> f64 {
        let step = bid.map(|bid| self.advice.follow(bid));
        let next = step.as_ref().map_or(self.advice, |step| step.0);
        let reach = self.reach_at(next);
        let mut values = reach.clone();
        match step {
            // Beyond the tree, the solution calls.
            Some((_, renamed, None)) => {
                let classes = next.solution.tree.classes(next.named);
                classes.showdown(Some(renamed), Side::Bidder, &reach, &mut values);
            }
            _ => self.responder.waiting(next.node, &reach, &mut values, &mut self.scratch),
        }
        win_chance(values[next.class()])
    }

    /// The opponent's chances after one's own bid, which may have named a new face.
    fn reach_at(&self, next: Advice<'_>) -> Vec<f32> {
        if next.named == self.advice.named {
            return self.reach.clone();
        }
        let finer = next.solution.tree.classes(next.named);
        let mut reach = vec![0.0; finer.len()];
        finer.split(&self.reach, &mut reach);
        reach
    }
}

/// A payoff of −1 to 1 as a chance, to the five places that the sums can be trusted for.
fn win_chance(value: f32) -> f64 {
    ((1.0 + f64::from(value)) / 2.0 * 1e5).round().abs().min(1e5) / 1e5
}
