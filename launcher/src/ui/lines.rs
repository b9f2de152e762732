//! Line mode: numbered choices and typed moves, with output only ever appended.

use std::io::{self, IsTerminal};

use dice_core::{Audience, Choice, Hint, Line, Seat, Table, words};

use super::{Ask, Menu, Occasion, Reply, Ui, human_interjector, input, pace, shares_secrets};
use crate::draw::{self, Look, Page};
use crate::failure::Result;
use crate::platform;
use crate::session::addressee;
use crate::terminal::{self, AlternateScreen};

/// When one move shows more hands than this, they are written out and not drawn.
const MOST_PICTURES: usize = 6;

pub(crate) struct Lines {
    look: Look,
    /// Whether the output goes to a terminal.
    is_watched: bool,
    /// The step of the game whose scene was last shown. A refusal doesn't show it again.
    shown: Option<usize>,
}

impl Lines {
    pub(crate) fn new(look: Look) -> Self {
        Self { look, is_watched: io::stdout().is_terminal(), shown: None }
    }

    /// Prints sentences: wrapped for a terminal, and whole for a program.
    fn say(&self, text: &str) -> Result<()> {
        terminal::print(&self.fit(text))
    }

    fn fit(&self, text: &str) -> Vec<String> {
        if self.is_watched { draw::wrap(text, self.look.width()) } else { vec![text.into()] }
    }

    /// Reads a line. One that no terminal echoed is printed, so that a transcript reads as a talk.
    fn read(&self, prompt: &str) -> Result<String> {
        terminal::write(&format!("{prompt}> "))?;
        let typed = input::read_line().inspect_err(|_| drop(terminal::write("\n")))?;
        if !terminal::is_typed() {
            terminal::print(&[draw::clip(&words::printable(&typed), 60)])?;
        }
        Ok(typed)
    }

    /// Whether secrets are kept off the lines, and shown on request on the alternate screen.
    fn hides(table: &Table) -> bool {
        shares_secrets(table) && terminal::is_capable()
    }

    fn scene(&self, table: &Table, viewer: Audience) -> Vec<String> {
        let scene = table.scene(viewer);
        let mut rows = Vec::new();
        if !scene.dice.is_empty() {
            let dice = Line::from(scene.dice.clone());
            let owner = viewer.seat().map(|seat| table.players().name(seat));
            rows.extend(self.fit(&format!("{}'s dice: {dice}", owner.unwrap_or("The table"))));
            rows.extend(self.look.picture(&scene.dice).unwrap_or_default());
        }
        rows.extend(scene.notes.iter().flat_map(|note| self.fit(&note.text(table.players()))));
        rows
    }

    /// Shows rows that leave no trace in the scrollback.
    fn show_in_private(&self, mut rows: Vec<String>) -> Result<()> {
        let screen = AlternateScreen::open()?;
        rows.extend(["".into(), "Press Enter to hide this.".into()]);
        screen.draw(&rows, None)?;
        platform::drop_pending_input();
        input::read_line().map(drop)
    }

    /// Reads a move or a command, and meanwhile lets people `look` at their dice.
    fn read_reply(&self, table: &Table, seat: Seat, prompt: &str) -> Result<Reply> {
        loop {
            let reply = Reply::new(seat, self.read(prompt)?);
            match addressee(table, &reply) {
                Ok((seat, word)) if word.eq_ignore_ascii_case("look") => {
                    let rows = self.scene(table, Audience::Only(seat));
                    if Self::hides(table) {
                        self.show_in_private(rows)
                    } else {
                        terminal::print(&rows)
                    }?;
                }
                _ => return Ok(reply),
            }
        }
    }
}

impl Ui for Lines {
    fn pick(&mut self, menu: &Menu) -> Result<Option<usize>> {
        let labels = menu.items.iter().map(|item| console::measure_text_width(&item.label));
        let column = labels.fold(0, usize::max);
        self.say(&format!("\n{}", menu.title))?;
        for (number, item) in (1..).zip(&menu.items) {
            let label = draw::pad(&item.label, column);
            self.say(format!("{number:>3}) {label}  {}", item.detail).trim_end())?;
        }
        input::pick(menu, |refusal| {
            refusal.map_or(Ok(()), |reason| self.say(reason))?;
            self.read("")
        })
    }

    fn ask(&mut self, ask: &Ask<'_>) -> Result<Option<String>> {
        self.say(ask.prompt)?;
        self.read("").map(Some)
    }

    fn page(&mut self, page: &Page) -> Result<()> {
        terminal::print(&[vec![String::new()], page.rows(self.look), vec![String::new()]].concat())
    }

    fn refuse(&mut self, reason: &str) -> Result<()> {
        self.say(reason)
    }

