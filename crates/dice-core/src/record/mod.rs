//! A game as text: all that it takes to play it again. `docs/saved-games.md` gives the format.

mod read;

use std::fmt::Write;
use std::time::SystemTime;

use crate::{DiceSource, Face, Level, Players, Seat, Setup};

const MAGIC: &str = "dice record ";
const VERSION: u32 = 1;

/// The rules, setup, rolls and moves of a game. Its text only ever grows at the end, so a file
/// can keep up by appending. It holds every secret of the game.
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
    /// The opening roll, and then all that happened.
    pub(crate) steps: Vec<Step>,
    text: Text,
}

/// What was settled before the first roll.
#[derive(Clone, Debug)]
pub(crate) struct Header {
    pub(crate) game: String,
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
}

#[derive(Clone, Debug)]
pub(crate) enum Action {
    Start,
    Move(Seat, String),
    HandOver(Seat, Level),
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
    pub(crate) const RULES_LINE: usize = 5;

    pub(crate) fn new(header: Header) -> Self {
        let mut text = Text::new();
        text.push(&format!("game {}", header.game));
        text.push(&format!("started {}", humantime::format_rfc3339_seconds(header.started)));
        text.push(&match &header.dice {
            DiceSource::Random => "dice random".to_owned(),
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
        Self { header, steps: Vec::new(), text }
    }

    /// Adds a step. False, and no change, if the record would grow past its limit.
    pub(crate) fn push(&mut self, step: Step) -> bool {
        let action = match &step.action {
            Action::Start => "start".to_owned(),
            Action::Move(seat, mv) => format!("move {} {mv}", seat.index() + 1),
            Action::HandOver(seat, level) => format!("computer {} {level}", seat.index() + 1),
        };
        let bar = if step.rolls.is_empty() { "" } else { " |" };
        let line = format!("{action}{bar}{}", spaced(&step.rolls));
        let fits = self.text.all.len() + line.len() + Text::ENDING <= Self::LIMIT;
        if fits {
            self.text.push(&line);
            self.steps.push(step);
        }
        fits
    }

    /// The line on which a step stands.
    pub(crate) fn line_of(&self, step: usize) -> usize {
        self.text.lines - self.steps.len() + step + 1
    }

    /// The record as it is saved.
    pub fn as_str(&self) -> &str {
        &self.text.all
    }

    /// The [`id`](crate::Info::id) of the game.
    pub fn game(&self) -> &str {
        &self.header.game
    }

    /// When the game began.
    pub fn started(&self) -> SystemTime {
        self.header.started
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

/// Lines that each end in a checksum of all the lines so far. That finds the very line that was
/// changed, and tells a write that was cut short from one that was whole.
#[derive(Clone, Debug)]
struct Text {
    all: String,
    lines: usize,
    checksum: u32,
}

impl Text {
    const MARK: &str = "  #";

    /// The bytes that follow each line: the mark, eight hex digits and a newline.
    const ENDING: usize = Self::MARK.len() + 9;

    fn new() -> Self {
        Self { all: format!("{MAGIC}{VERSION}\n"), lines: 1, checksum: 0 }
    }

    fn checksum_with(&self, line: &str) -> u32 {
        let mut hasher = crc32fast::Hasher::new_with_initial(self.checksum);
        hasher.update(line.as_bytes());
        hasher.finalize()
    }

    fn push(&mut self, line: &str) {
        self.checksum = self.checksum_with(line);
        self.lines += 1;
        // Writing to a string can't fail.
        let _ = writeln!(self.all, "{line}{}{:08x}", Self::MARK, self.checksum);
    }

    /// Takes a saved line if its checksum is right, and gives it back without.
    fn accept<'a>(&mut self, saved: &'a [u8]) -> Option<&'a str> {
        let (line, checksum) = str::from_utf8(saved).ok()?.trim_end().rsplit_once(Self::MARK)?;
        let is_whole = checksum.len() == 8
            && u32::from_str_radix(checksum, 16) == Ok(self.checksum_with(line));
        is_whole.then(|| self.push(line))?;
        Some(line)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_record_grows_to_its_limit_and_no_further() {
        let mut record = Record::new(Header {
            game: "pig".into(),
            started: SystemTime::UNIX_EPOCH,
            dice: DiceSource::Random,
            rules: Vec::new(),
            players: "2".parse().unwrap(),
            setup: Setup::new(2),
        });
        let room = "move 1 roll  #01234567\n".len();
        record.text.all = " ".repeat(Record::LIMIT - room);
        let step = |mv: &str| Step { action: Action::Move(Seat::FIRST, mv.into()), rolls: vec![] };
        assert!(!record.push(step("rolls")));
        assert!(record.push(step("roll")));
        assert_eq!((record.as_str().len(), record.steps.len()), (Record::LIMIT, 1));
    }
}
