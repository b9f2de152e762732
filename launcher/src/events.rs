//! The events of a game as JSON, for `--json` and for outside programs.
//! `docs/json.md` lists them.

use dice_core::{Audience, Choice, Hint, Player, Seat, Table};
use serde_json::{Value, json};

pub(crate) fn start(table: &Table, is_resumed: bool) -> Value {
    json!({
        "event": "start",
        "game": table.rulebook().info().id,
        "edition": table.rulebook().edition_name(),
        "players": table.players().iter().map(Player::name).collect::<Vec<_>>(),
        "house_rules": table.rulebook().changes_from_game(),
        "resumed": is_resumed,
        "scores": table.scores(),
    })
}

/// The start, for a reader who has one seat and must learn which.
pub(crate) fn start_for(table: &Table, seat: Seat) -> Value {
    let mut event = start(table, false);
    (event["seat"], event["player"]) = (seat.index().into(), table.players().name(seat).into());
    event
}

/// The table as one player sees it.
pub(crate) fn scene(table: &Table, seat: Seat) -> Value {
    let (scene, players) = (table.scene(Audience::Only(seat)), table.players());
    json!({
        "event": "scene",
        "to": players.name(seat),
        "heading": scene.heading,
        "dice": scene.dice.iter().map(|die| die.symbol()).collect::<Vec<_>>(),
        "notes": scene.notes.iter().map(|note| note.text(players)).collect::<Vec<_>>(),
    })
}

/// What the latest move brought about: all that is public, and the secrets of the reader's seats.
pub(crate) fn news(
    table: &Table,
    is_readers: impl Fn(Seat) -> bool,
) -> impl Iterator<Item = Value> {
    let players = table.players();
    let known = table.news().iter().filter(move |report| report.to.seat().is_none_or(&is_readers));
    known.map(|report| {
        let mut event = report.data.clone();
        if let Some(seat) = report.to.seat() {
            event["to"] = players.name(seat).into();
        }
        if let Some(seat) = event.get("seat").and_then(Value::as_u64) {
            event["player"] = players.name(Seat::new(seat as usize)).into();
        }
        event["text"] = report.line.text(players).into();
        event
    })
}

/// Asks `seat` for a move, on its turn or out of it.
pub(crate) fn turn(table: &Table, seat: Seat) -> Value {
    let describe = |choice: &Choice| match choice.is_family() {
        true => json!({"move": choice.text, "label": choice.label, "ranges": choice.ranges}),
        false => json!({"move": choice.text, "label": choice.label}),
    };
    let mut event = json!({"event": "turn", "seat": seat, "player": table.players().name(seat)});
    event["legal"] = table.choices(seat).iter().map(describe).collect();
    event["view"] = table.view(seat);
    if table.turn() != Some(seat) {
        event["may_wait"] = true.into();
    }
    event
}

pub(crate) fn hint(table: &Table, seat: Seat, hint: &Hint) -> Value {
    let to = table.players().name(seat);
    json!({"event": "hint", "to": to, "move": hint.mv, "text": hint.reason, "options": hint.options})
}

/// The result. A simulated game may stop where play could go on, or by a program's forfeit.
pub(crate) fn game_over(
    table: &Table,
    winners: impl IntoIterator<Item = Seat>,
    forfeit: Option<Seat>,
) -> Value {
    let name = |seat| table.players().name(seat);
    let winners: Vec<_> = winners.into_iter().map(name).collect();
    let mut event = json!({"event": "game_over", "winners": winners, "scores": table.scores()});
    if let Some(seat) = forfeit {
        event["forfeit"] = name(seat).into();
    }
    event
}

/// The last event of a game, finished or not.
pub(crate) fn end(table: &Table) -> Value {
    match table.turn() {
        None => game_over(table, table.winners(), None),
        Some(_) => json!({"event": "unfinished", "scores": table.scores()}),
    }
}
