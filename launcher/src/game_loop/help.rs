//! Telling people what they may type.

use dice_core::{Choice, Seat, words};
use dice_session::Session;

use crate::draw::Page;

/// The most moves that a refusal spells out.
const MOST_LISTED: usize = 5;

/// What `help` says to `asked`.
pub(super) fn page(session: &Session, asked: Seat, has_numbers: impl Fn(Seat) -> bool) -> Page {
    let (table, mut lines) = (session.table(), Vec::new());
    let name = |seat| table.players().name(seat);
    if let Some((seat, dice)) = table.throw_due() {
        let dice = words::count(dice as u64, "die");
        let how = match table.rulebook().info().sides {
            Some(sides) => format!("as one of {sides}, for which 1 to 6 will do too"),
            None => "as in 1 5 5 or 155".into(),
        };
        lines.push(format!("{} throws {dice} and types each face, {how}.", name(seat)));
    } else if let Some(seat) = mover(session, asked) {
        let is_numbered = has_numbers(seat) && table.turn() == Some(seat);
        let or_number = if is_numbered { ", or its number" } else { "" };
        lines.push(format!("{} may type one of these{or_number}:", name(seat)));
        let choices = table.choices(seat);
        for (number, choice) in (1..).zip(&choices) {
            let example = choice.ranges.last().map(|range| choice.member(range.min, range.face));
            let meaning = example.map_or(choice.label.clone(), |text| format!("such as {text}"));
            let number = if is_numbered { format!("{number}) ") } else { String::new() };
            lines.push(format!("- {number}{}: {meaning}", choice.usage()));
        }
        let pairs = choices.iter().take(1).flat_map(|it| it.then.iter().map(|next| it.and(next)));
        lines.extend(pairs.map(|pair| format!("- {pair}: two moves in one")));
        if let Some(other) = session.may_cut_in().find(|&other| other != seat) {
            let call =
                |choice: &Choice| format!("- {}: {} (out of turn)", name(other), choice.usage());
            lines.extend(table.choices(other).iter().map(call));
        }
    }
    lines.push("\nAt any time:".into());
    lines.push("- hint: the expert's move, and why".into());
    lines.push("- undo: take back the last move".into());
    lines.extend(table.rulebook().info().has_secrets.then(|| "- look: see your dice".into()));
    lines.push("- rules: how the game is played".into());
    lines.extend(session.may_play_out().then(|| "- auto: let the game play itself out".into()));
    lines.push("- quit: leave the game".into());
    lines.push(format!("\nHow it stands: {}", table.summary()));
    Page::new("help", "Help", lines.join("\n"))
}

/// The sentence that follows a refusal, with a space before it: what may be typed instead.
pub(super) fn way_out(session: &Session, asked: Seat) -> String {
    let table = session.table();
    let Some(seat) = mover(session, asked).filter(|_| table.throw_due().is_none()) else {
        return String::new();
    };
    let mut moves: Vec<_> = table.choices(seat).iter().map(Choice::usage).collect();
    if moves.len() > MOST_LISTED {
        let more = moves.drain(MOST_LISTED - 1..).count();
        moves.push(format!("one of {more} more that help lists"));
    }
    format!(" {} may type: {}.", table.players().name(seat), words::series(&moves, "or"))
}

/// `asked`, if that is a person with a move to make, and else another who is.
fn mover(session: &Session, asked: Seat) -> Option<Seat> {
    let table = session.table();
    let may_move =
        |&seat: &Seat| table.players().level(seat).is_none() && !table.choices(seat).is_empty();
    [asked].into_iter().chain(table.turn()).chain(session.may_cut_in()).find(may_move)
}
