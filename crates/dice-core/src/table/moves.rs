//! What changes a table: moves, throws of real dice, and taking them back.

use serde_json::json;

use super::Table;
use super::host::{Detail, Recorder};
use super::position::Position;
use super::typed::{read_faces, without_kept};
use crate::record::{Action, Step};
use crate::{Audience, DiceSource, Face, Interrupted, Level, Record, Refusal, Seat};
use crate::{Choice, Decision, Workshop, say, words};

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

/// Actions that wait for a person to throw real dice.
pub(super) struct Throw {
    seat: Seat,
    actions: Vec<Action>,
    dice: usize,
    /// The game after all but the last action, which is the one that rolls.
    pub(super) meanwhile: Position,
}

impl Table {
    pub(super) fn begin(&mut self) -> Result<(), PlayError> {
        self.take(Seat::FIRST, vec![Action::Start], &[])
    }

    /// Makes a move, typed in any spelling that the game reads, or as a choice's label. A digit is
    /// the game's to read: under a numbered list, pass the line through
    /// [`by_number`](Self::by_number). If it rolls real dice, it waits for the
    /// [`throw`](Self::throw), unless it is typed as just the faces that were thrown.
    ///
    /// # Errors
    /// If the move is refused, or the rolls run out.
    pub fn play(&mut self, seat: Seat, typed: &str) -> Result<(), PlayError> {
        let (moves, thrown) = self.meaning(seat, typed)?;
        self.take(seat, moves.into_iter().map(|mv| Action::Move(seat, mv)).collect(), &thrown)
    }

    /// If a computer player is on turn, lets it move, or another that wants to cut in. Gives the
    /// seat that moved. While a person is on turn, no computer player goes before them.
    ///
    /// # Errors
    /// If `workshop` interrupts, or the rolls run out.
    pub fn play_computer(&mut self, workshop: &dyn Workshop) -> Result<Option<Seat>, PlayError> {
        if self.throw.is_some() {
            return Ok(None);
        }
        let rng = self.cup.rng_at(self.taken);
        let chosen = self.position.game.computer_move(self.players(), rng, workshop)?;
        let make = |(seat, mv)| self.take(seat, vec![Action::Move(seat, mv)], &[]).map(|()| seat);
        chosen.map(make).transpose()
    }

    /// Who must throw real dice before the game can go on, and how many.
    pub fn throw_due(&self) -> Option<(Seat, usize)> {
        self.throw.as_ref().map(|throw| (throw.seat, throw.dice))
    }

    /// Takes the faces of the [throw that is due](Self::throw_due), typed as `1 5 5` or `155`, or as
    /// the game's own [sides](crate::Info::sides). The dice that its move keeps may be typed too.
    ///
    /// # Errors
    /// If none is due, or these aren't the faces of so many dice.
    pub fn throw(&mut self, typed: &str) -> Result<(), PlayError> {
        let throw = self.throw.as_ref().ok_or_else(|| Refusal::new("No dice are to be thrown."))?;
        let faces = read_faces(typed, self.rulebook.info().sides)?;
        let is_made = |it: &Choice| throw.actions[0] == Action::Move(throw.seat, it.text.clone());
        let kept = self.choices(throw.seat).into_iter().find(is_made).and_then(|it| it.dice);
        let rest = kept.and_then(|kept| without_kept(&faces, kept));
        let faces = rest.filter(|rest| rest.len() == throw.dice).unwrap_or(faces);
        if faces.len() != throw.dice {
            let [given, due] = [faces.len(), throw.dice].map(|n| words::count(n as u64, "face"));
            return Err(
                Refusal::new(format!("That is {given}. Type {due}, one for each die.")).into()
            );
        }
        self.take(throw.seat, throw.actions.clone(), &faces)
    }

