//! One game, from its start to the plan for the next.

use std::path::Path;

use dice_core::{DiceSource, Level, PlayError, Refusal, Rulebook, Seat, SetupError, Table};
use dice_core::{Face, Workshop};
use dice_store::{Fault, Save, SavedGame, StoreError};

use crate::autosave::Autosave;
use crate::command::must_be_person;
use crate::{Plan, Saved, Saving, Tally};

/// Who takes over a seat that its player has left. An expert would be an unfair stand-in.
const STAND_IN: Level = Level::Casual;

/// A game in play, and its file. Every change is saved before it returns, so that quitting can't
/// undo a roll.
#[derive(Debug)]
pub struct Session {
    table: Table,
    autosave: Autosave,
    /// The wins of the games before this one.
    tally: Tally,
    tutor: bool,
    /// The seat and step at which the tutor last warned.
    warned: Option<(Seat, usize)>,
    is_playing_out: bool,
}

/// Whom a table waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Waiting {
    /// A person, to [`play`](Session::play).
    Person(Seat),
    /// A person, to [`throw`](Session::throw) real dice.
    Throw {
        /// Who throws.
        seat: Seat,
        /// How many dice.
        dice: usize,
    },
    /// The program, to [`advance`](Session::advance) for this seat: a computer player's, or a
    /// person's in a game that is being played out.
    Computer(Seat),
    /// Nobody: the game is over.
    Nobody,
}

/// What came of a move that was allowed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Played {
    /// It was made.
    Made,
    /// The tutor has this to say, and nothing was rolled or saved. The next move goes through.
    Warned(String),
    /// It waits for real dice.
    NeedsThrow,
}

/// Why a game didn't start.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    /// The plan makes no game.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// The file that was named belongs to something else.
    #[error(transparent)]
    File(#[from] StoreError),
}

impl Session {
    /// Starts a game. If its file can't be written yet, play goes on and saving catches up.
    ///
    /// # Errors
    /// If the plan makes no game, or the file that was named holds something already.
    pub fn start(plan: Plan, saving: Saving) -> Result<Self, StartError> {
        let answers: Vec<_> = plan.answers.iter().map(|(key, &n)| (key.as_str(), n)).collect();
        let table = plan.rulebook.open(plan.players.clone(), &answers, plan.own_dice())?;
        let mut autosave = Autosave::start(saving, &table)?;
        if plan.earlier_games > 0 && matches!(plan.dice, DiceSource::Rolls(_)) {
            autosave.notices.push("The given rolls start again from the first.".into());
        }
        Ok(Self::new(table, autosave).with_tally(plan.tally).with_tutor(plan.tutor))
    }

    /// Goes on with a saved game, which must be one of `games`.
    ///
    /// # Errors
    /// If the file is in use, can't be read, or holds no sound record.
    pub fn resume(path: &Path, games: &[Rulebook]) -> Result<Self, StoreError> {
        let (save, game) = match Save::resume(path, games) {
            Ok((save, game)) => (Ok(save), game),
            // A file that can't be written may still be read.
            Err(error) if matches!(error.fault, Fault::Io(_)) => {
                (Err(error), SavedGame::read(path, games)?)
            }
            Err(error) => return Err(error),
        };
        let mut autosave = Autosave::resume(path, save);
        autosave.notices.extend(game.warning());
        Ok(Self::new(game.table, autosave))
    }

    fn new(table: Table, autosave: Autosave) -> Self {
        let tally = Tally::default();
        Self { table, autosave, tally, tutor: false, warned: None, is_playing_out: false }
    }

    /// Sets the wins of the games before this one.
    pub fn with_tally(self, tally: Tally) -> Self {
        Self { tally, ..self }
    }

    /// Sets whether people are warned before a costly move.
    pub fn with_tutor(self, tutor: bool) -> Self {
        Self { tutor, ..self }
    }

    /// The game.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// Whom the table waits for.
    pub fn waiting(&self) -> Waiting {
        match (self.table.throw_due(), self.table.turn()) {
            (Some((seat, dice)), _) => Waiting::Throw { seat, dice },
            (_, Some(seat)) if self.is_person(seat) && !self.is_playing_out => {
                Waiting::Person(seat)
            }
            (_, Some(seat)) => Waiting::Computer(seat),
            (_, None) => Waiting::Nobody,
        }
    }

    /// The people who may move out of turn now, in the order of play.
    pub fn may_cut_in(&self) -> impl Iterator<Item = Seat> {
        let (players, turn) = (self.table.players(), self.table.turn());
        let others = turn.filter(|_| players.humans() > 0).map(|turn| turn.others(players.count()));
        let may_cut_in = |&seat: &Seat| self.is_person(seat) && self.table.may_interject(seat);
        others.into_iter().flatten().filter(may_cut_in)
    }

    fn is_person(&self, seat: Seat) -> bool {
        self.table.players().level(seat).is_none()
    }

    /// Makes a person's move, unless the tutor has something to say first.
    ///
    /// # Errors
    /// As [`Table::play`], or if the seat is the computer's.
    pub fn play(
        &mut self,
        seat: Seat,
        typed: &str,
        workshop: &dyn Workshop,
    ) -> Result<Played, PlayError> {
        must_be_person(self.table.players(), seat)?;
        let now = Some((seat, self.table.step()));
        if self.tutor
            && self.warned != now
            && let Some(warning) = self.table.caution(seat, typed, workshop)?
        {
            self.warned = now;
            return Ok(Played::Warned(warning));
        }
        self.change(|table| table.play(seat, typed))?;
        Ok(if self.table.throw_due().is_some() { Played::NeedsThrow } else { Played::Made })
    }

