//! From what [`Shrewd`] thinks of a move to a chance of winning the whole game.

use super::belief::Belief;
use super::chance::{chance, exactly};
use super::hint::{claim, explain};
use super::prospects::{Prospect, Prospects, flaw};
use super::round::{Round, Stakes, Turn, last_bid, players, raises};
use super::shrewd::{LEEWAY, Shrewd, candidates};
use super::standing::{Standing, after_call};
use crate::{Action, Bid};

impl Shrewd {
    /// Its estimates for the player. A bid that is `asked` is weighed however poor it is. If the
    /// round shows no hand, it goes only by what everyone knows.
    pub fn prospects(&self, round: impl Round, asked: Option<Action>) -> Prospects {
        let standing = Standing::of(round);
        let turn = if round.hand().is_empty() { Turn::Waiting } else { round.turn() };
        let belief = (turn != Turn::Waiting).then(|| self.belief(round)).flatten();
        let weigh = |action| (action, worth(round, belief.as_ref(), action));
        let mut calls: Vec<_> = calls(round, turn).map(weigh).collect();
        let mut bids: Vec<_> =
            bids(round, belief.as_ref(), turn, asked).into_iter().map(weigh).collect();

        let [call, bid] =
            [&calls, &bids].map(|moves| moves.iter().map(|mv| mv.1).fold(0.0, f64::max));
        let mut now = match round.bids().split_last() {
            Some(_) if turn == Turn::Own => standing.after_bid(round, bid),
            Some((last, before)) if last.seat == round.seat() && !round.hand().is_empty() => {
                let belief = Belief::new(round, before, &self.hands);
                standing.after_bid(round, worth_of_bid(round, belief.as_ref(), last.bid))
            }
            _ => standing.with_hand(round, &self.hands),
        };
        calls.iter_mut().for_each(|(_, worth)| *worth = after_call(round, *worth));

        // No move that it may make is put much below another.
        let (leeway, after_call) = (f64::from(LEEWAY / 2.0), after_call(round, call));
        let may_call = match turn {
            Turn::Own => !calls.is_empty() && call + leeway > bid,
            _ => !calls.is_empty() && self.interject(round).is_some(),
        };
        now = if may_call { now.min(after_call) } else { now };
        if bid > call {
            calls.iter_mut().for_each(|(_, worth)| *worth = worth.min(now));
        } else if turn == Turn::Own && bid + leeway > call && call < 1.0 {
            now = after_call;
        }
        bids.iter_mut().for_each(|(_, worth)| *worth = now * share_of_best(*worth, bid));
        now = if turn == Turn::Own && call >= bid { after_call } else { now };
        calls.append(&mut bids);
        let option = |(action, worth)| Prospect { action, worth: standing.at(worth), share: None };
        let options = calls.into_iter().map(option).collect();
        Prospects { worth: standing.at(now), is_exact: false, options }
    }

    /// A hint: `chosen` (`None` to wait), and the estimates behind it.
    pub fn explain(&self, round: impl Round, chosen: Option<Action>) -> String {
        let read = self.belief(round).zip(claim(round, chosen)).map(|(belief, (bid, is_exact))| {
            let chance = |bid| belief.chance(bid).into();
            match chosen {
                _ if is_exact => exactly(bid, chance),
                Some(Action::Bid(_)) => chance(bid),
                _ => 1.0 - after_call(round, 1.0 - chance(bid)),
            }
        });
        explain(round, chosen, &self.prospects(round, chosen), read)
    }
}

/// The calls that the player may make.
fn calls(round: impl Round, turn: Turn) -> impl Iterator<Item = Action> {
    let calls = match (turn, round.stakes()) {
        _ if round.bids().is_empty() => &[][..],
        (Turn::Waiting, _) => &[],
        (Turn::Own, Stakes::Die { exact_regains: Some(_) }) => &[Action::Liar, Action::Exact],
        (Turn::MayCall, Stakes::Die { .. }) => &[Action::Exact],
        _ => &[Action::Liar],
    };
    calls.iter().copied()
}

/// The bids worth weighing.
fn bids<R: Round>(
    round: R,
    belief: Option<&Belief<'_, R>>,
    turn: Turn,
    asked: Option<Action>,
) -> Vec<Action> {
    let mut bids: Vec<_> =
        raises(round).lowest().chain(belief.into_iter().flat_map(candidates)).collect();
    if let Some(Action::Bid(asked)) = asked {
        bids.push(asked);
    }
    bids.retain(|&bid| turn == Turn::Own && raises(round).allows(bid));
    bids.sort();
    bids.dedup();
    bids.into_iter().map(Action::Bid).collect()
}

/// What a move is worth in the round. It is 0 or 1 only when that is certain.
fn worth<R: Round>(round: R, belief: Option<&Belief<'_, R>>, action: Action) -> f64 {
    let guess = match (action, last_bid(round), belief) {
        (Action::Bid(bid), ..) => worth_of_bid(round, belief, bid),
        _ if flaw(round, action).is_some() => return 0.0,
        (Action::Liar, Some(last), _) if chance(round, last) == 0.0 => return 1.0,
        (Action::Liar, Some(last), Some(belief)) => (1.0 - belief.chance(last)).into(),
        (Action::Liar, Some(last), None) => 1.0 - chance(round, last),
        (_, Some(last), Some(belief)) => {
            belief.worth_of_exact(last, players(round)).unwrap_or(0.0).into()
        }
        _ => 0.0,
    };
    guess.clamp(0.001, 0.999)
}

fn worth_of_bid<R: Round>(round: R, belief: Option<&Belief<'_, R>>, bid: Bid) -> f64 {
    let Some(belief) = belief else {
        // In a crowd a bid is called once it is in real doubt, and otherwise changes nothing.
        let holds = chance(round, bid);
        let called = (2.5 * (1.0 - holds)).min(1.0);
        return called * holds + (1.0 - called) * Standing::of(round).par;
    };
    belief.worth_of_bid(bid, players(round)).into()
}

/// A bid's `worth` as a share of the `best`. Those that [`Shrewd`] makes as readily come close to 1.
fn share_of_best(worth: f64, best: f64) -> f64 {
    const CLOSE: f64 = 0.98;
    let good_enough = (best - f64::from(LEEWAY)).max(best / 8.0);
    match worth < good_enough {
        true => CLOSE * worth / good_enough,
        false => 1.0 - (1.0 - CLOSE) * (best - worth) / (best - good_enough),
    }
}