    fn notice(&mut self, text: &str) -> Result<()> {
        self.say(&words::printable(text))
    }

    fn begin(&mut self, table: &Table, occasion: Occasion) -> Result<()> {
        self.shown = None;
        let title = table.rulebook().info().title;
        self.say(&match occasion {
            Occasion::New => format!("\n{title}. Type help at any prompt."),
            Occasion::Resumed => format!("\n{title}, from where it was left."),
            Occasion::Replay => format!("{title}, from the start."),
        })?;
        for change in table.rulebook().changes() {
            self.say(&format!("House rule: {change}."))?;
        }
        if occasion != Occasion::Replay && Self::hides(table) {
            self.say("Dice stay hidden. Type look to see yours, or NAME: look out of turn.")?;
        } else if occasion != Occasion::Replay && shares_secrets(table) && terminal::is_typed() {
            self.say("This terminal can't hide dice: look away when it isn't your turn.")?;
        }
        if occasion == Occasion::Resumed {
            let latest: Vec<_> = table.log().rev().take(4).collect();
            latest.iter().rev().try_for_each(|line| self.say(&line.text(table.players())))?;
            terminal::print(&draw::scoreboard(table, Audience::Everyone, 12, self.look.width()))?;
        }
        Ok(())
    }

    fn show_news(&mut self, table: &Table) -> Result<()> {
        let public = table.news().iter().filter(|report| report.to == Audience::Everyone);
        let lines: Vec<_> = public.map(|report| &report.line).collect();
        let draws =
            lines.iter().filter(|line| line.dice().next().is_some()).count() <= MOST_PICTURES;
        let mut rows = Vec::new();
        for line in lines {
            rows.extend(self.fit(&line.text(table.players())));
            let dice: Vec<_> = line.dice().filter(|_| draws).collect();
            rows.extend(self.look.picture(&dice).unwrap_or_default());
        }
        terminal::print(&rows)
    }

    fn prompt(&mut self, table: &Table, seat: Seat) -> Result<Reply> {
        let (name, choices) = (table.players().name(seat), table.choices(seat));
        if self.shown.replace(table.step()) != Some(table.step()) {
            terminal::write("\n")?;
            // Without secrets, the news has said all that the scene would.
            if table.rulebook().info().has_secrets {
                let viewer =
                    if Self::hides(table) { Audience::Everyone } else { Audience::Only(seat) };
                terminal::print(&self.scene(table, viewer))?;
            }
            let offer = |(number, choice): (u32, &Choice)| match choice.is_family() {
                true => format!("{number}) {}", choice.usage()),
                false => format!("{number}) {}", choice.label),
            };
            let offers: Vec<_> = (1..).zip(&choices).map(offer).collect();
            let fits_one_row = self.fit(&offers.join("  ")).len() == 1;
            self.say(&offers.join(if fits_one_row { "  " } else { "\n" }))?;
        }
        let mut reply = self.read_reply(table, seat, name)?;
        if reply.text.is_empty() && terminal::is_typed() {
            reply.text = "1".into();
        }
        Ok(reply)
    }

    fn pause(&mut self, table: &Table) -> Result<Option<Reply>> {
        if !terminal::is_typed() {
            return Ok(None);
        }
        let Some(seat) = human_interjector(table) else {
            std::thread::sleep(pace(table));
            return Ok(None);
        };
        let moves: Vec<_> = table.choices(seat).iter().map(Choice::usage).collect();
        if !shares_secrets(table) && self.shown.replace(table.step()) != Some(table.step()) {
            terminal::print(&self.scene(table, Audience::Only(seat)))?;
        }
        let name = table.players().name(seat);
        let prompt = format!("{name}: {}, or Enter to go on", moves.join(", "));
        self.read_reply(table, seat, &prompt)
            .map(|reply| Some(reply).filter(|r| !r.text.is_empty()))
    }

    fn show_hint(&mut self, table: &Table, _: Seat, hint: &Hint) -> Result<()> {
        let rows = self.fit(&hint.reason);
        if Self::hides(table) { self.show_in_private(rows) } else { terminal::print(&rows) }
    }

    fn await_next(&mut self, table: &Table) -> Result<bool> {
        let is_attended = self.is_watched && terminal::is_typed();
        let waits = is_attended && table.turn().is_some() && !table.news().is_empty();
        Ok(!waits || self.read("Enter to go on, or quit")?.is_empty())
    }

    fn end(&mut self, table: &Table, parting: &str) -> Result<()> {
        if table.turn().is_some() {
            return self.notice(parting);
        }
        terminal::write("\n")?;
        terminal::print(&draw::scoreboard(table, Audience::Everyone, 12, self.look.width()))?;
        self.say(&draw::verdict(table))
    }
}
