//! A game on the full screen.

mod hand_over;
mod watch;

use console::style;
use dice_core::{Audience, Choice, Hint, Line, Seat, Table, words};

use super::menus::Screen;
use super::pager;
use super::prompt::{Answer, Prompt};
use crate::draw::{self, Board, Page};
use crate::failure::{Failure, Result};
use crate::terminal::{self, keys};
use crate::ui::menus::{Menu, Menus};
use crate::ui::play::{Occasion, Play, Reply, Ui, human_interjector, shares_secrets};

/// The most past events on the screen.
const MOST_RECENT: usize = 8;

struct ScreenPlay<'a> {
    screen: &'a mut Screen,
    /// The public events since a person last moved, oldest first.
    recent: Vec<Line>,
    /// Whether a person has answered since the latest news, and so has seen it.
    is_seen: bool,
    /// The only person at the table, from whom there is nothing to hide.
    lone_person: Option<Seat>,
    /// Who has taken the shared screen to look at their dice.
    holder: Option<Seat>,
    /// The move of the latest hint, on which the next prompt starts.
    advice: Option<String>,
    /// Whether the pauses are skipped until a person is next asked.
    is_hurried: bool,
}

impl Ui for Screen {
    fn begin(&mut self, table: &Table, occasion: Occasion) -> Result<Box<dyn Play + '_>> {
        self.farewell.0.clear();
        let changes = table.rulebook().changes();
        if !changes.is_empty() {
            let changes: Vec<_> = changes.iter().map(|change| format!("- {change}")).collect();
            self.page(&Page::new("notice", "House rules are in force", changes.join("\n")))?;
        }
        let players = table.players();
        let person = Seat::all(players.count()).find(|&seat| players.level(seat).is_none());
        let latest = table.log().next_back().filter(|_| occasion == Occasion::Resumed);
        Ok(Box::new(ScreenPlay {
            screen: self,
            recent: latest.into_iter().cloned().collect(),
            is_seen: false,
            lone_person: person.filter(|_| players.humans() == 1),
            holder: None,
            advice: None,
            is_hurried: false,
        }))
    }
}

