//! A move and its reason, in two lines.

use dice_core::words::{number, percent};

use super::chance::{chance, exactly};
use super::prospects::Prospects;
use super::round::{Round, Stakes, calls, last_bid, own_count, raises};
use crate::{Action, Bid};

/// A hint: `chosen` (`None` to wait), and why.
pub fn explain(round: impl Round, chosen: Option<Action>, prospects: &Prospects) -> String {
    let in_question = chosen.or(calls(round).next());
    let (bid, action) = match (in_question, last_bid(round)) {
        (Some(action @ Action::Bid(bid)), _) | (Some(action), Some(bid)) => (bid, action),
        _ => return "Wait: you have no bid to call.".to_owned(),
    };
    let (claim, by_dice) = match action {
        Action::Exact => ("exactly right", exactly(bid, |bid| chance(round, bid))),
        _ => ("true", chance(round, bid)),
    };
    let option = prospects.options.iter().find(|option| option.action == action);
    let by_bids = option.and_then(|option| match action {
        Action::Liar if prospects.is_exact => Some(1.0 - option.worth),
        _ => option.holds,
    });
    let by_bids = by_bids.filter(|by_bids| (by_bids - by_dice).abs() >= 0.03);
    let odds = match by_bids {
        _ if by_dice == 0.0 => format!("can't be {claim}, given your dice"),
        _ if by_dice == 1.0 => "is true by your dice alone".to_owned(),
        // A reading is guesswork: it gets no decimals, and no certainty.
        Some(by_bids) => {
            let roughly = 100.0 * by_bids.clamp(0.01, 0.99);
            format!("is {claim} about {roughly:.0}% of the time, going by the bids")
        }
        None => format!("is {claim} {} of the time, given your dice", percent(by_dice)),
    };
    let holds = by_bids.unwrap_or(by_dice);
    match chosen {
        None => format!("Wait: {bid} {odds}."),
        Some(Action::Bid(_)) => {
            let bluff = if holds < 1.0 / 3.0 { " as a bluff" } else { "" };
            format!("Bid {bid}{bluff}: it {odds}. {}", why_this_face(round, bid))
        }
        Some(call) => format!("Call {call}: {bid} {odds}.{}", why_call(round, call, holds)),
    }
}

fn why_call(round: impl Round, call: Action, holds: f64) -> &'static str {
    let is_a_race = round.seats() > 2 && matches!(round.stakes(), Stakes::Game { .. });
    match call {
        _ if raises(round).count() == 0 => " There is no raise left.",
        Action::Liar if holds < 0.5 => "",
        Action::Liar if is_a_race => " Only the two in a showdown can win.",
        _ if round.turn() == round.seat() => " A raise is no safer.",
        _ => "",
    }
}

fn why_this_face(round: impl Round, bid: Bid) -> String {
    let own = |bid| own_count(round, bid);
    let mut stronger = raises(round).lowest().filter(|&other| own(other) > own(bid)).peekable();
    let is_backed =
        round.bids().iter().any(|by| by.bid.face == bid.face && by.seat != round.seat());
    match own(bid) {
        _ if raises(round).lowest().count() == 1 => "No other face can be bid.".to_owned(),
        0 if stronger.peek().is_none() => "No face suits you better.".to_owned(),
        1 if stronger.peek().is_none() => "One of your dice counts.".to_owned(),
        count if stronger.peek().is_none() => format!("You hold {} that count.", number(count)),
        _ if stronger.all(|other| other.quantity > bid.quantity) => {
            "Your better faces need a higher bid.".to_owned()
        }
        _ if is_backed => format!("A rival has bid {} too.", bid.face.plural()),
        _ => "A weak face hides your strong one.".to_owned(),
    }
}