    /// Lets the computer play a seat from now on, under the same name.
    ///
    /// # Errors
    /// If there is no such seat.
    pub fn hand_to_computer(&mut self, seat: Seat, level: Level) -> Result<(), PlayError> {
        self.must_have_begun()?;
        self.take(seat, vec![Action::HandOver(seat, Some(level))], &[])
    }

    /// Gives a seat back to the person for whom the computer [stands in](Self::is_stand_in).
    ///
    /// # Errors
    /// If it doesn't.
    pub fn hand_back(&mut self, seat: Seat) -> Result<(), PlayError> {
        if !self.is_stand_in(seat) {
            return Err(Refusal::new("The computer isn't standing in for anyone there.").into());
        }
        self.take(seat, vec![Action::HandOver(seat, None)], &[])
    }

    /// Gives a game of [`DiceSource::Rolls`] these faces in place of those it has left. False, and
    /// no change, for any other game.
    pub fn supply_rolls(&mut self, faces: Vec<Face>) -> bool {
        let is_taken =
            matches!(self.record.dice(), DiceSource::Rolls(_)) && self.record.supply(&faces);
        is_taken.then(|| self.cup.load(faces)).is_some()
    }

    /// Whose move [`undo`](Self::undo) would take back.
    ///
    /// # Errors
    /// If there is none that may be taken back, with the reason.
    pub fn undoable(&self) -> Result<Seat, Refusal> {
        let is_real = *self.record.dice() == DiceSource::Real;
        let (seat, step) = match (&self.throw, self.record.last_play()) {
            (Some(throw), Some(_)) => return Ok(throw.seat),
            (_, Some(step @ Step { action: Action::Move(seat, _), .. })) => (*seat, step),
            (_, Some(start)) if is_real && !start.rolls.is_empty() => (Seat::FIRST, start),
            _ => return Err(Refusal::new("There is no move to take back.")),
        };
        Err(Refusal::new(if self.players().level(seat).is_some() {
            "The last move was the computer's, so it is too late to take one back."
        } else if self.has_revealed {
            "The last move showed dice, so it can't be taken back."
        } else if !is_real && !step.rolls.is_empty() {
            "The last move rolled dice, so it can't be taken back."
        } else {
            return Ok(seat);
        }))
    }

    /// Takes back a person's last move, if it rolled nothing and showed no secret. With real dice,
    /// it takes back any, or one that still waits for its throw. Moves that were typed on one line
    /// go together, unless the game has been resumed since.
    ///
    /// # Errors
    /// As [`undoable`](Self::undoable).
    pub fn undo(&mut self) -> Result<(), PlayError> {
        let seat = self.undoable()?;
        let actions = match self.throw.take() {
            Some(throw) => throw.actions,
            None => {
                let actions = self.record.undo().ok_or(PlayError::TooLong)?;
                self.restart();
                self.catch_up(self.record.steps.len()).expect("the steps before it are sound");
                if self.taken == 0 {
                    self.begin()?;
                }
                actions
            }
        };
        let text = |action| if let Action::Move(_, mv) = action { mv } else { "throw".into() };
        let mv = Vec::from_iter(actions.into_iter().map(text)).join(" ");
        let mut no_dice = || None;
        let mut recorder = Recorder::new(&mut no_dice, Detail::Everything);
        let line = say![seat, format!(" takes back \"{mv}\".")].strong();
        recorder.announce(line, json!({"event": "undone", "seat": seat, "move": mv}));
        self.news.add(recorder.told, self.taken);
        Ok(())
    }

    /// The tutor's warning, if a typed move would give up much. It changes and rolls nothing.
    ///
    /// # Errors
    /// If the move would be refused, or `workshop` interrupts.
    pub fn caution(
        &self,
        seat: Seat,
        typed: &str,
        workshop: &dyn Workshop,
    ) -> Result<Option<String>, PlayError> {
        Ok(self.judge(seat, typed, workshop)?.into_iter().find_map(|decision| decision.warning))
    }

