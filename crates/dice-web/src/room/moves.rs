//! Moves and hints at a table, whether a person or the server makes them.

use std::time::Instant;

use dice_core::{Hint, Level, Seat};

use super::play::Play;
use super::{Denial, Moment, Move, Room, Warning};
use crate::device::Device;

/// Who takes over a seat that its player has left. An expert would be an unfair stand-in.
const STAND_IN: Level = Level::Casual;

impl Room {
    /// The game, for someone who plays in it.
    pub(super) fn play_of(&mut self, device: Device) -> Result<&mut Play, Denial> {
        let play = self.play.as_mut().ok_or(Denial::NoGame)?;
        if self.seating.is_seated(device) { Ok(play) } else { Err(Denial::NotYourSeat) }
    }

    pub(super) fn make_move(&mut self, by: Device, seat: Seat, mv: Move) -> Result<(), Denial> {
        self.seating.must_own(by, seat)?;
        let Move::Typed(typed) = mv else { return Err(Denial::Unfinished) };
        let play = self.play.as_mut().ok_or(Denial::NoGame)?;
        play.table.play(seat, &typed).map_err(|error| play.deny(error))?;
        play.at_reveal.remove(&by);
        self.save_move();
        Ok(())
    }

    /// Follows every move. After a failure to save, it tries the table file again too, as that may be
    /// missing or name no game.
    fn save_move(&mut self) {
        let Some(play) = &mut self.play else { return };
        let was_unsaved = play.warning.is_some() || self.warning.is_some();
        play.moved(&self.seating, &self.config.store);
        if was_unsaved {
            self.write_file();
        }
    }

    /// The host may give away any seat and everyone their own. Other players must wait a while,
    /// but a table doesn't hang on a host who has gone.
    pub(super) fn hand_to_computer(&mut self, by: Device, seat: Seat) -> Result<(), Denial> {
        let play = self.play.as_mut().filter(|play| play.table.turn().is_some());
        let play = play.ok_or(Denial::NoGame)?;
        let owner = self.seating.device_at(seat).ok_or(Denial::NobodyThere)?;
        let wait = self.config.limits.abandoned;
        let is_abandoned = play.table.turn() == Some(seat) && play.moved_at.elapsed() >= wait;
        match by {
            _ if by == owner || by == self.seating.host => {}
            _ if !self.seating.is_seated(by) => return Err(Denial::NotHost),
            _ if !is_abandoned => return Err(Denial::NotAbandoned(wait.as_secs() / 60)),
            _ => {}
        }
        play.table.hand_to_computer(seat, STAND_IN).map_err(|error| play.deny(error))?;
        self.seating.vacate(seat, STAND_IN);
        play.moved(&self.seating, &self.config.store);
        self.write_file();
        Ok(())
    }

    /// The expert's advice. Without the [preparation](Self::preparation) it may take seconds.
    pub(crate) fn hint(&self, by: Device, at: Option<Moment>, seat: Seat) -> Result<Hint, Denial> {
        self.may_ask_for_hint(by, at, seat)?;
        let play = self.play.as_ref().ok_or(Denial::NoGame)?;
        play.table.hint(seat, &self.config.store.cache()).map_err(|error| play.deny(error))
    }

    pub(crate) fn may_ask_for_hint(
        &self,
        by: Device,
        at: Option<Moment>,
        seat: Seat,
    ) -> Result<(), Denial> {
        self.seating.must_own(by, seat)?;
        if at == Some(self.moment()) { Ok(()) } else { Err(Denial::Stale) }
    }

    /// Work that builds the expert for the game in play, to be run with the table unlocked.
    pub(crate) fn preparation(&self) -> impl FnOnce() + Send + use<> {
        let table = self.play.as_ref().map(|play| &play.table);
        let game = table.map(|table| (table.rulebook().clone(), table.players().count()));
        let cache = self.config.store.cache();
        // A cache never interrupts.
        move || _ = game.map(|(rulebook, seats)| rulebook.prepare(seats, &cache))
    }

    pub(crate) fn needs_expert(&self) -> bool {
        self.play.as_ref().is_some_and(Play::has_expert)
    }

    /// When [`advance`](Self::advance) should be called, unless something else happens first.
    pub(crate) fn next_advance(&self) -> Option<Instant> {
        let play = self.play.as_ref()?;
        Some(play.moved_at + play.pause(self.config.computer_pause)?)
    }

    /// Makes the move that no person will make, if one is due.
    pub(crate) fn advance(&mut self) {
        let is_due = self.next_advance().is_some_and(|due| due <= Instant::now());
        let Some(play) = self.play.as_mut().filter(|_| is_due) else { return };
        match play.advance(&self.config.store.cache()) {
            Ok(()) => self.save_move(),
            Err(error) => play.warning = Some(Warning::Stuck(error)),
        }
    }
}
