//! A game on the full screen.

mod ending;
mod hand_over;
mod watch;

use dice_coach::Graded;
use dice_core::{Audience, Line, Seat, Table, words};
use dice_session::{Command, Session};

use super::menus::Screen;
use super::pager;
use super::prompt::{Answer, Prompt};
use crate::draw::{self, Board, Page, Pointer};
use crate::failure::Result;
use crate::terminal;
use crate::terminal::keys::{self, Glance};
use crate::ui::menus::{Menu, Menus};
use crate::ui::play::{Occasion, Play, Private, Reply, Ui};
use crate::ui::play::{
    call_for_throw, has_cards, lone_person, may_correct, may_repeat, shares_secrets,
};

/// The most past events on the screen.
const MOST_RECENT: usize = 8;

struct ScreenPlay<'a> {
    screen: &'a mut Screen,
    /// The public events since a person last moved, oldest first.
    recent: Vec<Line>,
    /// Whether a person has answered since the latest news, and so has seen it.
    is_seen: bool,
    lone_person: Option<Seat>,
    /// Who has taken the shared screen to look at their dice.
    holder: Option<Seat>,
    /// The move that a hint advised or the tutor doubted, on which the next prompt starts.
    in_mind: Option<String>,
    /// Whether the pauses are skipped until a person is next asked.
    is_hurried: bool,
    /// The rest of the hint that is on show.
    details: Vec<String>,
    /// Whether anyone has moved. The Enter that began the game may be doubled too.
    has_begun: bool,
    colours: Vec<usize>,
    /// The last word on a finished game, which stays above its menu.
    parting: String,
}

impl Ui for Screen {
    fn begin(&mut self, table: &Table, occasion: Occasion<'_>) -> Result<Box<dyn Play + '_>> {
        self.terminal.farewell.clear();
        let changes = table.rulebook().changes();
        if let Occasion::Posed(title) = occasion {
            let changes = changes.iter().map(|change| format!(" {change}."));
            self.notice(&format!("{title}.{}", changes.collect::<String>()))?;
        } else if !changes.is_empty() && occasion != Occasion::Agreed {
            let changes: Vec<_> = changes.iter().map(|change| format!("- {change}")).collect();
            self.page(&Page::new("notice", "House rules are in force", changes.join("\n")))?;
        }
        let latest = table
            .log()
            .next_back()
            .filter(|_| matches!(occasion, Occasion::Resumed | Occasion::Posed(_)));
        Ok(Box::new(ScreenPlay {
            screen: self,
            recent: latest.into_iter().cloned().collect(),
            is_seen: false,
            lone_person: lone_person(table),
            holder: None,
            in_mind: None,
            is_hurried: false,
            details: Vec::new(),
            has_begun: false,
            colours: Vec::new(),
            parting: String::new(),
        }))
    }
}

impl Play for ScreenPlay<'_> {
    fn menus(&mut self) -> &mut dyn Ui {
        self.screen
    }

    fn colour_seats(&mut self, colours: Vec<usize>) {
        self.colours = colours;
    }

    fn has_numbers(&self, _: &Table, _: Seat) -> bool {
        false
    }

    fn show_news(&mut self, table: &Table) -> Result<()> {
        self.holder = None;
        if std::mem::take(&mut self.is_seen) {
            self.recent.clear();
        }
        let mut lines = table.latest();
        if let Some(pause) = lines.iter().rposition(|line| line.has_pause()) {
            keys::drop_pending();
            let (look, title) = (self.screen.look, table.rulebook().title());
            let showdown = || draw::showdown(table, look, terminal::size().0.saturating_sub(4));
            pager::run(&self.screen.terminal, look, title, Glance::after_key(), showdown)?;
            self.recent.clear();
            lines = &lines[pause..];
        }
        self.recent.extend_from_slice(&lines[lines.len().saturating_sub(MOST_RECENT)..]);
        self.recent.drain(..self.recent.len().saturating_sub(MOST_RECENT));
        if table.turn().is_none() { self.show_long_standings(table) } else { Ok(()) }
    }

