//! Moves and hints at a table, whether a person or the server makes them.

use std::time::Instant;

use dice_core::{Hint, Level, Role, Seat, Table};
use dice_session::Played;

use super::action::{Denial, Moment, Move};
use super::play::Play;
use super::{Room, Warning};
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
        let workshop = self.workshop();
        let play = self.play.as_mut().ok_or(Denial::NoGame)?;
        if let Some((told, warning)) = play.warning.as_ref().filter(|_| !is_insisted_on)
            && told.elapsed() < self.config.limits.double_tap
        {
            return Err(warning.clone());
        }
        let played = play.session.play(seat, &typed, &workshop);
        if let Played::Warned(warning) = played.map_err(|error| play.deny(error))? {
            let warning = Denial::Tutor { warning, seat, typed };
            play.warning = Some((Instant::now(), warning.clone()));
            return Err(warning);
        }
        play.at_reveal.remove(&by);
        play.moved(&self.seating);
        Ok(())
    }

    /// Whether this is the usual move of a game for one, which counts as often as it is tapped.
    pub(super) fn may_repeat(&self, seat: Seat, typed: &str) -> bool {
        let is_usual = |table: &Table| {
            table.choices(seat).iter().any(|it| it.role == Role::Usual && it.text == typed)
        };
        self.rulebook.info().max_players == 1 && self.table().is_some_and(is_usual)
    }

    pub(super) fn undo(&mut self, by: Device) -> Result<(), Denial> {
        let play = self.play.as_mut().ok_or(Denial::NoGame)?;
        let seat = play.table().undoable().map_err(|refusal| play.deny(refusal.into()))?;
        self.seating.must_own(by, seat).map_err(|_| Denial::NotYourMove)?;
        play.session.undo().map_err(|error| play.deny(error))?;
        play.moved(&self.seating);
        self.drop_requests_to_host();
        Ok(())
    }

    /// Shows one player's dice. A device that has only them left needs no more asking.
    pub(super) fn look(&mut self, by: Device, seat: Seat) -> Result<(), Denial> {
        self.seating.must_own(by, seat)?;
        let is_alone = self.seating.seats.iter().filter(|it| it.device == Some(by)).count() == 1;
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
    pub(crate) fn hint(&self, by: Device, at: Option<Moment>, seat: Seat) -> Result<Hint, Denial> {
        self.may_ask_for_hint(by, at, seat)?;
        let play = self.play.as_ref().ok_or(Denial::NoGame)?;
        play.table().hint(seat, &self.workshop()).map_err(|error| play.deny(error))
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

    pub(crate) fn needs_preparation(&self) -> bool {
        let mut levels = self.seating.seats.iter().filter_map(|occupant| occupant.player.level());
        let is_slow_to_build = |level| !matches!(level, Level::Random | Level::Casual);
        self.is_in_play() && (self.has_tutor || levels.any(is_slow_to_build))
    }

    /// When [`advance`](Self::advance) should be called, unless something else happens first.
    pub(crate) fn next_advance(&self) -> Option<Instant> {
        let play = self.play.as_ref()?;
        Some(play.moved_at + play.pause(self.config.computer_pause)?)
    }

    /// Makes the move that no person will make, if one is due.
    pub(crate) fn advance(&mut self) {
        let is_due = self.next_advance().is_some_and(|due| due <= Instant::now());
        let workshop = self.workshop();
        let Some(play) = self.play.as_mut().filter(|_| is_due) else { return };
        match play.session.advance(&workshop) {
            Ok(()) => play.moved(&self.seating),
            Err(error) => (play.is_stuck, self.warning) = (true, Some(Warning::Stuck(error))),
        }
        self.save();
    }
}
