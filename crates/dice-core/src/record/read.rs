//! Reads a record back from its text.

use std::iter::Peekable;
use std::vec;

use super::{Action, Header, MAGIC, Record, RecordError, Step, Text, VERSION};
use crate::{DiceSource, Face, Player, Players, Seat, Setup, words};

impl Record {
    /// Reads a saved record. The flag says whether its last line was torn, as by a crash in the
    /// middle of a write, and so left out.
    ///
    /// This checks the form. [`Rulebook::resume`](crate::Rulebook::resume) checks the moves.
    ///
    /// # Errors
    /// If the text is no record, is from a newer release, or was damaged or edited.
    pub fn read(saved: &[u8]) -> Result<(Self, bool), RecordError> {
        let saved = saved.strip_prefix("\u{feff}".as_bytes()).unwrap_or(saved);
        let mut saved_lines = saved.split_inclusive(|&byte| byte == b'\n');
        check_version(saved_lines.next().unwrap_or_default())?;

        let (mut text, mut lines, mut torn) = (Text::new(), Vec::new(), false);
        for saved in saved_lines.filter(|line| !line.trim_ascii().is_empty()) {
            match text.accept(saved) {
                Some(line) => lines.push(line),
                None if !saved.ends_with(b"\n") => torn = true,
                None => {
                    let cause = "this line was damaged or edited: its checksum doesn't match";
                    return Err(RecordError::new(text.lines + 1, cause));
                }
            }
        }

        let mut lines = Lines { rest: lines.into_iter().peekable(), number: 1 };
        let header = read_header(&mut lines)?;
        let mut steps = vec![lines.one("start", |rest| read_step(&format!("start {rest}")))?];
        while let Some(line) = lines.rest.next() {
            lines.number += 1;
            let step = read_step(line).filter(|step| !matches!(step.action, Action::Start));
            steps.push(step.ok_or_else(|| lines.error("this should be a move"))?);
        }
        Ok((Self { header, steps, text }, torn))
    }
}

fn check_version(first_line: &[u8]) -> Result<(), RecordError> {
    let version = str::from_utf8(first_line).ok().and_then(|line| line.strip_prefix(MAGIC));
    let cause = match version.and_then(|version| version.trim_end().parse::<u32>().ok()) {
        Some(VERSION) => return Ok(()),
        Some(newer) if newer > VERSION => format!(
            "this game was saved in format {newer} by a newer release, and this one reads format \
             {VERSION}; upgrade to open it"
        ),
        _ => format!("this is no saved game: one starts with \"{MAGIC}{VERSION}\""),
    };
    Err(RecordError::new(1, cause))
}

fn read_header(lines: &mut Lines<'_>) -> Result<Header, RecordError> {
    let game = lines.one("game", |id| Some(words::printable(id)))?;
    let started = lines.one("started", |time| humantime::parse_rfc3339(time).ok())?;
    let dice = lines.one("dice", |source| match first_word(source) {
        ("random", "") => Some(DiceSource::Random),
        ("seed", seed) => seed.parse().ok().map(DiceSource::Seed),
        ("rolls", faces) => Face::list(faces).ok().map(DiceSource::Rolls),
        _ => None,
    })?;
    let rules = lines.many("rule", |rule| {
        rule.split_once(" = ").map(|(key, value)| (key.to_owned(), value.to_owned()))
    })?;
    let players = lines.many("player", |player| {
        let (kind, name) = first_word(player);
        let level = if kind == "human" { None } else { Some(kind.parse().ok()?) };
        Some(Player::human(name).ok()?.played_by(level))
    })?;
    let players = Players::new(players).map_err(|error| lines.error(error))?;
    let answers = lines.many("answer", |answer| {
        let (key, number) = first_word(answer);
        Some((key, number.parse().ok()?))
    })?;
    let setup = Setup::new(players.count());
    let setup = answers.into_iter().fold(setup, |setup, (key, answer)| setup.with(key, answer));
    Ok(Header { game, started, dice, rules, players, setup })
}

fn read_step(line: &str) -> Option<Step> {
    let (action, rolls) = line.split_once('|').unwrap_or((line, ""));
    let (keyword, rest) = first_word(action.trim_end());
    let (seat, rest) = first_word(rest);
    let seat = seat.parse::<usize>().ok().and_then(|number| number.checked_sub(1)).map(Seat::new);
    let action = match keyword {
        "start" => Action::Start,
        "move" => Action::Move(seat?, rest.to_owned()),
        "computer" => Action::HandOver(seat?, rest.parse().ok()?),
        _ => return None,
    };
    Some(Step { action, rolls: Face::list(rolls).ok()? })
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(' ').unwrap_or((text, ""))
}

/// The lines of a record, taken by their first word.
struct Lines<'a> {
    rest: Peekable<vec::IntoIter<&'a str>>,
    /// The number of the line last taken.
    number: usize,
}

impl<'a> Lines<'a> {
    fn one<T>(
        &mut self,
        keyword: &str,
        read: impl Fn(&'a str) -> Option<T>,
    ) -> Result<T, RecordError> {
        self.number += 1;
        match self.rest.next().map(first_word) {
            Some((word, rest)) if word == keyword => {
                read(rest).ok_or_else(|| self.error(format!("this \"{keyword}\" can't be read")))
            }
            Some(_) => Err(self.error(format!("this should be the \"{keyword}\" line"))),
            None => Err(self.error("the file breaks off before the game starts")),
        }
    }

    fn many<T>(
        &mut self,
        keyword: &str,
        read: impl Fn(&'a str) -> Option<T>,
    ) -> Result<Vec<T>, RecordError> {
        let mut items = Vec::new();
        while self.rest.peek().is_some_and(|line| first_word(line).0 == keyword) {
            items.push(self.one(keyword, &read)?);
        }
        Ok(items)
    }

    fn error(&self, cause: impl ToString) -> RecordError {
        RecordError::new(self.number, cause)
    }
}
