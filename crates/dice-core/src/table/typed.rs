//! What a typed line means at a table.

use super::Table;
use crate::record::Action;
use crate::{Choice, DiceSource, Face, Hand, NotAFace, Refusal, Seat, words};

type Meaning = (Vec<String>, Vec<Face>);

impl Table {
    /// The move to [`play`](Self::play) for a line typed under a numbered list of `seat`'s
    /// [`choices`](Self::choices). A number is that choice, unless its several digits are the faces
    /// of a legal move, as `155` may be. Any other line comes back as it is.
    ///
    /// # Errors
    /// If there is no such choice, or a digit could be a choice as well as a face.
    pub fn by_number(&self, seat: Seat, typed: &str) -> Result<String, Refusal> {
        let (line, choices) = (tidy(typed), self.choices(seat));
        let moves = self.read(seat, &line).unwrap_or_default();
        let Ok(number) = line.parse::<usize>() else {
            return must_not_mix_numbers(&line, &moves, &choices).map(|()| typed.to_owned());
        };
        let has_several_digits = number > 9;
        let is_throw = || self.as_throw(seat, &line).is_some();
        match numbered(&choices, number) {
            _ if has_several_digits && (is_offered(&choices, &moves) || is_throw()) => Ok(line),
            Some(choice) => Ok(choice.text.clone()),
            None if is_throw() => Ok(line),
            // The game's own refusal will say more.
            None if choices.is_empty() || has_several_digits && !moves.is_empty() => Ok(line),
            None => Err(Refusal::new(format!("There is no choice {number}."))),
        }
    }

    /// The moves that a typed line stands for, and the real dice that it throws for them.
    pub(super) fn meaning(&self, seat: Seat, typed: &str) -> Result<Meaning, Refusal> {
        match self.as_throw(seat, typed) {
            Some(meaning) => Ok(meaning),
            None => Ok((self.read(seat, typed)?, Vec::new())),
        }
    }

    /// With real dice, faces that make no move are the throw of a choice that rolls just so many
    /// and keeps none. Among several choices, a lone digit is too like the number of one.
    fn as_throw(&self, seat: Seat, typed: &str) -> Option<Meaning> {
        if *self.record.dice() != DiceSource::Real {
            return None;
        }
        let (faces, choices) =
            (read_faces(typed, self.rulebook.info().sides).ok()?, self.choices(seat));
        let moves = self.read(seat, typed).unwrap_or_default();
        if is_offered(&choices, &moves) || faces.len() < choices.len().min(2) {
            return None;
        }
        let rolls_them = |choice: &Choice| {
            choice.dice.is_none_or(Hand::is_empty)
                && self.try_out(&[Action::Move(seat, choice.text.clone())]).1 == faces.len()
        };
        choices.into_iter().find(rolls_them).map(|choice| (vec![choice.text], faces))
    }

    /// The moves that a typed line stands for, in their canonical spelling.
    fn read(&self, seat: Seat, typed: &str) -> Result<Vec<String>, Refusal> {
        self.must_have_begun()?;
        let (typed, choices) = (tidy(typed), self.choices(seat));
        let labelled = choices.iter().find(|choice| tidy(&choice.label) == typed);
        self.position.game.read(seat, labelled.map_or(&typed, |choice| &choice.text))
    }
}

fn tidy(text: &str) -> String {
    words::fold(text).trim_end_matches(['!', '.', ' ']).to_owned()
}

fn numbered(choices: &[Choice], number: usize) -> Option<&Choice> {
    choices.get(number.checked_sub(1)?)
}

/// Whether the first of `moves` is a choice.
fn is_offered(choices: &[Choice], moves: &[String]) -> bool {
    choices.iter().any(|choice| moves.first() == Some(&choice.text))
}

/// Refuses a line such as `1 bank`, if its digit is both a die and the number of another choice.
fn must_not_mix_numbers(line: &str, moves: &[String], choices: &[Choice]) -> Result<(), Refusal> {
    let first = line.split_once(' ').and_then(|(first, _)| numbered(choices, first.parse().ok()?));
    match (first, moves) {
        (Some(choice), [keep, next]) if keep != &choice.text && is_one_die(choices, keep) => {
            Err(Refusal::new(format!(
                "Type a choice's number by itself, or the whole move: {keep} {next}."
            )))
        }
        _ => Ok(()),
    }
}

fn is_one_die(choices: &[Choice], mv: &str) -> bool {
    choices.iter().any(|choice| choice.text == mv && choice.dice.is_some_and(|it| it.len() == 1))
}

/// The faces that are left when those of `kept` are taken out, if they are all there.
pub(super) fn without_kept(faces: &[Face], kept: Hand) -> Option<Vec<Face>> {
    let mut rest = faces.to_vec();
    for face in kept.faces() {
        rest.remove(rest.iter().position(|&other| other == face)?);
    }
    Some(rest)
}

pub(super) fn read_faces(typed: &str, sides: Option<&str>) -> Result<Vec<Face>, Refusal> {
    let marks = (1..).zip(sides.into_iter().flat_map(|sides| sides.split(' ')));
    let as_digit =
        |text: String, (pips, mark)| text.replace(&words::fold(mark), &format!("{pips}"));
    let typed = marks.fold(words::fold(typed), as_digit);
    let faces = typed.split([' ', ',']).flat_map(|word| word.split_inclusive(char::is_numeric));
    faces.map(str::parse).collect::<Result<_, NotAFace>>().map_err(|error| match sides {
        Some(sides) => Refusal::new(format!("Type one character for each die, out of {sides}")),
        None => error.into(),
    })
}
