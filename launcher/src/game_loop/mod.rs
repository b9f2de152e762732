//! Carries a game between its session and a front end, until it is over or someone quits.

mod help;
mod parting;

use dice_core::{PlayError, Refusal, Seat};
use dice_session::{Command, Played, Session, Waiting};

use crate::app::App;
use crate::draw::Page;
use crate::failure::{Failure, Result};
use crate::progress::Progress;
use crate::ui::{Play, Private, Reply, Style};

pub(crate) struct GameLoop<'a> {
    pub(crate) app: &'a App,
    pub(crate) play: &'a mut dyn Play,
    pub(crate) session: &'a mut Session,
}

impl GameLoop<'_> {
    pub(crate) fn run(&mut self) -> Result<()> {
        let played = self.take_turns();
        self.session.save();
        self.tell_notices();
        self.app.evening().follow(self.session.table());
        if self.session.table().turn().is_none() || self.session.file().is_some() {
            self.app.keep_evening().inspect(|warning| self.play.menus().warn(warning));
        }
        // Whatever stops a game, a person wants to know that it isn't lost.
        let is_attended = self.play.menus().is_attended();
        if is_attended || matches!(played, Ok(()) | Err(Failure::Interrupted)) {
            let parting = parting::words(self.app, self.session, is_attended);
            self.play.end(self.session.table(), &parting)?;
        }
        played
    }

    fn take_turns(&mut self) -> Result<()> {
        loop {
            self.tell_notices();
            let reply = match self.session.waiting() {
                Waiting::Nobody => return Ok(()),
                Waiting::Person(seat) => Some(self.play.prompt(self.session, seat)?),
                Waiting::Throw { seat, dice } => {
                    Some(self.play.ask_throw(self.session.table(), seat, dice)?)
                }
                Waiting::Computer(seat) => self.play.pause(self.session, seat)?,
            };
            let (seat, command) = match reply {
                Some(Reply::Command(seat, command)) => (seat, command),
                Some(Reply::Line(asked, line)) => match self.read(asked, &line) {
                    Ok(addressed) => addressed,
                    Err(refusal) => {
                        self.report(asked, Err(refusal.into()))?;
                        continue;
                    }
                },
                None => {
                    self.session.advance(&solving(self.app, self.play))?;
                    self.play.show_news(self.session.table())?;
                    continue;
                }
            };
            if command == Command::Quit {
                return Ok(());
            }
            self.obey(seat, command)?;
        }
    }

    /// Whose command a line is. The full screen looks up the numbers that it shows by itself.
    fn read(&mut self, asked: Seat, line: &str) -> Result<(Seat, Command), Refusal> {
        let table = self.session.table();
        let has_numbers = |seat| self.play.has_numbers(table, seat) && table.throw_due().is_none();
        match Command::addressed(table.players(), asked, line)? {
            (seat, Command::Move(mv)) if has_numbers(seat) => {
                Ok((seat, Command::Move(table.by_number(seat, &mv)?)))
            }
            other => Ok(other),
        }
    }

    pub(crate) fn obey(&mut self, seat: Seat, command: Command) -> Result<()> {
        let table = self.session.table();
        let is_throw_due = table.throw_due().is_some();
        let has_changed = match command {
            Command::Quit => Ok(false),
            Command::Help => {
                let page =
                    help::page(self.session, seat, |seat| self.play.has_numbers(table, seat));
                return self.play.menus().page(&page);
            }
            Command::Rules => return self.play.menus().page(&Page::rules(table.rulebook())),
            Command::Look => return self.play.reveal(table, seat, Private::Dice),
            Command::Hint if is_throw_due => {
                return self.play.menus().refuse("There is no hint until the dice are thrown.");
            }
            Command::Hint => {
                // The progress must be gone before the hint is shown.
                let hint = table.hint(seat, &solving(self.app, self.play));
                match hint {
                    Ok(hint) => return self.play.reveal(table, seat, Private::Hint(&hint)),
                    Err(error) => Err(error),
                }
            }
            Command::Undo => self.session.undo().map(|()| true),
            Command::Auto => self.session.play_out(true).map(|()| false),
            Command::Move(faces) if is_throw_due => self.session.throw(&faces).map(|()| true),
            Command::Move(mv) => {
                let played = self.session.play(seat, &mv, &solving(self.app, self.play));
                if let Ok(Played::Warned(warning)) = &played {
                    let warning = format!("{warning} Think again, or repeat the move to make it.");
                    let warning = Private::Warning { mv: &mv, warning: &warning };
                    self.play.reveal(self.session.table(), seat, warning)?;
                }
                played.map(|played| played == Played::Made)
            }
        };
        self.report(seat, has_changed)
    }

    /// Shows what came of something that `seat` did.
    fn report(&mut self, seat: Seat, has_changed: Result<bool, PlayError>) -> Result<()> {
        match has_changed {
            Ok(true) => self.play.show_news(self.session.table()),
            Ok(false) => Ok(()),
            Err(PlayError::Refused(refusal)) => {
                let reason = refusal.reason().text(self.session.table().players());
                self.play.menus().refuse(&(reason + &help::way_out(self.session, seat)))
            }
            Err(error) => Err(error.into()),
        }
    }

    fn tell_notices(&mut self) {
        self.session.take_notices().iter().for_each(|notice| self.play.menus().warn(notice));
    }
}

fn solving(app: &App, play: &mut dyn Play) -> Progress {
    app.progress("Solving the game").holding_input(play.menus().style() == Style::Typed)
}
