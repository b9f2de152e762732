//! `--json`: one object a line, for programs. `docs/command-line.md` lists the events.

use dice_core::{Audience, Choice, Hint, Player, Seat, Table};
use serde_json::{Value, json};

use super::input;
use super::menus::{Ask, Menu, Menus, Style};
use super::play::{Occasion, Play, Reply, Ui};
use crate::draw::{Look, Page};
use crate::failure::Result;
use crate::terminal;

pub(crate) struct Json;

struct JsonPlay {
    menus: Json,
    occasion: Occasion,
}

fn emit(events: impl IntoIterator<Item = Value>) -> Result<()> {
    terminal::print(&events.into_iter().map(|event| event.to_string()).collect::<Vec<_>>())
}

impl JsonPlay {
    /// Whoever reads the output plays every person's seat, but may not know a computer player's
    /// secrets, nor any in a replay.
    fn may_know(&self, table: &Table, to: Audience) -> bool {
        let is_theirs = |seat| table.players().level(seat).is_none();
        to.seat().is_none_or(|seat| is_theirs(seat) && self.occasion != Occasion::Replay)
    }
}

fn scene(table: &Table, seat: Seat) -> Value {
    let (scene, players) = (table.scene(Audience::Only(seat)), table.players());
    json!({
        "event": "scene",
        "to": players.name(seat),
        "heading": scene.heading,
        "dice": scene.dice.iter().map(|die| die.symbol()).collect::<Vec<_>>(),
        "notes": scene.notes.iter().map(|note| note.text(players)).collect::<Vec<_>>(),
    })
}

impl Menus for Json {
    fn style(&self) -> Style {
        Style::Script
    }

    fn pick(&mut self, menu: &Menu) -> Result<Option<usize>> {
        let choices: Vec<_> = (menu.items.iter())
            .map(|item| json!({"key": item.key, "label": item.label, "detail": item.detail}))
            .collect();
        input::pick(menu, |refusal| {
            refusal.map_or(Ok(()), |reason| self.refuse(reason))?;
            emit([json!({"event": "menu", "title": menu.title, "choices": choices})])?;
            input::read_line()
        })
    }

    fn ask(&mut self, ask: &Ask<'_>) -> Result<Option<String>> {
        emit([json!({"event": "question", "key": ask.key, "text": ask.prompt})])?;
        input::read_line().map(Some)
    }

    fn page(&mut self, page: &Page) -> Result<()> {
        let charted = || page.body(Look::new(true)).join("\n");
        let text = if page.charts.is_empty() { page.text.clone() } else { charted() };
        emit([json!({"event": page.kind, "title": page.title, "text": text})])
    }

    fn refuse(&mut self, reason: &str) -> Result<()> {
        emit([json!({"event": "refused", "reason": reason})])
    }

    fn notice(&mut self, text: &str) -> Result<()> {
        emit([json!({"event": "notice", "text": text})])
    }
}

impl Ui for Json {
    fn begin(&mut self, table: &Table, occasion: Occasion) -> Result<Box<dyn Play + '_>> {
        let players = table.players();
        emit([json!({
            "event": "start",
            "game": table.rulebook().info().id,
            "players": players.iter().map(Player::name).collect::<Vec<_>>(),
            "house_rules": table.rulebook().changes(),
            "resumed": occasion == Occasion::Resumed,
            "scores": table.scores(),
        })])?;
        if occasion == Occasion::Resumed {
            // The events that led here aren't told again, so each person is shown the table instead.
            let people = Seat::all(players.count()).filter(|&seat| players.level(seat).is_none());
            emit(people.map(|seat| scene(table, seat)))?;
        }
        Ok(Box::new(JsonPlay { menus: Json, occasion }))
    }
}

impl Play for JsonPlay {
    fn menus(&mut self) -> &mut dyn Menus {
        &mut self.menus
    }

    fn show_news(&mut self, table: &Table) -> Result<()> {
        let players = table.players();
        emit(table.news().iter().filter(|report| self.may_know(table, report.to)).map(|report| {
            let mut event = report.data.clone();
            if let Some(seat) = report.to.seat() {
                event["to"] = players.name(seat).into();
            }
            if let Some(seat) = event.get("seat").and_then(Value::as_u64) {
                event["player"] = players.name(Seat::new(seat as usize)).into();
            }
            event["text"] = report.line.text(players).into();
            event
        }))
    }

    fn prompt(&mut self, table: &Table, seat: Seat) -> Result<Reply> {
        let describe = |choice: &Choice| match choice.is_family() {
            true => json!({"move": choice.text, "label": choice.label, "ranges": choice.ranges}),
            false => json!({"move": choice.text, "label": choice.label}),
        };
        let legal: Vec<_> = table.choices(seat).iter().map(describe).collect();
        let player = table.players().name(seat);
        emit([json!({"event": "turn", "seat": seat, "player": player, "legal": legal})])?;
        Ok(Reply::Line(seat, input::read_line()?))
    }

    fn reveal(&mut self, table: &Table, seat: Seat, hint: Option<&Hint>) -> Result<()> {
        let Some(hint) = hint else { return emit([scene(table, seat)]) };
        let to = table.players().name(seat);
        emit([json!({"event": "hint", "to": to, "move": hint.mv, "text": hint.reason})])
    }

    fn end(&mut self, table: &Table, _: &str) -> Result<()> {
        let winners: Vec<_> =
            table.winners().iter().map(|&seat| table.players().name(seat)).collect();
        emit([match table.turn() {
            None => json!({"event": "game_over", "winners": winners, "scores": table.scores()}),
            Some(_) => json!({"event": "unfinished", "scores": table.scores()}),
        }])
    }
}
