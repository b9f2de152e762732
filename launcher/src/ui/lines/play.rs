//! A game in line mode.

use dice_coach::Graded;
use dice_core::{Audience, Choice, Hint, Line, Seat, Table, say, words};
use dice_session::{Command, Session};

use super::menus::Lines;
use super::{editor, offer};
use crate::draw::{self, Scoreboard};
use crate::failure::Result;
use crate::terminal::keys::{self, Glance, KeyCode};
use crate::terminal::{self, FullScreen};
use crate::ui::play::{Occasion, Play, Private, Reply, Ui};
use crate::ui::play::{call_for_throw, may_correct, may_repeat, pace, shares_secrets};

/// When one move shows more hands than this, they are written out and not drawn.
const MOST_PICTURES: usize = 6;

struct LinePlay<'a> {
    lines: &'a mut Lines,
    /// Whether the scene has been shown since the latest news. A refusal doesn't show it again.
    is_shown: bool,
    /// Whether it has been said that two moves can be typed on one line.
    has_told_of_pairs: bool,
    /// Whether a person is yet to be told what the scene says, such as how the game scores.
    owes_notes: bool,
    /// Whether a hint has been given since the latest news, so that another gives the rest.
    has_hinted: bool,
}

impl Ui for Lines {
    fn begin(&mut self, table: &Table, occasion: Occasion<'_>) -> Result<Box<dyn Play + '_>> {
        let title = table.rulebook().title();
        self.say(&match occasion {
            Occasion::New | Occasion::Agreed => format!("\n{title}. Type help at any prompt."),
            Occasion::Resumed => format!("\n{title}, from where it was left."),
            Occasion::Replay => format!("{title}, from the start."),
            Occasion::Posed(title) => format!("\n{title}"),
        })?;
        for change in table.rulebook().changes() {
            self.say(&format!("House rule: {change}."))?;
        }
        if occasion != Occasion::Replay && hides_dice(table) {
            self.say("Dice stay hidden. Type look to see yours, or NAME: look out of turn.")?;
        } else if occasion != Occasion::Replay && shares_secrets(table) && terminal::is_typed() {
            self.say("This terminal can't hide dice: look away when it isn't your turn.")?;
        }
        let is_posed = matches!(occasion, Occasion::Posed(_));
        if occasion == Occasion::Resumed || is_posed {
            let latest: Vec<_> = table.log().rev().take(4).collect();
            latest.iter().rev().try_for_each(|line| self.say(&line.text(table.players())))?;
            terminal::print(&draw::scoreboard(table, Audience::Everyone, 12, self.look.width()))?;
        }
        Ok(Box::new(LinePlay {
            lines: self,
            is_shown: false,
            has_told_of_pairs: false,
            owes_notes: terminal::is_typed() || is_posed,
            has_hinted: false,
        }))
    }
}

impl Play for LinePlay<'_> {
    fn menus(&mut self) -> &mut dyn Ui {
        self.lines
    }

    fn has_numbers(&self, table: &Table, seat: Seat) -> bool {
        offer::is_numbered(table, seat)
    }

    fn show_news(&mut self, table: &Table) -> Result<()> {
        (self.is_shown, self.has_hinted) = (false, false);
        let news = table.latest();
        let hands = news.iter().filter(|line| line.dice().next().is_some()).count();
        let rows = news.iter().flat_map(|line| self.tell(table, line, hands <= MOST_PICTURES));
        terminal::print(&Vec::from_iter(rows))
    }

    fn prompt(&mut self, session: &Session, seat: Seat) -> Result<Reply> {
        let table = session.table();
        if !std::mem::replace(&mut self.is_shown, true) {
            terminal::write("\n")?;
            // Without secrets, the news has said all that the scene would.
            if table.rulebook().info().has_secrets {
                let viewer =
                    if hides_dice(table) { Audience::Everyone } else { Audience::Only(seat) };
                terminal::print(&self.scene(table, viewer))?;
            } else if std::mem::take(&mut self.owes_notes) {
                terminal::print(&self.notes(table, Audience::Only(seat)))?;
            }
            self.tell_of_pairs(&table.choices(seat))?;
            self.lines.offer(table, seat)?;
        }
        let glance = Glance::after_line();
        loop {
            let typed = self.lines.read(table.players().name(seat))?;
            if !typed.is_empty() || !terminal::is_typed() {
                return Ok(Reply::Line(seat, typed));
            }
            // Not every terminal marks a paste, and its blank lines must make no move.
            let is_pasted = keys::is_more_waiting();
            keys::drop_pending();
            if may_repeat(table) || glance.is_over() && !is_pasted {
                let first = table.choices(seat).into_iter().next().map(|choice| choice.text);
                return Ok(Reply::Command(seat, Command::Move(first.unwrap_or_default())));
            } else if glance.is_over() {
                self.lines.say("That looked like a paste, and was ignored. Type one move.")?;
            }
        }
    }

    fn ask_throw(&mut self, table: &Table, seat: Seat, dice: usize) -> Result<Reply> {
        Ok(Reply::Line(seat, self.lines.read(&call_for_throw(table, seat, dice))?))
    }