impl Play for ScreenPlay<'_> {
    fn menus(&mut self) -> &mut dyn Menus {
        self.screen
    }

    fn show_news(&mut self, table: &Table) -> Result<()> {
        self.holder = None;
        if std::mem::take(&mut self.is_seen) {
            self.recent.clear();
        }
        let public = table.news().iter().filter(|report| report.to == Audience::Everyone);
        let mut lines: Vec<_> = public.map(|report| &report.line).collect();
        if let Some(pause) = lines.iter().rposition(|line| line.has_pause()) {
            keys::drop_pending();
            let (look, title) = (self.screen.look, table.rulebook().info().title);
            let showdown = || draw::showdown(table, look, terminal::size().0.saturating_sub(4));
            pager::run(&self.screen.terminal, look, title, showdown)?;
            self.recent.clear();
            lines.drain(..pause);
        }
        lines.drain(..lines.len().saturating_sub(MOST_RECENT));
        self.recent.extend(lines.into_iter().cloned());
        self.recent.drain(..self.recent.len().saturating_sub(MOST_RECENT));
        Ok(())
    }

    fn prompt(&mut self, table: &Table, seat: Seat) -> Result<Reply> {
        self.is_hurried = false;
        let reply = match shares_secrets(table) {
            true => self.hand_over(table, seat)?,
            false => self.offer_moves(table, seat, None)?,
        };
        self.is_seen = true;
        Ok(reply.unwrap_or(Reply::Quit))
    }

    fn pause(&mut self, table: &Table) -> Result<Option<Reply>> {
        let turn = table.turn().unwrap_or_default();
        let reply = match human_interjector(table) {
            Some(_) if shares_secrets(table) => self.hand_over(table, turn)?,
            Some(seat) => {
                let wait = format!("Let {} play", table.players().name(turn));
                self.offer_moves(table, seat, Some(&wait))?
            }
            None => self.watch(table, turn)?,
        };
        self.is_seen = reply.is_some();
        Ok(reply)
    }

    fn reveal(&mut self, table: &Table, seat: Seat, hint: Option<&Hint>) -> Result<()> {
        match hint {
            None if shares_secrets(table) => {
                self.holder = Some(seat);
                Ok(())
            }
            None => self.screen.notice("All that you may see is on the screen."),
            Some(_) if shares_secrets(table) && self.holder != Some(seat) => self
                .screen
                .refuse("A hint tells of your dice, so ask for it while you look at them."),
            Some(hint) => {
                self.advice.clone_from(&hint.mv);
                self.screen.notice(&hint.reason)
            }
        }
    }

    fn end(&mut self, table: &Table, parting: &str) -> Result<()> {
        self.holder = None;
        let result = table.turn().is_none().then(|| {
            let title = table.rulebook().info().title;
            format!("{title}. {} {}\n", draw::verdict(table), draw::scores(table))
        });
        let farewell = result.unwrap_or_default() + &words::printable(parting);
        self.screen.farewell.0 = farewell.trim_end().to_owned();
        if parting.is_empty() { Ok(()) } else { self.screen.notice(parting) }
    }

    /// It is a prompt, since the players have been typing moves, and a menu would take the Enter
    /// after one more of them for its first item.
    fn pick_next(&mut self, table: &Table, menu: &Menu) -> Result<Option<usize>> {
        keys::drop_pending();
        loop {
            let mut prompt = Prompt::new(style(draw::verdict(table)).green().to_string());
            for item in &menu.items {
                prompt = match item.shortcut {
                    Some(letter) => {
                        prompt.option(format!("{} (press {letter})", item.label)).shortcut(letter)
                    }
                    None => prompt.option(&item.label),
                };
            }
            match self.ask(table, prompt) {
                Ok(Answer::Option(picked)) => return Ok(Some(picked)),
                Ok(Answer::Back) | Err(Failure::InputEnded) => return Ok(None),
                Ok(Answer::Text(typed)) => match menu.read(&typed) {
                    Ok(picked) => return Ok(picked),
                    Err(reason) => self.screen.refuse(&reason)?,
                },
                Err(failure) => return Err(failure),
            }
        }
    }
}

impl ScreenPlay<'_> {
    /// Whose secrets may be on the screen now.
    fn viewer(&self) -> Audience {
        self.lone_person.or(self.holder).map_or(Audience::Everyone, Audience::Only)
    }

    /// Asks under a picture of the table.
    fn ask(&mut self, table: &Table, prompt: Prompt) -> Result<Answer> {
        let (look, viewer, recent) = (self.screen.look, self.viewer(), &self.recent);
        self.screen.prompt(prompt, |room, picking| {
            Board { table, viewer, recent, picking }.rows(look, room)
        })
    }

    /// Offers `seat` their moves. If they may also `wait`, that comes first, and gives `None`.
    fn offer_moves(
        &mut self,
        table: &Table,
        seat: Seat,
        wait: Option<&str>,
    ) -> Result<Option<Reply>> {
        let name = table.players().name(seat);
        let mut prompt = Prompt::new(match table.turn() {
            Some(turn) if turn != seat => {
                format!("{name}, it is {}'s turn.", table.players().name(turn))
            }
            _ => format!("{name}, your turn:"),
        });
        if let Some(label) = wait {
            prompt = prompt.option(label);
        }
        let mut choices = table.choices(seat);
        if table.rulebook().info().is_pure_luck {
            choices.push(Choice::new("auto", "Let the game play itself out"));
        }
        prompt = prompt.moves(choices, &table.scene(Audience::Only(seat)).dice);
        if let Some(mv) = self.advice.take() {
            prompt = prompt.point_at(&mv);
        }
        Ok(match self.ask(table, prompt)? {
            Answer::Text(text) => Some(Reply::Line(seat, text)),
            Answer::Back if self.holder.is_none() => Some(Reply::Quit),
            Answer::Back | Answer::Option(_) => None,
        })
    }
}
