//! What a position and its moves are worth.

use std::fmt::Display;
use std::str::FromStr;

use super::{Habit, Unit};
use crate::Rng;

/// A share below this is a solver's rounding, and no part of the expert's play.
const RARE: f64 = 0.001;

/// How one seat stands, and what each of its moves would make of that.
/// [`Strategy::appraise`](crate::Strategy::appraise) gives it.
///
/// The expert's moves are the options that have a [share](Weighed::share), or if none has, the one
/// that is worth most. A hint advises one of them, and the tutor and the review never fault any.
///
/// Worth is the [chance of winning](Unit::Chance), or at a table of one the points
/// [ahead of par](Unit::AheadOfPar), unless it is [in expected points](Self::in_expected_points).
///
/// ```
/// # use dice_core::{Appraisal, Rng, Weighed};
/// let appraisal = Appraisal::new(0.6, true)
///     .option(Weighed::new("hold", 0.4))
///     .option(Weighed::new("roll", 0.6));
/// assert_eq!(appraisal.draw::<String>(&mut Rng::new(1)).unwrap(), "roll");
/// ```
#[derive(Clone, Debug)]
pub struct Appraisal {
    pub(crate) worth: f64,
    pub(crate) is_exact: bool,
    pub(crate) unit: Unit,
    pub(crate) situation: String,
    pub(crate) notes: Vec<String>,
    /// The best first, and equals in the order given.
    pub(crate) options: Vec<Weighed>,
    /// The kind of loss that the move asked about is.
    pub(crate) habit: Option<Habit>,
}

impl Appraisal {
    /// A position of this worth, with no options: all that happens in it counts as luck. For a seat
    /// that may move out of turn, it is the worth of waiting.
    pub fn new(worth: f64, is_exact: bool) -> Self {
        let (situation, notes, options) = Default::default();
        Self { worth, is_exact, unit: Unit::Chance, situation, notes, options, habit: None }
    }

    /// Says that worth is the seat's expected final score, and that it is a blunder to give up so
    /// many points. Every appraisal of a game must then say so.
    pub fn in_expected_points(self, blunder: f64) -> Self {
        Self { unit: Unit::ExpectedPoints { blunder }, ..self }
    }

    /// Says where the game stands, as the start of a sentence: `Round 3, on 9`.
    pub fn at(self, situation: impl Into<String>) -> Self {
        Self { situation: situation.into(), ..self }
    }

    /// Adds a sentence to a hint's details, which list the options' figures without being told.
    pub fn note(mut self, sentence: impl Into<String>) -> Self {
        self.notes.push(sentence.into());
        self
    }

    /// Adds a move.
    pub fn option(mut self, option: Weighed) -> Self {
        let place = self.options.partition_point(|other| other.worth >= option.worth);
        self.options.insert(place, option);
        self
    }

    /// One of the expert's moves for a seat on turn, drawn by their shares. This is how a hint
    /// picks its move, so it is all that the expert's [`choose`](crate::Strategy::choose) need do.
    pub fn draw<M: FromStr>(&self, rng: &mut Rng) -> Option<M> {
        self.advised(true, rng)?.mv.parse().ok()
    }

    /// One of the expert's moves, or `None` to wait. Out of turn, waiting has what the shares leave.
    pub(crate) fn advised(&self, is_on_turn: bool, rng: &mut Rng) -> Option<&Weighed> {
        let all: f64 = self.mix().map(|(_, share)| share).sum();
        if all == 0.0 {
            return self.leading(is_on_turn);
        }
        let mut left = rng.fraction() * if is_on_turn { all } else { all.max(1.0) };
        let drawn = self.mix().find(|(_, share)| {
            left -= share;
            left < 0.0
        });
        drawn.map(|(option, _)| option).or(self.leading(true).filter(|_| is_on_turn))
    }