    /// Takes the faces of real dice.
    ///
    /// # Errors
    /// As [`Table::throw`].
    pub fn throw(&mut self, typed: &str) -> Result<(), PlayError> {
        self.change(|table| table.throw(typed))
    }

    /// Makes the next move, if the table waits for the [computer](Waiting::Computer).
    ///
    /// # Errors
    /// As [`Table::play_computer`].
    pub fn advance(&mut self, workshop: &dyn Workshop) -> Result<(), PlayError> {
        let Waiting::Computer(seat) = self.waiting() else { return Ok(()) };
        match self.is_person(seat).then(|| self.table.choices(seat)).as_deref() {
            Some([only, ..]) => self.change(|table| table.play(seat, &only.text)),
            _ => self.change(|table| table.play_computer(workshop).map(drop)),
        }
    }

    /// Takes the last move back. [`Table::undoable`] says whose that would be.
    ///
    /// # Errors
    /// As [`Table::undo`].
    pub fn undo(&mut self) -> Result<(), PlayError> {
        self.change(Table::undo)
    }

    /// Starts or stops making people's moves for them.
    ///
    /// # Errors
    /// Unless it [may be played out](Self::may_play_out).
    pub fn play_out(&mut self, on: bool) -> Result<(), PlayError> {
        if on && !self.may_play_out() {
            let reason = "Only a game of pure luck, with the program's dice, can play itself out.";
            return Err(Refusal::new(reason).into());
        }
        self.is_playing_out = on;
        Ok(())
    }

    /// Whether people have nothing to decide and no dice to throw.
    pub fn may_play_out(&self) -> bool {
        self.table.rulebook().info().is_pure_luck && *self.table.record().dice() != DiceSource::Real
    }

    /// Whether people's moves are being made for them.
    pub fn is_playing_out(&self) -> bool {
        self.is_playing_out
    }

    /// Lets the computer stand in for a person, and gives its level.
    ///
    /// # Errors
    /// If no person sits there.
    pub fn hand_to_computer(&mut self, seat: Seat) -> Result<Level, PlayError> {
        must_be_person(self.table.players(), seat)?;
        self.change(|table| table.hand_to_computer(seat, STAND_IN)).map(|()| STAND_IN)
    }

    /// Gives a seat back to its person.
    ///
    /// # Errors
    /// As [`Table::hand_back`].
    pub fn hand_back(&mut self, seat: Seat) -> Result<(), PlayError> {
        self.change(|table| table.hand_back(seat))
    }

    /// Gives a game of given rolls new ones.
    ///
    /// # Errors
    /// If its dice come from elsewhere.
    pub fn supply_rolls(&mut self, faces: Vec<Face>) -> Result<(), PlayError> {
        let refusal = || Refusal::new("Only a game that began with given rolls can be given more.");
        self.change(|table| Ok(table.supply_rolls(faces).then_some(()).ok_or_else(refusal)?))
    }

    fn change(
        &mut self,
        change: impl FnOnce(&mut Table) -> Result<(), PlayError>,
    ) -> Result<(), PlayError> {
        change(&mut self.table)?;
        self.autosave.update(&self.table, self.table.turn().is_none());
        Ok(())
    }

    /// Work that builds the computer players and the tutor of this game, so that no move need wait
    /// for them. It can run while the session is in use. With `hints`, it builds the expert anyway.
    pub fn preparation(&self, hints: bool) -> impl FnOnce(&dyn Workshop) + Send + use<> {
        let (rulebook, players) = (self.table.rulebook().clone(), self.table.players().clone());
        let expert = (hints || self.tutor).then_some(Level::Expert);
        move |workshop| {
            let mut levels = players.iter().filter_map(|player| player.level()).chain(expert);
            // Whatever an interruption leaves unbuilt is built by the move that needs it.
            _ = levels
                .try_for_each(|level| rulebook.prepare_level(level, players.count(), workshop));
        }
    }

    /// Catches up on any moves that couldn't be saved, and makes them outlast a power cut. Call it
    /// before leaving a game.
    pub fn save(&mut self) -> Saved<'_> {
        self.autosave.update(&self.table, true);
        self.saved()
    }

    /// How the last attempt to save went.
    pub fn saved(&self) -> Saved<'_> {
        self.autosave.saved()
    }

    /// The game's file, if it has one, even while that is behind.
    pub fn file(&self) -> Option<&Path> {
        self.autosave.path()
    }

    /// What there is to tell about the game's file and dice since the last call. It may name files.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.autosave.notices)
    }

    /// The evening's wins, with this game's once it is over.
    pub fn tally(&self) -> Tally {
        self.tally.clone().with(&self.table)
    }

    /// The next game: the same rules, answers and seats, with the tally carried on.
    pub fn rematch(&self) -> Plan {
        let (rulebook, record) = (self.table.rulebook(), self.table.record());
        let answer = |question| Some((record.setup().answer(&question).ok()?, question.key));
        let answers = rulebook.questions().into_iter().filter_map(answer);
        Plan {
            answers: answers.map(|(answer, key)| (key.to_owned(), answer)).collect(),
            dice: record.dice().clone(),
            earlier_games: 1,
            tutor: self.tutor,
            tally: self.tally(),
            ..Plan::new(rulebook.clone(), self.table.players().clone())
        }
    }
}
