//! The layer between games and front ends: it runs any game, and keeps its record.

mod erased;
mod news;
mod replay;
mod rulebook;

use std::fmt;

use erased::{AnyGame, Scribe};
use news::News;
pub use news::Report;
pub use replay::Replay;
pub use rulebook::Rulebook;

use crate::bots::bystanders;
use crate::dice::Cup;
use crate::record::{Action, Header, Step};
use crate::{Audience, Choice, DiceSource, Face, Feat, Interrupted, Level, Line, Players, Record};
use crate::{Refusal, Scene, Seat, SetupError, Workshop, words};

/// A game in play, whichever it is. [`Rulebook::open`] starts one.
///
/// A front end loops: it shows the [`news`](Self::news) and the [`scene`](Self::scene), offers the
/// [`choices`](Self::choices), and passes on what was typed to [`play`](Self::play).
///
/// ```
/// # #[path = "../../examples/pig/game.rs"] mod pig; use pig::Pig;
/// # fn main() -> Result<(), Box<dyn std::error::Error>> {
/// use dice_core::{DiceSource, Rulebook, Unattended};
///
/// let mut table = Rulebook::of::<Pig>().open("Ann,bot:random".parse()?, &[], DiceSource::Seed(1))?;
/// while let Some(seat) = table.turn() {
///     if table.play_computer(&Unattended)?.is_none() {
///         let choices = table.choices(seat);
///         table.play(seat, &choices[table.step() % choices.len()].text)?;
///     }
///     for report in table.news() {
///         println!("{}", report.line.text(table.players()));
///     }
/// }
/// assert_eq!(table.winners().len(), 1);
/// # Ok(()) }
/// ```
pub struct Table {
    rulebook: Rulebook,
    game: Box<dyn AnyGame>,
    players: Players,
    cup: Cup,
    record: Record,
    /// How many of the record's steps have been taken: all of them, except in a [`Replay`].
    step: usize,
    news: News,
}

/// The expert's advice to one player.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// The move as it is typed, or `None` for waiting.
    pub mv: Option<String>,
    /// The advice and its reason.
    pub reason: String,
}

/// Why no move was made. The game stands as it did.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// The move can't be read or isn't allowed.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// A [`DiceSource::Rolls`] has run out.
    #[error("The given rolls ran out before the game was over. Give more.")]
    OutOfRolls,
    /// The record has reached [`Record::LIMIT`].
    #[error("The game can't go on: its record has reached {} MiB.", Record::LIMIT >> 20)]
    TooLong,
    /// The expert was stopped while it was being built.
    #[error(transparent)]
    Interrupted(#[from] Interrupted),
}

impl Table {
    fn lay(rulebook: Rulebook, record: Record) -> Result<Self, SetupError> {
        let (game, cup) = (rulebook.lay(record.setup())?, Cup::new(record.dice())?);
        let players = record.header.players.clone();
        Ok(Self { rulebook, game, players, cup, record, step: 0, news: News::default() })
    }

    fn open(rulebook: Rulebook, header: Header) -> Result<Self, SetupError> {
        let mut table = Self::lay(rulebook, Record::new(header))?;
        let started = table.take_step(|game, scribe| {
            game.start(scribe);
            Ok(Action::Start)
        });
        started.map(|()| table).map_err(|_| SetupError::OutOfRolls)
    }