    /// The expert's move that is worth most, or `None` if it waits.
    pub(crate) fn leading(&self, is_on_turn: bool) -> Option<&Weighed> {
        let sound = self.options.iter().find(|option| self.flaw(option).is_none());
        let best = sound.or(self.options.first());
        let best = best.filter(|best| is_on_turn || best.worth > self.worth);
        self.mix().next().map(|(option, _)| option).or(best)
    }

    /// The moves that the expert mixes, with their shares.
    pub(crate) fn mix(&self) -> impl Iterator<Item = (&Weighed, f64)> {
        let shares = self.options.iter().filter_map(|option| Some((option, option.share?)));
        shares.filter(|&(option, share)| share >= RARE && self.flaw(option).is_none())
    }

    /// Why the player could have known a move to be wrong, with no figures at all.
    pub(crate) fn flaw<'a>(&self, option: &'a Weighed) -> Option<Flaw<'a>> {
        let outcomes = || self.options.iter().map(|other| other.outcome);
        match (&option.flaw, option.outcome) {
            (Some(reason), _) => Some(Flaw::Stated(reason)),
            (_, Outcome::Wins) => None,
            _ if outcomes().any(|other| other == Outcome::Wins) => Some(Flaw::SureWin),
            (_, Outcome::Loses) if outcomes().any(|other| other == Outcome::Open) => {
                Some(Flaw::LastChance)
            }
            _ => None,
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Flaw<'a> {
    Stated(&'a str),
    SureWin,
    LastChance,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Outcome {
    Open,
    Wins,
    Loses,
}

/// A move and its worth, before any dice that it rolls.
#[derive(Clone, Debug)]
pub struct Weighed {
    pub(crate) mv: String,
    pub(crate) worth: f64,
    pub(crate) deed: String,
    pub(crate) name: String,
    pub(crate) share: Option<f64>,
    pub(crate) win_chance: Option<f64>,
    flaw: Option<String>,
    outcome: Outcome,
}

impl Weighed {
    /// A move of this worth.
    pub fn new(mv: impl Display, worth: f64) -> Self {
        let (name, mv) = (format!("\"{mv}\""), mv.to_string());
        let (deed, outcome) = (format!("played {name}"), Outcome::Open);
        Self { mv, worth, deed, name, share: None, win_chance: None, flaw: None, outcome }
    }

    /// Words the move for a sentence such as "Ann rolled two dice; one die was better". The deed is
    /// in the past tense (`rolled two dice`), and the name is a noun (`two dice`).
    pub fn worded(self, deed: impl Into<String>, name: impl Into<String>) -> Self {
        Self { deed: deed.into(), name: name.into(), ..self }
    }

    /// Says how often the expert makes the move, from 0 to 1.
    pub fn share(self, share: f64) -> Self {
        Self { share: Some(share), ..self }
    }

    /// Gives the chance of winning with the move, where worth is in points. A move that wins more
    /// often than the expert's is never faulted. An expert that plays for the win gives its move a
    /// [share](Self::share) of 1, and moves that win less often are then graded by that.
    pub fn winning(self, chance: f64) -> Self {
        Self { win_chance: Some(chance), ..self }
    }

    /// Says whether the move wins for certain, whatever the dice and the other players do. To pass
    /// up a sure win is always warned of and named.
    pub fn surely_wins(self, wins: bool) -> Self {
        if wins { Self { outcome: Outcome::Wins, ..self } } else { self }
    }

    pub(crate) fn wins_for_certain(&self) -> bool {
        self.outcome == Outcome::Wins
    }

    /// Says whether the move loses for certain. If another doesn't, to give up that last chance is
    /// always warned of and named.
    pub fn surely_loses(self, loses: bool) -> Self {
        if loses { Self { outcome: Outcome::Loses, ..self } } else { self }
    }

    /// Marks a move that the player could have known to be wrong. It is always named, whatever it
    /// cost. The reason follows "your" or "Ann's": `own dice made the bid true`.
    pub fn flawed(self, reason: impl Into<String>) -> Self {
        Self { flaw: Some(reason.into()), ..self }
    }
}
