//! Reads a record back from its text.

use std::iter::Peekable;
use std::vec;

use super::text::{MAGIC, Text, VERSION};
use super::{Action, Header, Record, RecordError, Step, line_in_file};
use crate::{DiceSource, Edition, Face, Player, Players, Seat, Setup, words};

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
        let mut text = Text::new(read_version(saved_lines.next().unwrap_or_default())?);

        let (mut lines, mut gaps, mut blank, mut torn) = (Vec::new(), Vec::new(), 0, false);
        for (number, saved) in (2..).zip(saved_lines).filter(|(_, it)| !it.trim_ascii().is_empty())
        {
            match text.accept(saved) {
                Some(line) => lines.push(line),
                None if !saved.ends_with(b"\n") => torn = true,
                None => {
                    let cause = "this line was damaged or edited: its checksum doesn't match";
                    return Err(RecordError::new(number, cause));
                }
            }
            if !torn && number > text.lines + blank {
                blank = number - text.lines;
                gaps.push((text.lines, number));
            }
        }

        let mut lines = Lines { rest: lines.into_iter().peekable(), number: 1, gaps: &gaps };
        let header = read_header(&mut lines)?;
        let mut record = Self::without_steps(header, text, gaps.clone());
        record.read_steps(&mut lines)?;
        Ok((record, torn))
    }

    fn read_steps(&mut self, lines: &mut Lines<'_>) -> Result<(), RecordError> {
        let is_real = *self.dice() == DiceSource::Real;
        while let Some(line) = lines.rest.next() {
            lines.number += 1;
            let has_started = !self.steps.is_empty();
            let read = match first_word(line) {
                ("undo", "") if self.steps.len() > 1 || is_real => self.note_undo().map(drop),
                ("tutor", state @ ("on" | "off")) => {
                    self.has_tutor = state == "on";
                    Some(())
                }
                ("rolls", faces) if has_started => {
                    Face::list(faces).ok().map(|it| self.note_supply(it))
                }
                _ => read_step(line)
                    .filter(|step| matches!(step.action, Action::Start) != has_started)
                    .map(|step| self.steps.push(Step { line: lines.number, ..step })),
            };
            let wanted = if has_started { "a move" } else { "the \"start\" line" };
            read.ok_or_else(|| lines.error(format!("this should be {wanted}")))?;
        }
        // Only a game of real dice is saved while it waits for its opening throw.
        match self.steps.first().map(|step| &step.action) {
            Some(Action::Start) => Ok(()),
            None if is_real => Ok(()),
            _ => Err(self.error(lines.number + 1, BREAKS_OFF)),
        }
    }
}

const BREAKS_OFF: &str = "the file breaks off before the game starts";

fn read_version(first_line: &[u8]) -> Result<u8, RecordError> {
    let version = str::from_utf8(first_line).ok().and_then(|line| line.strip_prefix(MAGIC));
    let cause = match version.and_then(|version| version.trim_end().parse::<u32>().ok()) {
        Some(newer) if newer > VERSION.into() => format!(
            "this game was saved in format {newer} by a newer release, and this one reads formats \
             up to {VERSION}; upgrade to open it"
        ),
        Some(version @ 1..) => return Ok(version as u8),
        _ => format!("this is no saved game: one starts with \"{}\"", MAGIC.trim_end()),
    };
    Err(RecordError::new(1, cause))
}

fn read_header(lines: &mut Lines<'_>) -> Result<Header, RecordError> {
    let game = lines.one("game", |id| Some(words::printable(id)))?;
    let edition = lines.perhaps("edition", |edition| {
        let (name, title) = first_word(edition);
        let fits = |text: &str| (1..=Edition::LONGEST_NAME).contains(&text.chars().count());
        (fits(name) && fits(title)).then(|| (Edition::name_from(name), title.to_owned()))
    })?;
    let started = lines.one("started", |time| humantime::parse_rfc3339(time).ok())?;
    let dice = lines.one("dice", |source| match first_word(source) {
        ("random", "") => Some(DiceSource::Random),
        ("real", "") => Some(DiceSource::Real),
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
        Some(Player::as_written(name).ok()?.played_by(level))
    })?;
    // A save may hold two names that differ only in how an accent was typed. They stay apart.
    let composed = Players::new(players.iter().map(Player::composed).collect());
    let players =
        composed.or_else(|_| Players::new(players)).map_err(|error| lines.error(error))?;
    let answers = lines.many("answer", |answer| {
        let (key, number) = first_word(answer);
        Some((key, number.parse().ok()?))
    })?;
    let setup = Setup::new(players.count());
    let setup = answers.into_iter().fold(setup, |setup, (key, answer)| setup.with(key, answer));
    Ok(Header { game, edition, started, dice, rules, players, setup })
}

fn read_step(line: &str) -> Option<Step> {
    let (action, rolls) = line.split_once('|').unwrap_or((line, ""));
    let (keyword, rest) = first_word(action.trim_end());
    let (seat, rest) = first_word(rest);
    let seat = seat.parse::<usize>().ok().and_then(|number| number.checked_sub(1)).map(Seat::new);
    let action = match keyword {
        "start" => Action::Start,
        "move" => Action::Move(seat?, rest.to_owned()),
        "computer" => Action::HandOver(seat?, Some(rest.parse().ok()?)),
        "human" => Action::HandOver(seat?, None),
        _ => return None,
    };
    Some(Step::new(action, Face::list(rolls).ok()?))
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(' ').unwrap_or((text, ""))
}

/// The lines of a record, taken by their first word.
struct Lines<'a> {
    rest: Peekable<vec::IntoIter<&'a str>>,
    /// The number of the line last taken.
    number: usize,
    gaps: &'a [(usize, usize)],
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
            None => Err(self.error(BREAKS_OFF)),
        }
    }

    fn many<T>(
        &mut self,
        keyword: &str,
        read: impl Fn(&'a str) -> Option<T>,
    ) -> Result<Vec<T>, RecordError> {
        std::iter::from_fn(|| self.perhaps(keyword, &read).transpose()).collect()
    }

    fn perhaps<T>(
        &mut self,
        keyword: &str,
        read: impl Fn(&'a str) -> Option<T>,
    ) -> Result<Option<T>, RecordError> {
        let is_next = self.rest.peek().is_some_and(|line| first_word(line).0 == keyword);
        is_next.then(|| self.one(keyword, read)).transpose()
    }

    fn error(&self, cause: impl ToString) -> RecordError {
        RecordError::new(line_in_file(self.gaps, self.number), cause)
    }
}
