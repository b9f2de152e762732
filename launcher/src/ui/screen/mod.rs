//! The full-screen front end. It draws on the alternate screen, so nothing reaches the scrollback.

mod board;
mod hand_over;
mod keys;
mod pager;
mod prompt;
mod seating;
mod select;
mod watch;

use console::style;
use dice_core::{Audience, Hint, Line, Players, Rulebook, Seat, Table, words};
use prompt::{Answer, Prompt};
use select::Ending;

use super::{Ask, Menu, Occasion, Reply, Ui, human_interjector, shares_secrets};
use crate::draw::{self, Look, Page};
use crate::failure::Result;
use crate::platform;
use crate::terminal::{self, AlternateScreen};

pub(crate) struct Screen {
    // Fields are dropped in order: the farewell is printed once the screen has closed.
    terminal: AlternateScreen,
    farewell: Farewell,
    look: Look,
    /// Refusals, notices and hints, shown until the next answer.
    messages: Vec<String>,
    /// The public events since a person last moved, oldest first.
    recent: Vec<Line>,
    /// Who has taken the shared screen to look at their dice.
    holder: Option<Seat>,
    /// The move of the latest hint, on which the next prompt starts.
    advice: Option<String>,
    /// Whether the pauses are skipped until a person is next asked.
    is_hurried: bool,
    ending: Option<Ending>,
    /// The names last given, to suggest for the next game.
    names: Vec<String>,
    /// The only person at the table, from whom there is nothing to hide.
    lone_person: Option<Seat>,
}

/// What is left on the ordinary screen when the program ends.
struct Farewell(String);

impl Drop for Farewell {
    fn drop(&mut self) {
        if !self.0.is_empty() {
            let _ = terminal::print(&[&self.0]);
        }
    }
}

impl Screen {
    pub(crate) fn open(look: Look) -> Result<Self> {
        Ok(Self {
            terminal: AlternateScreen::open()?,
            farewell: Farewell(String::new()),
            look,
            messages: Vec::new(),
            recent: Vec::new(),
            holder: None,
            advice: None,
            is_hurried: false,
            ending: None,
            names: Vec::new(),
            lone_person: None,
        })
    }

    /// The messages as rows. Taking them makes sure that a hint is gone before the next hand-over.
    fn take_messages(&mut self) -> Vec<String> {
        let width = self.look.width();
        self.messages.drain(..).flat_map(|message| draw::wrap(&message, width)).collect()
    }

    /// Whose secrets may be on the screen now.
    fn viewer(&self) -> Audience {
        self.lone_person.or(self.holder).map_or(Audience::Everyone, Audience::Only)
    }

    /// Asks under a picture of the table.
    fn ask_at(&mut self, table: &Table, prompt: Prompt) -> Result<Answer> {
        let (viewer, messages) = (self.viewer(), self.take_messages());
        prompt.run(&self.terminal, self.look, &messages, |room| self.board(table, viewer, room))
    }

    /// Offers `seat` their moves. If they may also `wait`, that comes first, and gives `None`.
    fn offer_moves(
        &mut self,
        table: &Table,
        seat: Seat,
        wait: Option<&str>,
    ) -> Result<Option<Reply>> {
        let name = table.players().name(seat);
        let title = match table.turn() {
            Some(turn) if turn != seat => {
                format!("{name}, it is {}'s turn.", table.players().name(turn))
            }
            _ => format!("{name}, your turn:"),
        };
        let mut prompt = Prompt::new(title);
        if let Some(label) = wait {
            prompt = prompt.option(label);
        }
        prompt = prompt.moves(table.choices(seat), &table.scene(Audience::Only(seat)).dice);
        if table.rulebook().info().is_pure_luck {
            prompt = prompt.command("auto", "Let the game play itself out");
        }
        if let Some(mv) = self.advice.take() {
            prompt = prompt.point_at(&mv);
        }
        Ok(match self.ask_at(table, prompt)? {
            Answer::Text(text) => Some(Reply::new(seat, text)),
            Answer::Back if self.holder.is_none() => Some(Reply::new(seat, "quit")),
            Answer::Back | Answer::Option(_) => None,
        })
    }
}

impl Ui for Screen {
    fn pick(&mut self, menu: &Menu) -> Result<Option<usize>> {
        if let Some(ending) = self.ending.take() {
            return self.select_after(menu, &ending);
        }
        self.farewell.0.clear();
        self.select(menu)
    }

