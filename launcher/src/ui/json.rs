//! `--json`: one object a line, for programs. `docs/json.md` lists the events.

use dice_coach::Graded;
use dice_core::{Seat, Table};
use dice_session::Session;
use serde_json::{Value, json};

use super::input;
use super::menus::{Ask, Check, Menu, Menus, Style};
use super::play::{Occasion, Play, Private, Reply, Ui};
use crate::draw::{Look, Page};
use crate::failure::Result;
use crate::{events, terminal};

pub(crate) struct Json;

struct JsonPlay {
    menus: Json,
    is_replay: bool,
}

fn emit(events: impl IntoIterator<Item = Value>) -> Result<()> {
    terminal::print(&events.into_iter().map(|event| event.to_string()).collect::<Vec<_>>())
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

    fn ask(&mut self, ask: &Ask<'_>, check: Check<'_>) -> Result<String> {
        input::ask(check, |refusal| {
            refusal.map_or(Ok(()), |reason| self.refuse(reason))?;
            emit([json!({"event": "question", "key": ask.key, "text": ask.prompt})])?;
            input::read_line()
        })
    }

    fn page(&mut self, page: &Page) -> Result<()> {
        let charted = || page.body(Look { ascii: true, has_art: true }).join("\n");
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
    fn begin(&mut self, table: &Table, occasion: Occasion<'_>) -> Result<Box<dyn Play + '_>> {
        emit([match (occasion, table.rulebook()) {
            (Occasion::Posed(title), game) => json!({
                "event": "position", "game": game.info().id, "edition": game.edition_name(), "text": title,
            }),
            _ => events::start(table, occasion == Occasion::Resumed),
        }])?;
        if occasion == Occasion::Resumed {
            // The events that led here aren't told again, so each person is shown the table instead.
            emit(table.players().people().map(|seat| events::scene(table, seat)))?;
        }
        Ok(Box::new(JsonPlay { menus: Json, is_replay: occasion == Occasion::Replay }))
    }
}

impl Play for JsonPlay {
    fn menus(&mut self) -> &mut dyn Ui {
        &mut self.menus
    }

    /// Whoever reads the output plays every person's seat, but may not know a computer player's
    /// secrets, nor any in a replay.
    fn show_news(&mut self, table: &Table) -> Result<()> {
        emit(events::news(table, |seat| table.players().level(seat).is_none() && !self.is_replay))
    }

    fn prompt(&mut self, session: &Session, seat: Seat) -> Result<Reply> {
        emit([events::turn(session.table(), seat)])?;
        Ok(Reply::Line(seat, input::read_line()?))
    }

    fn ask_throw(&mut self, _: &Table, seat: Seat, dice: usize) -> Result<Reply> {
        emit([json!({"event": "throw", "dice": dice})])?;
        Ok(Reply::Line(seat, input::read_line()?))
    }

    fn reveal(&mut self, table: &Table, seat: Seat, private: Private<'_>) -> Result<()> {
        emit([match private {
            Private::Dice => events::scene(table, seat),
            Private::Hint(hint) => events::hint(table, seat, hint),
            Private::Warning { warning, .. } => {
                json!({"event": "tutor", "to": table.players().name(seat), "text": warning})
            }
        }])
    }

    fn show_grade(&mut self, _: &Table, graded: &Graded) -> Result<()> {
        let Graded { mv, best, grade, text, own, .. } = graded;
        emit([
            json!({"event": "graded", "move": mv, "best": best, "grade": grade, "text": text, "own": own}),
        ])
    }

    fn end(&mut self, table: &Table, _: &str) -> Result<()> {
        emit([events::end(table)])
    }
}