    fn prompt(&mut self, session: &Session, seat: Seat) -> Result<Reply> {
        self.is_hurried = false;
        let reply = match shares_secrets(session.table()) {
            true => self.hand_over(session, seat)?,
            false => self.offer_moves(session, seat, None)?,
        };
        self.is_seen = true;
        Ok(reply.unwrap_or(Reply::Command(seat, Command::Quit)))
    }

    fn ask_throw(&mut self, table: &Table, seat: Seat, dice: usize) -> Result<Reply> {
        let title = format!("{}:", call_for_throw(table, seat, dice));
        let answer = self.ask(table, Prompt::new(title).deliberate())?;
        self.is_seen = true;
        Ok(match answer {
            Answer::Text(text) => Reply::Line(seat, text),
            _ if table.undoable().is_ok() => Reply::Command(seat, Command::Undo),
            _ => Reply::Command(seat, Command::Quit),
        })
    }

    fn pause(&mut self, session: &Session, turn: Seat) -> Result<Option<Reply>> {
        let table = session.table();
        let reply = match session.may_cut_in().next().or(may_correct(table)) {
            Some(_) if shares_secrets(table) => self.hand_over(session, turn)?,
            Some(seat) => {
                let wait = format!("Let {} play", table.players().name(turn));
                self.offer_moves(session, seat, Some(&wait))?
            }
            None => self.watch(table, turn)?,
        };
        self.is_seen = reply.is_some();
        Ok(reply)
    }

    fn reveal(&mut self, table: &Table, seat: Seat, private: Private<'_>) -> Result<()> {
        let is_overlooked = shares_secrets(table) && self.holder != Some(seat);
        match private {
            Private::Dice if is_overlooked => {
                self.holder = Some(seat);
                Ok(())
            }
            Private::Dice if has_cards(table) => self.show_cards(table),
            Private::Dice => self.screen.notice("All that you may see is on the screen."),
            Private::Hint(_) if is_overlooked => self
                .screen
                .refuse("A hint tells of your dice, so ask for it while you look at them."),
            Private::Hint(hint) => {
                let then = hint.then.as_ref().map_or(String::new(), |next| format!(" {next}"));
                self.in_mind = hint.mv.clone().map(|mv| mv + &then);
                self.details.clone_from(&hint.details);
                self.screen.notice(&hint.reason)
            }
            Private::Warning { .. } if is_overlooked => {
                self.screen.refuse("Tutor: look at your dice again, or repeat the move to make it.")
            }
            Private::Warning { mv, warning } => {
                keys::drop_pending();
                self.in_mind = Some(mv.to_owned());
                self.screen.notice(&format!("Tutor: {warning}"))
            }
        }
    }

    fn show_grade(&mut self, table: &Table, graded: &Graded) -> Result<()> {
        let (look, warnings) = (self.screen.look, std::mem::take(&mut self.screen.messages));
        let lines = graded.text.lines().map(str::to_owned).chain(warnings);
        let text = look.wrap_all(&lines.collect::<Vec<_>>());
        pager::run(
            &self.screen.terminal,
            look,
            table.rulebook().title(),
            Glance::after_key(),
            || {
                // The pager has a header of its own.
                let (header, room) =
                    (look.header("", "").len(), terminal::size().0.saturating_sub(text.len() + 2));
                let board = self.board(table, Pointer::default()).rows_and_gap(look, room);
                [board.get(header..).unwrap_or_default(), &text].concat()
            },
        )
    }