    fn take_step(
        &mut self,
        act: impl FnOnce(&mut dyn AnyGame, &mut Scribe<'_>) -> Result<Action, Refusal>,
    ) -> Result<(), PlayError> {
        let mut dice = || self.cup.roll();
        let mut scribe = Scribe::new(&mut dice, true);
        let action = act(self.game.as_mut(), &mut scribe)?;
        let Scribe { rolls, reports, ran_out, .. } = scribe;
        if ran_out {
            self.rewind();
            return Err(PlayError::OutOfRolls);
        }
        if !self.record.push(Step { action, rolls }) {
            self.rewind();
            return Err(PlayError::TooLong);
        }
        self.news.add(reports);
        self.step += 1;
        Ok(())
    }

    /// Takes back a step that the game made but the record doesn't hold.
    fn rewind(&mut self) {
        if let Ok(table) = self.rulebook.resume(self.record.clone()) {
            self.game = table.game;
        }
    }

    /// Makes a move, typed in any spelling that the game reads, or as a choice's label or number.
    ///
    /// # Errors
    /// If the move is refused, or the rolls run out.
    pub fn play(&mut self, seat: Seat, typed: &str) -> Result<(), PlayError> {
        let tidy = |text: &str| words::fold(text).trim_end_matches(['!', '.', ' ']).to_owned();
        let (typed, choices) = (tidy(typed), self.choices(seat));
        let chosen = match typed.parse::<usize>() {
            Ok(number) => Some(
                choices
                    .get(number.wrapping_sub(1))
                    .ok_or_else(|| Refusal::new(format!("There is no choice {number}.")))?,
            ),
            Err(_) => choices.iter().find(|choice| tidy(&choice.label) == typed),
        };
        self.make(seat, chosen.map_or(&typed, |choice| &choice.text))
    }

    fn make(&mut self, seat: Seat, mv: &str) -> Result<(), PlayError> {
        self.take_step(|game, scribe| Ok(Action::Move(seat, game.apply(seat, mv, scribe)?)))
    }

    /// If a computer player is on turn, lets it move, or another that wants to cut in. Gives the
    /// seat that moved. While a person is on turn, no computer player goes before them.
    ///
    /// # Errors
    /// If `workshop` interrupts, or the rolls run out.
    pub fn play_computer(&mut self, workshop: &dyn Workshop) -> Result<Option<Seat>, PlayError> {
        let chosen =
            self.game.computer_move(&self.players, self.cup.rng_at(self.step), workshop)?;
        chosen.map(|(seat, mv)| self.make(seat, &mv).map(|()| seat)).transpose()
    }

    /// Lets the computer play a seat from now on, under the same name.
    ///
    /// # Errors
    /// If there is no such seat.
    pub fn hand_to_computer(&mut self, seat: Seat, level: Level) -> Result<(), PlayError> {
        if seat.index() >= self.players.count() {
            return Err(Refusal::new("Nobody sits there.").into());
        }
        self.take_step(|_, _| Ok(Action::HandOver(seat, level)))?;
        self.players.hand_over(seat, level);
        Ok(())
    }

    /// Gives a game of [`DiceSource::Rolls`] these faces in place of those it has left. False, and
    /// no change, for any other game.
    pub fn supply_rolls(&mut self, faces: Vec<Face>) -> bool {
        let is_scripted = matches!(self.record.dice(), DiceSource::Rolls(_));
        is_scripted.then(|| self.cup.load(faces)).is_some()
    }

    /// The expert's advice to `seat`, from that seat's view alone.
    ///
    /// # Errors
    /// If the seat has no move now, or `workshop` interrupts.
    pub fn hint(&self, seat: Seat, workshop: &dyn Workshop) -> Result<Hint, PlayError> {
        if self.choices(seat).is_empty() {
            seat.must_have(self.turn())?;
        }
        Ok(self.game.hint(seat, self.cup.rng_at(self.step), workshop)?)
    }

    /// The game and its rules.
    pub fn rulebook(&self) -> &Rulebook {
        &self.rulebook
    }

    /// Who plays.
    pub fn players(&self) -> &Players {
        &self.players
    }

    /// All that it takes to play the game again, secrets included.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// A number that grows with every change, by which a stale move can be told.
    pub fn step(&self) -> usize {
        self.step
    }

    /// Whose turn it is, or `None` once the game is over.
    pub fn turn(&self) -> Option<Seat> {
        self.game.turn()
    }

    /// Those of the dozen seats after the one on turn that may move out of turn now.
    pub fn interjectors(&self) -> impl Iterator<Item = Seat> {
        let seats = self.turn().into_iter().flat_map(|turn| bystanders(turn, self.players.count()));
        seats.filter(|&seat| self.game.may_interject(seat))
    }

    /// What `seat` may do now, the usual move first.
    pub fn choices(&self, seat: Seat) -> Vec<Choice> {
        if self.has(seat) { self.game.choices(seat) } else { Vec::new() }
    }

    /// The middle of the table.
    pub fn scene(&self, viewer: Audience) -> Scene {
        self.game.scene(self.seated(viewer))
    }

    /// One seat's row of the scoreboard, without the name.
    pub fn standing(&self, viewer: Audience, seat: Seat) -> Line {
        if self.has(seat) { self.game.standing(self.seated(viewer), seat) } else { Line::default() }
    }

    fn has(&self, seat: Seat) -> bool {
        seat.index() < self.players.count()
    }

    fn seated(&self, viewer: Audience) -> Audience {
        viewer.seat().filter(|&seat| self.has(seat)).map_or(Audience::Everyone, Audience::Only)
    }

    /// All that the latest move brought about. Mind each report's audience.
    pub fn news(&self) -> &[Report] {
        &self.news.latest
    }

    /// The last few dozen public events, oldest first.
    pub fn log(&self) -> impl DoubleEndedIterator<Item = &Line> {
        self.news.log.iter()
    }

    /// The public events of the latest showdown, from the move that called it to the line
    /// [with a pause](Line::with_pause). Empty if there has been none lately.
    pub fn showdown(&self) -> &[Line] {
        &self.news.showdown
    }

    /// The scores, by seat.
    pub fn scores(&self) -> Vec<u64> {
        Seat::all(self.players.count()).map(|seat| self.game.score(seat)).collect()
    }

    /// The seats with the highest score, once the game is over.
    pub fn winners(&self) -> Vec<Seat> {
        let scores = if self.turn().is_none() { self.scores() } else { Vec::new() };
        let best = scores.iter().max();
        Seat::all(scores.len()).filter(|seat| Some(&scores[seat.index()]) == best).collect()
    }

    /// What the game is worth in a list of personal bests, once it is over.
    pub fn feat(&self) -> Option<Feat> {
        self.game.feat().filter(|_| self.turn().is_none())
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut table = f.debug_struct("Table");
        table.field("rulebook", &self.rulebook).field("step", &self.step).finish_non_exhaustive()
    }
}
