//! Runs one game to its end, whichever the game and the front end.

mod autosave;
mod help;

pub(crate) use autosave::Autosave;
use dice_core::{Choice, PlayError, Seat, Table, words};

use crate::app::App;
use crate::draw::Page;
use crate::failure::{Failure, Result};
use crate::ui::{Occasion, Play, Reply};

const SOLVING: &str = "Solving the game";

/// The most moves that a refusal spells out.
const MOST_LISTED: usize = 5;

/// Plays until the game is over or someone quits.
pub(crate) fn play(
    app: &App,
    ui: &mut dyn Play,
    table: &mut Table,
    save: Autosave,
    occasion: Occasion,
) -> Result<()> {
    if occasion == Occasion::New {
        ui.show_news(table)?;
    }
    let mut session = Session { app, ui, table, save, plays_itself: false };
    let played = session.run();
    // Someone who presses Ctrl-C, too, wants to know that the game isn't lost.
    if matches!(played, Ok(()) | Err(Failure::Interrupted)) {
        let parting = session.table.turn().map(|_| session.save.parting());
        session.ui.end(session.table, &parting.unwrap_or_default())?;
    }
    played
}

struct Session<'a> {
    app: &'a App,
    ui: &'a mut dyn Play,
    table: &'a mut Table,
    save: Autosave,
    /// Whether people's moves are made for them, in a game that has no decisions.
    plays_itself: bool,
}

#[derive(PartialEq)]
enum Flow {
    GoOn,
    Quit,
}

impl Session<'_> {
    fn run(&mut self) -> Result<()> {
        while let Some(seat) = self.table.turn()
            && self.step(seat)? == Flow::GoOn
        {}
        Ok(())
    }

    fn step(&mut self, seat: Seat) -> Result<Flow> {
        let is_human = self.table.players().level(seat).is_none();
        let reply = if is_human && !self.plays_itself {
            self.save.sync(self.ui.menus());
            Some(self.ui.prompt(self.table, seat)?)
        } else {
            self.ui.pause(self.table)?
        };
        match reply {
            Some(Reply::Line(seat, text)) => return self.obey(seat, &text),
            Some(Reply::Quit) => return Ok(Flow::Quit),
            None if is_human => self.table.play(seat, "1")?,
            None => drop(self.table.play_computer(&self.app.progress(SOLVING))?),
        }
        self.moved()
    }

    /// Saving comes before showing, so that quitting can't undo a roll.
    fn moved(&mut self) -> Result<Flow> {
        self.save.update(self.table, self.ui.menus());
        self.ui.show_news(self.table).map(|()| Flow::GoOn)
    }

    fn obey(&mut self, seat: Seat, text: &str) -> Result<Flow> {
        match &text.trim().to_lowercase()[..] {
            "quit" | "q" | "exit" => return Ok(Flow::Quit),
            "help" | "h" | "?" => self.ui.menus().page(&help::page(self.table, seat))?,
            "rules" => self.ui.menus().page(&Page::rules(self.table.rulebook()))?,
            "auto" if self.table.rulebook().info().is_pure_luck => self.plays_itself = true,
            _ => match addressee(self.table, seat, text) {
                Ok((seat, text)) => return self.act(seat, text),
                Err(reason) => self.refuse(&reason, seat)?,
            },
        }
        Ok(Flow::GoOn)
    }

    fn act(&mut self, seat: Seat, text: &str) -> Result<Flow> {
        if text.eq_ignore_ascii_case("look") {
            return self.ui.reveal(self.table, seat, None).map(|()| Flow::GoOn);
        }
        let done = if text.eq_ignore_ascii_case("hint") {
            self.table.hint(seat, &self.app.progress(SOLVING)).map(Some)
        } else {
            self.table.play(seat, text).map(|()| None)
        };
        match done {
            Ok(Some(hint)) => self.ui.reveal(self.table, seat, Some(&hint))?,
            Ok(None) => {
                return self.moved();
            }
            Err(PlayError::Refused(refusal)) => {
                self.refuse(&refusal.reason().text(self.table.players()), seat)?;
            }
            Err(error) => return Err(error.into()),
        }
        Ok(Flow::GoOn)
    }

    /// Gives the reason, and what `seat` may do; or if that is nothing, the person who may move.
    fn refuse(&mut self, reason: &str, seat: Seat) -> Result<()> {
        let table = &*self.table;
        let may_move =
            |&seat: &Seat| table.players().level(seat).is_none() && !table.choices(seat).is_empty();
        let mut movers = [seat].into_iter().chain(table.turn()).chain(table.interjectors());
        let Some(seat) = movers.find(may_move) else { return self.ui.menus().refuse(reason) };
        let mut moves: Vec<_> = table.choices(seat).iter().map(Choice::usage).collect();
        if moves.len() > MOST_LISTED {
            let more = moves.drain(MOST_LISTED - 1..).count();
            moves.push(format!("one of {more} more that help lists"));
        }
        let (name, moves) = (self.table.players().name(seat), words::series(&moves, "or"));
        self.ui.menus().refuse(&format!("{reason} {name} may type: {moves}."))
    }
}

/// The person that a reply is for and what they say: `Bob: liar` is Bob's, whoever was asked.
fn addressee<'a>(table: &Table, seat: Seat, text: &'a str) -> Result<(Seat, &'a str), String> {
    let players = table.players();
    let (seat, text) = match text.rsplit_once(':') {
        Some((name, text)) => match players.find(name) {
            Some(seat) => (seat, text),
            None => return Err(format!("Nobody here is called {}.", words::quote(name.trim()))),
        },
        None => (seat, text),
    };
    match players.level(seat) {
        Some(_) => Err(format!("{} is played by the computer.", players.name(seat))),
        None => Ok((seat, text.trim())),
    }
}