    fn ask(&mut self, ask: &Ask<'_>) -> Result<Option<String>> {
        let (messages, look) = (self.take_messages(), self.look);
        let prompt = Prompt::new(ask.prompt).suggest(ask.suggestion);
        match prompt.run(&self.terminal, look, &messages, |_| look.header(ask.title, ""))? {
            Answer::Text(text) => Ok(Some(text)),
            Answer::Back | Answer::Option(_) => Ok(None),
        }
    }

    fn ask_players(&mut self, rulebook: &Rulebook) -> Result<Option<Players>> {
        self.seat_players(rulebook)
    }

    fn page(&mut self, page: &Page) -> Result<()> {
        pager::run(&self.terminal, self.look, &page.title, || page.body(self.look))
    }

    fn refuse(&mut self, reason: &str) -> Result<()> {
        self.warn(reason);
        Ok(())
    }

    fn notice(&mut self, text: &str) -> Result<()> {
        self.messages.push(style(words::printable(text)).cyan().to_string());
        Ok(())
    }

    fn warn(&mut self, text: &str) {
        self.messages.push(style(format!("! {}", words::printable(text))).red().to_string());
    }

    fn begin(&mut self, table: &Table, occasion: Occasion) -> Result<()> {
        let players = table.players();
        let person = Seat::all(players.count()).find(|&seat| players.level(seat).is_none());
        self.lone_person = person.filter(|_| players.humans() == 1 && occasion != Occasion::Replay);
        (self.holder, self.ending, self.is_hurried) = (None, None, false);
        self.farewell.0.clear();
        let latest = table.log().next_back().filter(|_| occasion == Occasion::Resumed);
        self.recent = latest.into_iter().cloned().collect();
        let changes = table.rulebook().changes();
        let changes: Vec<_> = changes.iter().map(|change| format!("- {change}")).collect();
        if changes.is_empty() {
            return Ok(());
        }
        self.page(&Page::new("notice", "House rules are in force", changes.join("\n")))
    }

    fn show_news(&mut self, table: &Table) -> Result<()> {
        self.holder = None;
        let public = table.news().iter().filter(|report| report.to == Audience::Everyone);
        let mut lines: Vec<_> = public.map(|report| &report.line).collect();
        if let Some(pause) = lines.iter().rposition(|line| line.has_pause()) {
            platform::drop_pending_input();
            let title = table.rulebook().info().title;
            pager::run(&self.terminal, self.look, title, || self.showdown(table))?;
            self.recent.clear();
            lines.drain(..pause);
        }
        self.recent.extend(lines.into_iter().cloned());
        self.recent.drain(..self.recent.len().saturating_sub(board::MOST_RECENT));
        Ok(())
    }

    fn prompt(&mut self, table: &Table, seat: Seat) -> Result<Reply> {
        self.is_hurried = false;
        loop {
            let reply = if shares_secrets(table) {
                self.hand_over(table, seat)?
            } else {
                self.offer_moves(table, seat, None)?
            };
            if let Some(reply) = reply {
                return Ok(reply);
            }
        }
    }

    fn person_moved(&mut self) {
        self.recent.clear();
    }

    fn pause(&mut self, table: &Table) -> Result<Option<Reply>> {
        let turn = table.turn().unwrap_or_default();
        match human_interjector(table) {
            Some(_) if shares_secrets(table) => return self.hand_over(table, turn),
            Some(seat) => {
                let wait = format!("Let {} play", table.players().name(turn));
                return self.offer_moves(table, seat, Some(&wait));
            }
            None => {}
        }
        self.watch(table, turn)
    }

    fn show_hint(&mut self, table: &Table, seat: Seat, hint: &Hint) -> Result<()> {
        if shares_secrets(table) && self.holder != Some(seat) {
            return self.refuse("A hint tells of your dice, so ask for it while you look at them.");
        }
        self.advice.clone_from(&hint.mv);
        self.notice(&hint.reason)
    }

    fn await_next(&mut self, table: &Table) -> Result<bool> {
        let title = if table.turn().is_some() { "Replay".into() } else { draw::verdict(table) };
        let answer = self.ask_at(table, Prompt::new(title).option("Go on").option("Leave"))?;
        self.recent.clear();
        Ok(matches!(answer, Answer::Option(0)))
    }

    fn end(&mut self, table: &Table, parting: &str) -> Result<()> {
        self.holder = None;
        if table.turn().is_some() {
            self.farewell.0 = words::printable(parting);
            return self.notice(parting);
        }
        let (title, verdict) = (table.rulebook().info().title, draw::verdict(table));
        self.farewell.0 = format!("{title}. {verdict} {}", draw::scores(table));
        let board = self.board(table, Audience::Everyone, terminal::size().0.saturating_sub(8));
        self.ending = Some(Ending { board, verdict });
        platform::drop_pending_input();
        Ok(())
    }
}