    fn end(&mut self, table: &Table, parting: &str) -> Result<()> {
        self.holder = None;
        let result = table.verdict(Audience::Everyone).map(|verdict| {
            let title = table.rulebook().title();
            format!("{title}. {verdict} {}\n", table.summary())
        });
        let farewell = result.unwrap_or_default() + &words::printable(parting);
        self.screen.terminal.farewell = farewell.trim_end().to_owned();
        parting.clone_into(&mut self.parting);
        if table.turn().is_some() { self.screen.notice(parting) } else { Ok(()) }
    }

    fn pick_next(&mut self, table: &Table, menu: &Menu) -> Result<Option<usize>> {
        self.offer_next(table, menu)
    }
}

impl ScreenPlay<'_> {
    /// Whose secrets may be on the screen now.
    fn viewer(&self) -> Audience {
        self.lone_person.or(self.holder).map_or(Audience::Everyone, Audience::Only)
    }

    fn board<'a>(&'a self, table: &'a Table, pointer: Pointer) -> Board<'a> {
        Board { colours: &self.colours, pointer, ..Board::new(table, self.viewer(), &self.recent) }
    }

    /// Asks under a picture of the table. Tab shows the rest of a hint, or else everyone's cards.
    fn ask(&mut self, table: &Table, prompt: Prompt) -> Result<Answer> {
        let (look, messages) = (self.screen.look, std::mem::take(&mut self.screen.messages));
        let details = std::mem::take(&mut self.details);
        let has_others = has_cards(table) && table.players().count() > 1;
        let more = (!details.is_empty()).then_some("more").or(has_others.then_some("all cards"));
        let is_quick = std::mem::replace(&mut self.has_begun, true) && may_repeat(table);
        let mut prompt = if is_quick { prompt } else { prompt.guarded() }.with_more(more);
        loop {
            let above = |room, pointer| self.board(table, pointer).rows_and_gap(look, room);
            match prompt.run(&self.screen.terminal, look, &messages, above)? {
                Some(answer) => return Ok(answer),
                None if details.is_empty() => self.show_cards(table)?,
                None => {
                    let text = [&messages[..], &details].concat().join("\n\n");
                    self.screen.page(&Page::new("hint", "The hint in full", text))?;
                }
            }
            prompt = prompt.guarded();
        }
    }

    fn show_cards(&self, table: &Table) -> Result<()> {
        let (look, viewer) = (self.screen.look, self.viewer());
        pager::run(&self.screen.terminal, look, "All the cards", Glance::default(), || {
            draw::cards(table, viewer, look)
        })
    }

    /// Offers `seat` their moves. If they may also `wait`, that comes first, and gives `None`.
    fn offer_moves(
        &mut self,
        session: &Session,
        seat: Seat,
        wait: Option<&str>,
    ) -> Result<Option<Reply>> {
        let (table, players) = (session.table(), session.table().players());
        let prompt = Prompt::new(match table.turn() {
            Some(turn) if turn != seat => {
                format!("{}, it is {}'s turn.", players.name(seat), players.name(turn))
            }
            _ => format!("{}, your turn:", players.name(seat)),
        });
        let mut prompt = (wait.into_iter().fold(prompt, Prompt::option))
            .moves(table.choices(seat), &table.scene(Audience::Only(seat)));
        let command = match wait {
            Some(_) => may_correct(table).map(|_| ("Undo the last move", Command::Undo)),
            None => {
                session.may_play_out().then_some(("Let the game play itself out", Command::Auto))
            }
        };
        if let Some((label, _)) = command {
            prompt = prompt.option(label);
        }
        if let Some(mv) = self.in_mind.take() {
            prompt = prompt.point_at(&mv);
        }
        Ok(match self.ask(table, prompt.leaving(self.holder.is_none()))? {
            Answer::Text(text) => Some(Reply::Line(seat, text)),
            Answer::Option(1..) => command.map(|(_, command)| Reply::Command(seat, command)),
            Answer::Back if self.holder.is_none() => Some(Reply::Command(seat, Command::Quit)),
            Answer::Back | Answer::Option(0) => None,
        })
    }
}
