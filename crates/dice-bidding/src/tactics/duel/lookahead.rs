//! What each move is worth with one hand, recalling every bid of the round.

use std::collections::HashMap;
use std::rc::Rc;

use dice_core::Hand;

use super::Duel;
use super::plan::{Policy, shares_of};
use crate::tactics::lanes;
use crate::tactics::outlook::Outlook;
use crate::tactics::round::{Round, is_on_turn};
use crate::tactics::tells::Tells;
use crate::tactics::worths::Worths;
use crate::{Action, Bid};

/// A line of play that is rarer than this is ended by a call.
const RARE: f32 = 0.002;
/// Off the plan, how many more raises of its own the player looks at after its move.
const DEPTH: u32 = 1;

pub(super) struct Lookahead<'a, R> {
    duel: &'a Duel<R>,
    rival: usize,
    /// The rival's range, going by their bids.
    range: Vec<f32>,
    bids: Vec<Bid>,
    hand: Hand,
    /// A plain rival heeds only the last bid.
    plain: HashMap<Option<Bid>, Rc<Policy>>,
}

/// How far a line of play has gone.
#[derive(Clone, Copy)]
struct Line {
    chance: f32,
    depth: u32,
}

const START: Line = Line { chance: 1.0, depth: DEPTH };

impl<'a, R: Round> Lookahead<'a, R> {
    pub(super) fn new(duel: &'a Duel<R>) -> Self {
        let rival = duel.terms.other(duel.side);
        let (hands, bids, plain) = (duel.terms.hands(rival), Vec::new(), HashMap::new());
        let mut range = hands.chances.clone();
        let mut this = Self { duel, rival, range: Vec::new(), bids, hand: Hand::EMPTY, plain };
        for placed in duel.round.bids() {
            if placed.seat != duel.round.seat() {
                let (bid, policy, outlook) = (placed.bid, this.policy(), this.outlook());
                let made = policy.iter().find(|(mv, _)| *mv == Action::Bid(bid));
                for (place, (weight, hand)) in range.iter_mut().zip(&hands.supports).enumerate() {
                    *weight *=
                        made.map_or(0.0, |(_, shares)| shares[place]) + outlook.whim(bid, *hand);
                }
                lanes::normalise(&mut range);
            }
            this.bids.push(placed.bid);
        }
        Self { range, ..this }
    }

    /// What the round is worth with `hand`, whoever is on turn.
    pub(super) fn standing(&mut self, hand: Hand) -> f32 {
        let range = self.range.clone();
        self.hand = hand;
        if is_on_turn(self.duel.round) {
            self.on_turn(&range, START)
        } else {
            self.waiting(&range, START)
        }
    }

    /// What each move with `hand` is worth, `asked` among them.
    pub(super) fn worths(&mut self, hand: Hand, asked: Option<Action>) -> Worths {
        let (range, terms) = (self.range.clone(), &self.duel.terms);
        self.hand = hand;
        let mut worths = Worths::waiting(0.0);
        let last = self.bids.last().copied();
        let lowest = terms.raising.after(last, self.duel.round.dice()).lowest().map(Action::Bid);
        for mv in terms.moves(last).into_iter().chain(lowest) {
            match (mv, last) {
                _ if worths.has(mv) => {}
                (Action::Bid(bid), _) => {
                    worths.add(mv, self.after(mv, &range, START), self.holds(bid, &range)[0])
                }
                (call, last) => {
                    let [holds, more] = last.map_or([0.0; 2], |last| self.holds(last, &range));
                    worths.add_call(call, holds, more, terms.prize(self.duel.side));
                }
            }
        }
        if let Some(mv @ Action::Bid(bid)) = asked.filter(|&asked| !worths.has(asked)) {
            worths.add_asked(bid, self.after(mv, &range, START), self.holds(bid, &range)[0]);
        }
        worths
    }

