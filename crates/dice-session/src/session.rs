//! One game, from its start to its end.

use std::path::Path;

use dice_core::{DiceSource, Face, Level, PlayError, Refusal, Seat, Table, Workshop};

use crate::command::must_be_person;
use crate::saving::Saving;
use crate::{GameFile, Saved};

/// Who takes over a seat that its player has left. An expert would be an unfair stand-in.
const STAND_IN: Level = Level::Casual;

/// A game in play, and its file. Every change is saved before it returns, so that quitting can't
/// undo a roll.
#[derive(Debug)]
pub struct Session {
    table: Table,
    saving: Saving,
    notices: Vec<String>,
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

impl Session {
    /// Plays on at a table. [`Evening::start`](crate::Evening::start) starts a new game.
    pub fn new(table: Table) -> Self {
        let (saving, notices) = (Saving::default(), Vec::new());
        Self { table, saving, notices, warned: None, is_playing_out: false }
    }

    /// Saves the game in `file`, now and after each change. If that fails, play goes on, and saving
    /// catches up when it can.
    pub fn saved_in(mut self, file: Box<dyn GameFile>) -> Self {
        self.saving.file = Some(file);
        self.update_file(false);
        self
    }

    /// Sets whether people are warned before a costly move. A saved game remembers that.
    pub fn with_tutor(mut self, tutor: bool) -> Self {
        if tutor != self.has_tutor() && self.waiting() != Waiting::Nobody {
            self.table.set_tutor(tutor);
            self.update_file(false);
        }
        self
    }

    /// Whether people are warned before a costly move.
    pub fn has_tutor(&self) -> bool {
        self.table.record().has_tutor()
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
        if self.has_tutor()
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
        self.update_file(self.table.turn().is_none());
        Ok(())
    }

    fn update_file(&mut self, must_last: bool) {
        self.notices.extend(self.saving.update(&self.table, must_last));
    }

    /// Work that builds the computer players and the tutor of this game, so that no move need wait
    /// for them. It can run while the session is in use. With `hints`, it builds the expert anyway.
    pub fn preparation(&self, hints: bool) -> impl FnOnce(&dyn Workshop) + Send + use<> {
        let (rulebook, players) = (self.table.rulebook().clone(), self.table.players().clone());
        let expert = (hints || self.has_tutor()).then_some(Level::Expert);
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
        self.update_file(true);
        self.saved()
    }

    /// How the last attempt to save went.
    pub fn saved(&self) -> Saved<'_> {
        self.saving.saved()
    }

    /// The game's file, if it has one, even while that is behind.
    pub fn file(&self) -> Option<&Path> {
        self.saving.path()
    }

    /// What there is to tell about the game's file and dice since the last call. It may name files.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    pub(crate) fn tell(&mut self, notice: &str) {
        self.notices.push(notice.to_owned());
    }
}
