//! Moves and hints at a table, whether a person or the server makes them.

use std::time::{Duration, SystemTime};

use dice_core::{Hint, Role, Seat, Table};
use dice_session::{Person, Played};

use super::action::{Denial, Moment, Move};
use super::play::Play;
use super::{Room, Warning};
use crate::TaskKind;
use crate::device::Device;

impl Room {
    /// The game, for someone who plays in it.
    pub(super) fn play_of(&mut self, device: Device) -> Result<&mut Play, Denial> {
        let play = self.play.as_mut().ok_or(Denial::NoGame)?;
        if self.seating.is_seated(device) { Ok(play) } else { Err(Denial::NotYourSeat) }
    }

    pub(super) fn make_move(&mut self, by: Device, seat: Seat, mv: Move) -> Result<(), Denial> {
        self.seating.must_own(by, seat)?;
        let is_insisted_on = matches!(mv, Move::Again(_));
        let (Move::Typed(typed) | Move::Again(typed)) = mv else { return Err(Denial::Unfinished) };
        let task = self.task(TaskKind::Move);
        let play = self.play.as_mut().ok_or(Denial::NoGame)?;
        if let Some((told, warning)) = play.warning.as_ref().filter(|_| !is_insisted_on)
            && self.house.since(*told) < self.house.config.limits.double_tap
        {
            return Err(warning.clone());
        }
        let played = self.house.work(task, |workshop| play.session.play(seat, &typed, workshop));
        if let Played::Warned(warning) = played.map_err(|error| play.deny(error))? {
            let warning = Denial::Tutor { warning, seat, typed };
            play.warning = Some((self.house.now(), warning.clone()));
            return Err(warning);
        }
        play.at_reveal.remove(&by);
        play.moved(&self.seating, self.house.now());
        Ok(())
    }

    /// Whether this is the usual move of a game for one, which counts as often as it is tapped.
    pub(super) fn may_repeat(&self, seat: Seat, typed: &str) -> bool {
        let is_usual = |table: &Table| {
            table.choices(seat).iter().any(|it| it.role == Role::Usual && it.text == typed)
        };
        self.rulebook().info().max_players == 1 && self.table().is_some_and(is_usual)
    }

    /// Whether someone has left since the game on the table ended, so that it can't go on.
    pub(super) fn has_lost_a_player(&self) -> bool {
        let is_here = |person: &Person| self.seating.evening.person(person.id()).is_some();
        self.seating.seats().any(|seat| !self.seating.person_at(seat).is_some_and(is_here))
    }

    pub(super) fn undo(&mut self, by: Device) -> Result<(), Denial> {
        if self.has_lost_a_player() {
            return Err(Denial::SomeoneLeft);
        }
        let play = self.play.as_mut().ok_or(Denial::NoGame)?;
        let seat = play.table().undoable().map_err(|refusal| play.deny(refusal.into()))?;
        self.seating.must_own(by, seat).map_err(|_| Denial::NotYourMove)?;
        play.session.undo().map_err(|error| play.deny(error))?;
        self.seating.follow(play.table());
        play.moved(&self.seating, self.house.now());
        self.drop_requests_to_host();
        Ok(())
    }

    /// Shows one player's dice. A device that has only them left needs no more asking.
    pub(super) fn look(&mut self, by: Device, seat: Seat) -> Result<(), Denial> {
        self.seating.must_own(by, seat)?;
        let is_alone = self.seating.seated_devices().filter(|&device| device == by).count() == 1;
        let play = self.play_of(by)?;
        play.looking.insert(by, seat);
        if is_alone {
            play.shared.remove(&by);
        }
        Ok(())
    }

    pub(super) fn play_out(&mut self, by: Device, on: bool) -> Result<(), Denial> {
        let play = self.play_of(by)?;
        play.session.play_out(on).map_err(|error| play.deny(error))
    }

    /// The expert's advice. Without the [preparation](Self::preparation) it may take seconds.
    pub(crate) fn hint(
        &mut self,
        by: Device,
        at: Option<Moment>,
        seat: Seat,
    ) -> Result<Hint, Denial> {
        self.may_ask_for_hint(by, at, seat)?;
        let task = self.task(TaskKind::Move);
        let play = self.play.as_mut().ok_or(Denial::NoGame)?;
        self.house.work(task, move |shop| play.table().hint(seat, shop).map_err(|it| play.deny(it)))
    }

    pub(crate) fn may_ask_for_hint(
        &self,
        by: Device,
        at: Option<Moment>,
        seat: Seat,
    ) -> Result<(), Denial> {
        self.seating.must_own(by, seat)?;
        if at == Some(self.moment()) { Ok(()) } else { Err(Denial::LateHint) }
    }

    /// When the table last moved, and how long after that it should [advance](Self::advance).
    pub(crate) fn next_advance(&self) -> Option<(SystemTime, Duration)> {
        let play = self.play.as_ref().filter(|_| !self.house.storage.is_full())?;
        Some((play.moved_at, play.pause(self.house.config.computer_pause)?))
    }

    /// Makes the move that no person will make, if there is one.
    pub(crate) fn advance(&mut self) {
        let is_due = self.next_advance().is_some();
        let task = self.task(TaskKind::Move);
        let Some(play) = self.play.as_mut().filter(|_| is_due) else { return };
        match self.house.work(task, |workshop| play.session.advance(workshop)) {
            Ok(()) => play.moved(&self.seating, self.house.now()),
            Err(error) => (play.is_stuck, self.warning) = (true, Some(Warning::Stuck(error))),
        }
        self.save();
    }
}
