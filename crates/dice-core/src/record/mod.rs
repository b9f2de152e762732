//! A game as text: all that it takes to play it again. `docs/file-formats.md` gives the format.

mod read;
#[cfg(test)]
mod tests;
mod text;

use std::time::SystemTime;

use text::Text;

use crate::{DiceSource, Face, Level, Players, Rulebook, Seat, Setup};

/// The rules, setup, rolls and moves of a game. It holds every secret of the game.
///
/// Its text only ever grows at the end, so a file can keep up by appending. The one exception is
/// the version on the first line, which rises when a newer kind of line is first added.
///
/// ```
/// # #[path = "../../examples/pig/game.rs"] mod pig; use pig::Pig;
/// # fn main() -> Result<(), Box<dyn std::error::Error>> {
/// use dice_core::{DiceSource, Record, Rulebook, Seat};
///
/// let rulebook = Rulebook::of::<Pig>();
/// let mut table = rulebook.open("2".parse()?, &[], DiceSource::Random)?;
/// table.play(Seat::FIRST, "roll")?;
///
/// let (record, _torn) = Record::read(table.record().as_str().as_bytes())?;
/// assert_eq!(rulebook.resume(record)?.news(), table.news());
/// # Ok(()) }
/// ```
#[derive(Clone, Debug)]
pub struct Record {
    pub(crate) header: Header,
    /// The opening roll, and then all that happened and wasn't taken back.
    pub(crate) steps: Vec<Step>,
    /// How many steps were taken back.
    pub(crate) undone: usize,
    /// The faces last supplied in place of the header's, and how many dice were rolled before.
    supplied: Option<(DiceSource, usize)>,
    has_tutor: bool,
    text: Text,
    /// For each line of the text that followed blank ones in its file: its number in both.
    gaps: Vec<(usize, usize)>,
}

/// What was settled before the first roll.
#[derive(Clone, Debug)]
pub(crate) struct Header {
    pub(crate) game: String,
    /// The edition's name and title.
    pub(crate) edition: Option<(String, String)>,
    pub(crate) started: SystemTime,
    pub(crate) dice: DiceSource,
    pub(crate) rules: Vec<(String, String)>,
    pub(crate) players: Players,
    pub(crate) setup: Setup,
}

#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub(crate) action: Action,
    pub(crate) rolls: Vec<Face>,
    /// The line of the text on which it stands.
    pub(crate) line: usize,
    /// Whether it was made in one go with the step before, as in `keep 1 5 bank`. The text doesn't
    /// say, so in a game that was read back each step stands alone.
    pub(crate) is_sequel: bool,
}

impl Step {
    pub(crate) fn new(action: Action, rolls: Vec<Face>) -> Self {
        Self { action, rolls, line: 0, is_sequel: false }
    }

    fn text(&self) -> String {
        let action = match &self.action {
            Action::Start => "start".to_owned(),
            Action::Move(seat, mv) => format!("move {} {mv}", seat.index() + 1),
            Action::HandOver(seat, Some(level)) => format!("computer {} {level}", seat.index() + 1),
            Action::HandOver(seat, None) => format!("human {}", seat.index() + 1),
        };
        let bar = if self.rolls.is_empty() { "" } else { " |" };
        format!("{action}{bar}{}", spaced(&self.rolls))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Start,
    Move(Seat, String),
    /// To a computer player, or back to the person.
    HandOver(Seat, Option<Level>),
}

impl Action {
    /// Whether the game does it, and not the table.
    pub(crate) fn is_play(&self) -> bool {
        !matches!(self, Self::HandOver(..))
    }
}

/// Why a record can't be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
#[non_exhaustive]
pub struct RecordError {
    /// The line at fault, from 1.
    pub line: usize,
    /// What is wrong with it.
    pub cause: String,
}

impl RecordError {
    pub(crate) fn new(line: usize, cause: impl ToString) -> Self {
        Self { line, cause: cause.to_string() }
    }
}

impl Record {
    /// The most bytes in a record.
    pub const LIMIT: usize = 64 << 20;

    /// The line that names the game.
    pub(crate) const GAME_LINE: usize = 2;

    /// The line of the first rule.
    pub(crate) fn rules_line(&self) -> usize {
        5 + usize::from(self.header.edition.is_some())
    }

    pub(crate) fn new(header: Header) -> Self {
        let mut text = Text::new(1);
        text.push(&format!("game {}", header.game));
        if let Some((name, title)) = &header.edition {
            text.push(&format!("edition {name} {title}"));
        }
        text.push(&format!("started {}", humantime::format_rfc3339_seconds(header.started)));
        text.push(&match &header.dice {
            DiceSource::Random => "dice random".to_owned(),
            DiceSource::Real => "dice real".to_owned(),
            DiceSource::Seed(seed) => format!("dice seed {seed}"),
            DiceSource::Rolls(faces) => format!("dice rolls{}", spaced(faces)),
        });
        for (key, value) in &header.rules {
            text.push(&format!("rule {key} = {value}"));
        }
        for player in header.players.iter() {
            let kind = player.level().map_or("human", Level::name);
            text.push(&format!("player {kind} {}", player.name()));
        }
        for (key, answer) in &header.setup.answers {
            text.push(&format!("answer {key} {answer}"));
        }
        Self::without_steps(header, text, Vec::new())
    }

    fn without_steps(header: Header, text: Text, gaps: Vec<(usize, usize)>) -> Self {
        Self { header, steps: Vec::new(), undone: 0, supplied: None, has_tutor: false, text, gaps }
    }

