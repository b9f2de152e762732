//! A move and its reason, in words and numbers.

use dice_core::words::{capital, number, percent};

use super::chance::{chance, exactly};
use super::prospects::{Prospect, Prospects};
use super::round::{Round, Stakes, is_a_race, last_bid, raises};
use crate::{Action, Bid};

/// A hint: `chosen` (`None` to wait), how likely it is to be right, and the leading options. `read`
/// is that likelihood allowing for the bids so far, if the player has a view on it.
pub fn explain(
    round: impl Round,
    chosen: Option<Action>,
    prospects: &Prospects,
    read: Option<f64>,
) -> String {
    let Some((bid, is_exact)) = claim(round, chosen) else {
        return "Wait: there is no bid to call yet.".to_owned();
    };
    let (claim, plain) = match is_exact {
        true => ("exactly right", exactly(bid, |bid| chance(round, bid))),
        false => ("true", chance(round, bid)),
    };
    let mut odds = format!("is {claim} {} of the time, given your dice", percent(plain));
    // A reading is guesswork: it gets no decimals, no certainty, and no mention if it is close.
    if let Some(read) = read.filter(|read| (read - plain).abs() >= 0.05) {
        odds += &format!(", and about {:.0}% going by the bids", 100.0 * read.clamp(0.01, 0.99));
    }
    let Some(chosen) = chosen else { return format!("Wait: {bid} {odds}.") };

    let (likelihood, best_play) =
        (read.unwrap_or(plain), from_best_play(round, prospects).unwrap_or_default());
    let mut sentences = Vec::new();
    if let Action::Bid(_) = chosen {
        let bluff = if likelihood < 1.0 / 3.0 { " as a bluff" } else { "" };
        sentences.extend([format!("Bid {bid}{bluff}: it {odds}."), why_this_face(round, bid)]);
        let to_beat = last_bid(round).map(|last| percent(chance(round, last)));
        sentences.extend(
            to_beat.map(|odds| format!("The last bid is true {odds} of the time{best_play}.")),
        );
    } else {
        sentences.push(format!("Call {chosen}: {bid} {odds}{best_play}."));
        if raises(round).count() == 0 {
            sentences.push("There is no raise left.".to_owned());
        } else if is_a_race(round) && likelihood >= 0.5 {
            sentences.push("Only the two in a showdown can win, so take the risk.".to_owned());
        }
    }
    sentences.extend(mix(prospects, chosen).into_iter().chain(chances(prospects, chosen)));
    sentences.join(" ")
}

/// The bid on which `chosen` turns, and whether it has to be exactly right.
pub(super) fn claim(round: impl Round, chosen: Option<Action>) -> Option<(Bid, bool)> {
    match chosen {
        Some(Action::Bid(bid)) => Some((bid, false)),
        Some(call) => Some((last_bid(round)?, call == Action::Exact)),
        // Where a die is at stake, the only call out of turn is exact.
        None => Some((last_bid(round)?, matches!(round.stakes(), Stakes::Die { .. }))),
    }
}

/// How often the last bid is true when best play makes it, if the dice alone mislead.
fn from_best_play(round: impl Round, prospects: &Prospects) -> Option<String> {
    let is_solved = prospects.is_exact && matches!(round.stakes(), Stakes::Game { .. });
    let holds = 1.0 - prospects.options.iter().find(|option| option.action == Action::Liar)?.worth;
    let misleads = is_solved && (holds - chance(round, last_bid(round)?)).abs() >= 0.05;
    misleads.then(|| format!(", but {} when best play bids it", percent(holds)))
}

fn why_this_face(round: impl Round, bid: Bid) -> String {
    let own = |bid: Bid| bid.count_in(round.hand(), round.wild());
    let (faces, others) =
        (bid.face.plural(), raises(round).lowest().filter(|other| other.face != bid.face));
    let held = match own(bid) {
        0 => "none of your dice counts".to_owned(),
        1 => "one of your dice counts".to_owned(),
        count => format!("{} of your dice count", number(count)),
    };
    if others.clone().count() == 0 {
        return format!("Only {faces} can be bid, and {held}.");
    }
    let mut stronger = others.filter(|&other| own(other) > own(bid)).peekable();
    let is_backed =
        round.bids().iter().any(|by| by.bid.face == bid.face && by.seat != round.seat());
    let reason = if stronger.peek().is_none() {
        return format!("No face suits you better: {held}.");
    } else if stronger.all(|other| other.quantity > bid.quantity) {
        "your better faces need a higher quantity".to_owned()
    } else if is_backed {
        format!("a rival has bid {faces} too")
    } else {
        "a weak face hides your strong one".to_owned()
    };
    format!("{}, but {reason}.", capital(&held))
}

/// How often best play makes `chosen` and its commonest moves, where it varies.
fn mix(prospects: &Prospects, chosen: Action) -> Option<String> {
    const NAMED: usize = 3;
    let shares = prospects.options.iter().filter_map(|option| Some((option.action, option.share?)));
    let mut shares: Vec<_> =
        shares.filter(|&(mv, share)| share >= 0.01 || mv == chosen && share > 0.0).collect();
    shares.sort_by(|a, b| b.1.total_cmp(&a.1));
    if let Some(rank @ NAMED..) = shares.iter().position(|&(action, _)| action == chosen) {
        shares.swap(NAMED - 1, rank);
    }
    let others: f64 = shares.iter().skip(NAMED).map(|(_, share)| share).sum();
    let parts = shares.iter().take(NAMED).map(|&(action, share)| (name(action), share));
    let parts = parts.chain((others > 0.0).then(|| ("others".to_owned(), others)));
    let mut parts: Vec<_> =
        parts.map(|(name, share)| format!("{name} {}", roughly(share))).collect();
    *parts.first_mut()? += " of the time";
    (parts.len() > 1).then(|| format!("Best play varies: {}.", parts.join(", ")))
}

/// The chance to win after `chosen`, after two other leading raises and after each call.
fn chances(prospects: &Prospects, chosen: Action) -> Option<String> {
    let mut raises = 0;
    let mut options = prospects.ranked();
    options.sort_by_key(|option| std::cmp::Reverse((100.0 * option.share.unwrap_or(0.0)) as u32));
    options.retain(|option| {
        let is_other_raise = option.action != chosen && matches!(option.action, Action::Bid(_));
        raises += u32::from(is_other_raise);
        !is_other_raise || (raises <= 2 && option.worth > 0.0)
    });
    options.sort_by_key(|option| option.action != chosen);
    let figure = |&Prospect { action, worth, .. }: &Prospect| match worth {
        0.0 => format!("{} 0%", name(action)),
        _ if prospects.is_exact => format!("{} {}", name(action), percent(worth)),
        _ => format!("{} {}", name(action), roughly(worth)),
    };
    if options.first()?.worth == 0.0 && prospects.worth == 0.0 {
        return Some("Every move loses.".to_owned());
    }
    let heading = if prospects.is_exact { "Chance" } else { "Estimated chance" };
    let figures: Vec<_> = options.iter().map(figure).collect();
    Some(format!("{heading} to win: {}.", figures.join(", ")))
}

fn name(action: Action) -> String {
    match action {
        Action::Bid(bid) => bid.to_string(),
        call => call.to_string(),
    }
}

/// A chance with no decimals, never rounded to a certainty that it isn't.
fn roughly(chance: f64) -> String {
    match 100.0 * chance {
        100.0 => "100%".to_owned(),
        ..1.0 => "<1%".to_owned(),
        99.0.. => ">99%".to_owned(),
        percent => format!("{percent:.0}%"),
    }
}