    fn pause(&mut self, session: &Session, _: Seat) -> Result<Option<Reply>> {
        let table = session.table();
        if !terminal::is_typed() {
            return Ok(None);
        }
        let Some(seat) = session.may_cut_in().next().or(may_correct(table)) else {
            return editor::pause(pace(table)).map(|()| None);
        };
        let calls = table.choices(seat);
        let moves: Vec<_> = calls
            .iter()
            .map(Choice::usage)
            .chain(may_correct(table).map(|_| "undo".into()))
            .collect();
        if !calls.is_empty()
            && !shares_secrets(table)
            && !std::mem::replace(&mut self.is_shown, true)
        {
            terminal::print(&self.scene(table, Audience::Only(seat)))?;
        }
        let name = table.players().name(seat);
        let typed = self.lines.read(&format!("{name}: {}, or Enter to go on", moves.join(", ")))?;
        Ok((!typed.is_empty()).then_some(Reply::Line(seat, typed)))
    }

    fn reveal(&mut self, table: &Table, seat: Seat, private: Private<'_>) -> Result<()> {
        let rows = match private {
            Private::Hint(hint) => self.hint(hint),
            Private::Warning { warning, .. } => {
                keys::drop_pending();
                self.lines.fit(&format!("Tutor: {warning}"))
            }
            Private::Dice => {
                let viewer = Audience::Only(seat);
                [draw::cards(table, viewer, self.lines.look), self.scene(table, viewer)].concat()
            }
        };
        if hides_dice(table) { show_in_private(rows) } else { terminal::print(&rows) }
    }

    fn show_grade(&mut self, _: &Table, graded: &Graded) -> Result<()> {
        graded.text.lines().try_for_each(|line| self.lines.say(line))
    }

    fn end(&mut self, table: &Table, parting: &str) -> Result<()> {
        if let Some(verdict) = table.verdict(Audience::Everyone) {
            terminal::write("\n")?;
            let width = self.lines.look.width();
            let places = Scoreboard::MOST_PLACES;
            terminal::print(&draw::scoreboard(table, Audience::Everyone, places, width))?;
            self.lines.say(&verdict)?;
        }
        // It may hold a command to copy, which wrapping would break.
        if parting.is_empty() { Ok(()) } else { terminal::print(&[words::printable(parting)]) }
    }
}

impl LinePlay<'_> {
    /// A line, and a picture of its dice. A person who sees that needs no faces in the text, but a
    /// program that reads the output does.
    fn tell(&self, table: &Table, line: &Line, may_draw: bool) -> Vec<String> {
        let dice: Vec<_> = line.dice().filter(|_| may_draw).collect();
        let picture = self.lines.look.picture(&dice).unwrap_or_default();
        let text = match terminal::is_watched() && !picture.is_empty() {
            true => draw::without_dice(line).text(table.players()),
            false => line.text(table.players()),
        };
        [self.lines.fit(&text), picture].concat()
    }

    fn scene(&self, table: &Table, viewer: Audience) -> Vec<String> {
        let dice = table.scene(viewer).dice;
        let owner = viewer.seat().map_or("The table", |seat| table.players().name(seat));
        let dice = (!dice.is_empty()).then(|| say![format!("{owner}'s dice: "), dice]);
        let dice = dice.map(|line| self.tell(table, &line, true)).unwrap_or_default();
        [dice, self.notes(table, viewer)].concat()
    }

    fn notes(&self, table: &Table, viewer: Audience) -> Vec<String> {
        let notes = table.scene(viewer).notes;
        notes.iter().flat_map(|note| self.lines.fit(&note.text(table.players()))).collect()
    }

    /// The advice, and when it is asked for again, the rest.
    fn hint(&mut self, hint: &Hint) -> Vec<String> {
        let mut text = vec![hint.reason.clone()];
        if std::mem::replace(&mut self.has_hinted, true) {
            text.extend_from_slice(&hint.details);
        } else if terminal::is_typed() && !hint.details.is_empty() {
            text.push("Type hint again for more.".into());
        }
        text.iter().flat_map(|paragraph| self.lines.fit(paragraph)).collect()
    }

    fn tell_of_pairs(&mut self, choices: &[Choice]) -> Result<()> {
        if let Some(pair) = choices.first().and_then(|first| Some(first.and(first.then.first()?)))
            && !std::mem::replace(&mut self.has_told_of_pairs, true)
        {
            self.lines.say(&format!("You may type two moves at once, as in: {pair}"))?;
        }
        Ok(())
    }
}

/// Whether secrets are kept off the lines, and shown on request on the alternate screen.
fn hides_dice(table: &Table) -> bool {
    shares_secrets(table) && terminal::is_capable()
}

/// Shows rows that leave no trace in the scrollback.
fn show_in_private(mut rows: Vec<String>) -> Result<()> {
    let screen = FullScreen::open()?;
    rows.extend(["".into(), "Press Enter to hide this.".into()]);
    keys::drop_pending();
    loop {
        screen.draw(&rows, None)?;
        if let Some(KeyCode::Enter | KeyCode::Esc) = keys::read_key()? {
            return Ok(());
        }
    }
}