    /// Adds lines. False, and no change, if the record would grow past its limit.
    fn write(&mut self, lines: &[String]) -> bool {
        let length: usize = lines.iter().map(|line| line.len() + Text::ENDING).sum();
        let fits = self.text.all.len() + length <= Self::LIMIT;
        lines.iter().filter(|_| fits).for_each(|line| self.text.push(line));
        fits
    }

    /// Adds steps, if they fit.
    pub(crate) fn push(&mut self, steps: Vec<Step>) -> bool {
        let first = self.text.lines + 1;
        let fits = self.write(&steps.iter().map(Step::text).collect::<Vec<_>>());
        let numbered = (first..).zip(steps).map(|(line, step)| Step { line, ..step });
        self.steps.extend(numbered.filter(|_| fits));
        fits
    }

    /// Notes the faces that the game is to roll from here on, if they fit.
    pub(crate) fn supply(&mut self, faces: &[Face]) -> bool {
        let fits = self.write(&[format!("rolls{}", spaced(faces))]);
        fits.then(|| self.note_supply(faces.to_vec())).is_some()
    }

    fn note_supply(&mut self, faces: Vec<Face>) {
        self.supplied = Some((DiceSource::Rolls(faces), self.rolled()));
    }

    /// Notes whether there is a tutor from here on, if that is news and fits.
    pub(crate) fn set_tutor(&mut self, on: bool) {
        if on != self.has_tutor && self.write(&[format!("tutor {}", if on { "on" } else { "off" })])
        {
            self.has_tutor = on;
        }
    }

    /// Takes back the [last play](Self::last_play) and those made in one go with it, if the lines
    /// that say so fit. Gives them in the order of play.
    pub(crate) fn undo(&mut self) -> Option<Vec<Action>> {
        let plays = self.steps.iter().rev().filter(|step| step.action.is_play());
        let count = plays.take_while(|step| step.is_sequel).count() + 1;
        if !self.write(&vec!["undo".into(); count]) {
            return None;
        }
        let mut actions: Vec<_> = (0..count).filter_map(|_| self.note_undo()).collect();
        actions.reverse();
        Some(actions)
    }

    fn note_undo(&mut self) -> Option<Action> {
        let last = self.steps.iter().rposition(|step| step.action.is_play())?;
        self.undone += 1;
        Some(self.steps.remove(last).action)
    }

    /// The last move, or the start if there has been none.
    pub(crate) fn last_play(&self) -> Option<&Step> {
        self.steps.iter().rfind(|step| step.action.is_play())
    }

    /// Where further dice come from, and how many have been taken from there.
    pub(crate) fn dice_in_use(&self) -> (&DiceSource, usize) {
        match &self.supplied {
            Some((source, before)) => (source, self.rolled().saturating_sub(*before)),
            None => (self.dice(), self.rolled()),
        }
    }

    fn rolled(&self) -> usize {
        self.steps.iter().map(|step| step.rolls.len()).sum()
    }

    /// A fault on a line of the text, under the number that the line had in its file.
    pub(crate) fn error(&self, line: usize, cause: impl ToString) -> RecordError {
        RecordError::new(line_in_file(&self.gaps, line), cause)
    }

    /// The line of the file on which the game starts.
    pub(crate) fn start_line(&self) -> usize {
        line_in_file(&self.gaps, self.steps.first().map_or(self.text.lines, |start| start.line))
    }

    /// The record as it is saved.
    pub fn as_str(&self) -> &str {
        &self.text.all
    }

    /// The [`id`](crate::Info::id) of the game.
    pub fn game(&self) -> &str {
        &self.header.game
    }

    /// The one of `games` with which to [resume](Rulebook::resume) it: its edition if that is still
    /// on offer, and else its game.
    pub fn rulebook_among<'a>(&self, games: &'a [Rulebook]) -> Option<&'a Rulebook> {
        let name = self.header.edition.as_ref().map_or(self.game(), |(name, _)| name);
        let of_game = games.iter().filter(|it| it.info().id == self.game());
        of_game.min_by_key(|it| (it.name() != name, it.edition().is_some()))
    }

    /// Whether people are warned before a costly move.
    pub fn has_tutor(&self) -> bool {
        self.has_tutor
    }

    /// When the game began.
    pub fn started(&self) -> SystemTime {
        self.header.started
    }

    /// What its file is called unless a user names it: the game, and the microsecond at which it
    /// began. A record that was read knows only its second.
    pub fn file_name(&self) -> String {
        let time = humantime::format_rfc3339_micros(self.started()).to_string();
        format!("{}-{}.dice", self.game(), time.replace([':', '.'], "-"))
    }

    /// Where the dice came from.
    pub fn dice(&self) -> &DiceSource {
        &self.header.dice
    }

    /// The setup, with the answer to every question.
    pub fn setup(&self) -> &Setup {
        &self.header.setup
    }

    /// Every die rolled, in order.
    pub fn rolls(&self) -> impl Iterator<Item = Face> {
        self.steps.iter().flat_map(|step| step.rolls.iter().copied())
    }
}

fn spaced(faces: &[Face]) -> String {
    faces.iter().flat_map(|face| [' ', char::from(b'0' + face.pips() as u8)]).collect()
}

fn line_in_file(gaps: &[(usize, usize)], line: usize) -> usize {
    let gap = gaps.iter().rfind(|&&(in_text, _)| in_text <= line);
    gap.map_or(line, |(in_text, in_file)| in_file + line - in_text)
}
