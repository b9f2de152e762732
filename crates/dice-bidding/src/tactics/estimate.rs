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
        let calls: Vec<_> = calls(round, turn).map(weigh).collect();
        let bids: Vec<_> = bids(round, belief.as_ref(), turn, asked).map(weigh).collect();
        let best = |moves: &[(Action, f64)]| moves.iter().map(|mv| mv.1).fold(0.0, f64::max);
        let (call, bid, leeway) = (best(&calls), best(&bids), f64::from(LEEWAY / 2.0));

        // Calling and not calling are corrected apart, so take care that neither comes out below
        // the other where the expert may choose it.
        let may_call = match turn {
            Turn::Own => !calls.is_empty() && call + leeway > bid,
            _ => !calls.is_empty() && self.interject(round).is_some(),
        };
        let may_bid = !bids.is_empty() && bid + leeway > call && call < 1.0;
        let without_call = self.without_call(round, &standing, bid).min(if may_call {
            after_call(round, call)
        } else {
            1.0
        });
        let most_for_a_call = if may_bid { without_call } else { 1.0 };

        let calls = calls
            .into_iter()
            .map(|(call, worth)| (call, after_call(round, worth).min(most_for_a_call)));
        let bids = bids
            .into_iter()
            .map(|(raise, worth)| (raise, without_call * share_of_best(worth, bid)));
        let moves: Vec<_> = calls.chain(bids).collect();
        let worth = standing.at(if turn == Turn::Own { best(&moves) } else { without_call });
        let option = |(action, worth)| Prospect { action, worth: standing.at(worth), share: None };
        Prospects { worth, is_exact: false, options: moves.into_iter().map(option).collect() }
    }

    /// The chance that the round goes well if the player waits, or on turn makes their `best_bid`.
    fn without_call(&self, round: impl Round, standing: &Standing, best_bid: f64) -> f64 {
        match round.bids().split_last().filter(|_| !round.hand().is_empty()) {
            Some(_) if round.turn() == Turn::Own => standing.after_bid(round, best_bid),
            Some((last, before)) if last.seat == round.seat() => {
                let belief = Belief::new(round, before, &self.hands);
                standing.after_bid(round, worth_of_bid(round, belief.as_ref(), last.bid))
            }
            _ => standing.with_hand(round, &self.hands),
        }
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
) -> impl Iterator<Item = Action> {
    let mut bids: Vec<_> =
        raises(round).lowest().chain(belief.into_iter().flat_map(candidates)).collect();
    if let Some(Action::Bid(asked)) = asked {
        bids.push(asked);
    }
    bids.retain(|&bid| turn == Turn::Own && raises(round).allows(bid));
    bids.sort();
    bids.dedup();
    bids.into_iter().map(Action::Bid)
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