    /// The player goes on by the plan where it can, and otherwise as well as it can see.
    fn on_turn(&mut self, range: &[f32], line: Line) -> f32 {
        let (duel, last) = (self.duel, self.bids.last().copied());
        if line.chance < RARE {
            return self.after(Action::Liar, range, line).max(0.25);
        } else if let Some(mix) = duel.plan_for(self.hand, &self.bids) {
            let part = |(mv, share): (Action, f64)| {
                let line = Line { chance: line.chance * share as f32, ..line };
                share as f32 * self.after(mv, range, line)
            };
            return mix.into_iter().map(part).sum();
        }
        let calls = duel.round.stakes().calls(true).filter(|_| last.is_some());
        let raises = duel.terms.raising.after(last, duel.round.dice()).lowest().map(Action::Bid);
        let deeper = Line { depth: line.depth.saturating_sub(1), ..line };
        let moves = calls.chain(raises.filter(|_| line.depth > 0));
        moves.map(|mv| self.after(mv, range, deeper)).fold(0.0, f32::max)
    }

    fn after(&mut self, mv: Action, range: &[f32], line: Line) -> f32 {
        let Action::Bid(bid) = mv else { return self.call(mv, self.duel.side, range) };
        self.bids.push(bid);
        let worth = self.waiting(range, line);
        self.bids.pop();
        worth
    }

    fn waiting(&mut self, range: &[f32], line: Line) -> f32 {
        let (mut worth, mut next) = (0.0, vec![0.0; range.len()]);
        for (mv, shares) in self.policy().iter() {
            let share = lanes::dot(shares, range);
            if share > 1e-9 {
                next.fill(0.0);
                lanes::add_products(&mut next, share.recip(), shares, range);
                worth += share
                    * if let Action::Bid(bid) = *mv {
                        self.bids.push(bid);
                        let worth =
                            self.on_turn(&next, Line { chance: line.chance * share, ..line });
                        self.bids.pop();
                        worth
                    } else {
                        1.0 - self.call(*mv, self.rival, &next)
                    };
            }
        }
        worth
    }

    /// What a call is worth to the side that makes it.
    fn call(&self, call: Action, side: usize, range: &[f32]) -> f32 {
        let [holds, more] = self.bids.last().map_or([1.0; 2], |&last| self.holds(last, range));
        Worths::of_call(call, holds, more, self.duel.terms.prize(side))
    }

    /// The chance that `bid` is true, and that there are more still.
    fn holds(&self, bid: Bid, range: &[f32]) -> [f32; 2] {
        let own = bid.count_in(self.hand, self.duel.terms.wild);
        let hands = self.duel.terms.hands(self.rival);
        [0, 1]
            .map(|more| hands.at_least(bid.face, (bid.quantity + more).saturating_sub(own), range))
    }

    fn policy(&mut self) -> Rc<Policy> {
        let last = self.bids.last().copied();
        if let Some(tells) = &self.duel.tells {
            if !self.plain.contains_key(&last) {
                self.plain.insert(last, Rc::new(self.plain_policy(tells)));
            }
            return Rc::clone(&self.plain[&last]);
        }
        let hands = self.duel.terms.hands(self.rival).len();
        let mut policy = self.duel.plan.moves(self.rival, &self.bids, 0..hands);
        // A hand for which the plan has nothing calls.
        let mut unplanned = vec![1.0; hands];
        policy.iter().for_each(|(_, shares)| lanes::add(&mut unplanned, -1.0, shares));
        let calls = shares_of(&mut policy, Action::Liar, hands).iter_mut().zip(unplanned);
        calls.for_each(|(calls, unplanned)| *calls += f32::from(unplanned > 0.5));
        Rc::new(policy)
    }

    fn plain_policy(&self, tells: &Tells) -> Policy {
        let (hands, forecast) =
            (self.duel.terms.hands(self.rival), tells.forecast(&self.outlook()));
        let calls = hands.supports.iter().map(|&hand| forecast.calls(hand));
        let mut policy = vec![(Action::Liar, calls.collect::<Vec<_>>())];
        for (place, &hand) in hands.supports.iter().enumerate() {
            for (raise, share) in forecast.raises(hand) {
                if let Some(bid) = raise {
                    shares_of(&mut policy, Action::Bid(bid), hands.len())[place] = share;
                }
            }
        }
        policy
    }

    fn outlook(&self) -> Outlook {
        let (terms, last) = (&self.duel.terms, self.bids.last().copied());
        let dice = [terms.dice[self.rival], self.duel.round.dice()];
        Outlook::new(last, terms.raising, dice, terms.wild)
    }
}
