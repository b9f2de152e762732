//! From what [`Shrewd`] thinks of a move to a chance of winning the whole game.

use super::belief::Belief;
use super::chance::{chance, exactly};
use super::hint::{claim, explain};
use super::prospects::{Prospect, Prospects, flaw};
use super::round::{Round, Stakes, Turn, last_bid, players, raises};
use super::shrewd::{LEEWAY, Shrewd, candidates};
use super::standing::Standing;
use crate::{Action, Bid};

impl Shrewd {
    /// Its estimates for the player. A bid that is `asked` is weighed however poor it is. If the
    /// round shows no hand, it goes only by how many dice everyone holds.
    pub fn prospects(&self, round: impl Round, turn: Turn, asked: Option<Action>) -> Prospects {
        let standing = Standing::of(round);
        if round.hand().is_empty() {
            return Prospects {
                worth: standing.at(standing.par),
                is_exact: false,
                options: Vec::new(),
            };
        }
        let belief = (turn != Turn::Waiting).then(|| self.belief(round)).flatten();
        let moves = moves(round, belief.as_ref(), turn, asked).into_iter();
        let weigh = |action| (action, worth(round, belief.as_ref(), action));
        let mut moves: Vec<_> = moves.map(weigh).collect();
        let best = moves.iter().map(|&(_, worth)| worth).fold(0.0, f64::max);
        let now = match turn {
            _ if round.bids().is_empty() => standing.dealt(round),
            Turn::Own => standing
                .tempered(best, last_bid(round).is_some_and(|last| chance(round, last) == 0.0)),
            Turn::MayCall | Turn::Waiting => self.waiting(round, &standing),
        };
        if turn == Turn::Own {
            moves.iter_mut().for_each(|(_, worth)| *worth = rescaled(*worth, best, now));
        }
        let option = |(action, worth)| Prospect { action, worth: standing.at(worth), share: None };
        Prospects {
            worth: standing.at(now),
            is_exact: false,
            options: moves.into_iter().map(option).collect(),
        }
    }

    /// A hint: `chosen` (`None` to wait), and the estimates behind it.
    pub fn explain(&self, round: impl Round, turn: Turn, chosen: Option<Action>) -> String {
        let read = self.belief(round).zip(claim(round, chosen)).map(|(belief, (bid, is_exact))| {
            let chance = |bid| belief.chance(bid).into();
            if is_exact { exactly(bid, chance) } else { chance(bid) }
        });
        explain(round, chosen, &self.prospects(round, turn, chosen), read)
    }

    /// The chance that the round goes well for a player who isn't on turn.
    fn waiting(&self, round: impl Round, standing: &Standing) -> f64 {
        match round.bids().split_last() {
            Some((last, before)) if last.seat == round.seat() => {
                let belief = Belief::new(round, before, &self.hands);
                standing.tempered(worth_of_bid(round, belief.as_ref(), last.bid), false)
            }
            _ => standing.onlooker(),
        }
    }
}

/// The moves worth weighing.
fn moves<R: Round>(
    round: R,
    belief: Option<&Belief<'_, R>>,
    turn: Turn,
    asked: Option<Action>,
) -> Vec<Action> {
    let mut moves = Vec::new();
    if turn == Turn::Own {
        let raises = raises(round);
        match belief {
            Some(belief) => moves.extend(candidates(belief).map(Action::Bid)),
            None => moves.extend(raises.lowest().map(Action::Bid)),
        }
        let is_new = |action: &Action| {
            matches!(*action, Action::Bid(bid) if raises.allows(bid)) && !moves.contains(action)
        };
        let asked = asked.filter(is_new);
        moves.extend(asked);
    }
    if turn != Turn::Waiting && last_bid(round).is_some() {
        let stakes = round.stakes();
        moves.extend(
            (turn == Turn::Own || matches!(stakes, Stakes::Game { .. })).then_some(Action::Liar),
        );
        moves.extend(
            matches!(stakes, Stakes::Die { exact_regains: Some(_) }).then_some(Action::Exact),
        );
    }
    moves
}

/// The chance that the round goes well after a move. It is 0 or 1 only when that is certain.
fn worth<R: Round>(round: R, belief: Option<&Belief<'_, R>>, action: Action) -> f64 {
    let guess = match (action, last_bid(round)) {
        (Action::Bid(bid), _) => worth_of_bid(round, belief, bid),
        _ if flaw(round, action).is_some() => return 0.0,
        (Action::Liar, Some(last)) if chance(round, last) == 0.0 => return 1.0,
        (Action::Liar, Some(last)) => {
            1.0 - belief.map_or_else(|| chance(round, last), |belief| belief.chance(last).into())
        }
        (_, last) => belief
            .zip(last)
            .and_then(|(belief, last)| belief.worth_of_exact(last, players(round)))
            .unwrap_or(0.0)
            .into(),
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

/// Stretches worths so that the `best` comes to `target`, and those that [`Shrewd`] can't tell from
/// it, and makes as readily, come close to that.
fn rescaled(worth: f64, best: f64, target: f64) -> f64 {
    const CLOSE: f64 = 0.98;
    let lowest_of_the_best = (best - f64::from(LEEWAY)).max(best / 8.0);
    target
        * match worth < lowest_of_the_best {
            true => CLOSE * worth / lowest_of_the_best,
            false => 1.0 - (1.0 - CLOSE) * (best - worth) / (best - lowest_of_the_best),
        }
}