    /// What a review would tell `seat` of each move in a typed line, leaving out any that the
    /// expert doesn't weigh. It changes and rolls nothing.
    ///
    /// # Errors
    /// If the move would be refused, or `workshop` interrupts.
    pub fn judge(
        &self,
        seat: Seat,
        typed: &str,
        workshop: &dyn Workshop,
    ) -> Result<Vec<Decision>, PlayError> {
        // One copy of the game goes ahead, so that the expert is asked only about legal moves.
        let (mut ahead, _) = self.retrace(self.taken, Detail::Nothing);
        let (mut behind, _) = self.retrace(self.taken, Detail::Nothing);
        let (mut no_dice, mut decisions) = (|| None, Vec::new());
        let mut recorder = Recorder::new(&mut no_dice, Detail::Nothing);
        for (step, mv) in (self.taken..).zip(self.meaning(seat, typed)?.0) {
            ahead.game.apply(seat, &mv, &mut recorder)?;
            let appraisal =
                behind.game.appraise(Audience::Only(seat), seat, Some(&mv), workshop)?;
            let is_on_turn = behind.game.turn() == Some(seat);
            let judged = appraisal.as_ref().and_then(|it| it.judge(&mv, is_on_turn));
            decisions
                .extend(judged.map(|it| it.decision(step, seat, self.players().name(seat), true)));
            behind.game.apply(seat, &mv, &mut recorder)?;
        }
        Ok(decisions)
    }

    /// Takes all of `actions` or none. With real dice, a person's are `thrown`; if those aren't the
    /// dice that the actions roll, they wait for a throw.
    fn take(&mut self, by: Seat, actions: Vec<Action>, thrown: &[Face]) -> Result<(), PlayError> {
        let is_thrown =
            *self.record.dice() == DiceSource::Real && self.players().level(by).is_none();
        let mut faces = thrown.iter().copied();
        let mut dice = || if is_thrown { faces.next() } else { self.cup.roll() };
        let mut recorder = Recorder::new(&mut dice, self.news.detail());
        let mut steps = Vec::new();
        let performed = actions.iter().try_for_each(|action| {
            let rolled = recorder.rolls.len();
            self.position.perform(action, &mut recorder)?;
            let step = Step::new(action.clone(), recorder.rolls[rolled..].to_vec());
            steps.push(Step { is_sequel: !steps.is_empty(), ..step });
            Ok(())
        });
        let (Recorder { rolls, missing, told, .. }, count) = (recorder, steps.len());
        let outcome = match performed {
            Err(refusal) => Err(PlayError::Refused(refusal)),
            Ok(()) if is_thrown && rolls.len() != thrown.len() => {
                let (meanwhile, _) = self.try_out(&actions[..actions.len() - 1]);
                self.throw = Some(Throw { seat: by, actions, dice: rolls.len(), meanwhile });
                Ok(())
            }
            Ok(()) if missing > 0 => Err(PlayError::OutOfRolls),
            Ok(()) if !self.record.push(steps) => Err(PlayError::TooLong),
            Ok(()) => {
                self.throw = None;
                self.note(count, told);
                return Ok(());
            }
        };
        if count > 0 {
            self.position = self.retrace(self.taken, Detail::Nothing).0;
        }
        if !is_thrown {
            self.cup.put_back(&rolls[..rolls.len() - missing]);
        }
        outcome
    }

    /// A copy of the game after those of `actions` that are legal, and how many dice they roll.
    pub(super) fn try_out(&self, actions: &[Action]) -> (Position, usize) {
        let (mut position, _) = self.retrace(self.taken, Detail::Nothing);
        let mut no_dice = || None;
        let mut recorder = Recorder::new(&mut no_dice, Detail::Nothing);
        _ = actions.iter().try_for_each(|action| position.perform(action, &mut recorder));
        (position, recorder.rolls.len())
    }

    pub(super) fn must_have_begun(&self) -> Result<(), Refusal> {
        if self.taken > 0 { Ok(()) } else { Err(Refusal::new("First throw the dice.")) }
    }
}
