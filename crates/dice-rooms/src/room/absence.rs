//! When someone has gone: the computer stands in, and a seat is had back.

use std::time::Duration;

use dice_core::Seat;
use dice_session::PersonId;

use super::Room;
use super::action::Denial;
use crate::device::Device;

impl Room {
    /// How long until `by` may give a seat to the computer, if they may at all. The host may give
    /// any seat and everyone their own. Others may give one whose turn has lasted long, so that a
    /// table doesn't hang on a host who has gone.
    pub(super) fn hand_over_wait(&self, by: Device, seat: Seat) -> Option<Duration> {
        let play = self.play.as_ref().filter(|_| self.is_in_play())?;
        if self.seating.device_at(seat)? == by || by == self.seating.host {
            return Some(Duration::ZERO);
        }
        let is_awaited = play.table().turn() == Some(seat) && self.seating.is_member(by);
        is_awaited
            .then(|| self.limits().abandoned.saturating_sub(self.house.since(play.turn_began)))
    }

    pub(super) fn hand_to_computer(&mut self, by: Device, seat: Seat) -> Result<(), Denial> {
        let (wait, minutes) =
            (self.hand_over_wait(by, seat), self.limits().abandoned.as_secs() / 60);
        let play = self.play.as_mut().filter(|play| play.table().turn().is_some());
        let play = play.ok_or(Denial::NoGame)?;
        let person = self.seating.device_at(seat).and(self.seating.person_at(seat));
        let (id, name) =
            person.map(|it| (it.id(), it.name().to_owned())).ok_or(Denial::NobodyThere)?;
        match wait {
            Some(Duration::ZERO) => {}
            _ if !self.seating.is_member(by) => return Err(Denial::NotHost),
            _ => return Err(Denial::NotAbandoned(minutes)),
        }
        play.session.hand_to_computer(seat).map_err(|error| play.deny(error))?;
        self.seating.vacate(id);
        play.reseated(&self.seating);
        // The computer takes its usual time, and the dice that were on show are covered.
        play.moved_at = self.house.now();
        play.looking.retain(|_, shown| *shown != seat);
        self.announce(format!("The computer plays for {name} until they are back."));
        Ok(())
    }

    /// Has a person play from another browser, or takes their seat back from the computer.
    pub(super) fn give_seat(&mut self, id: PersonId, to: Device) -> Result<(), Denial> {
        let person = self.seating.evening.person(id).ok_or(Denial::NobodyThere)?;
        let (name, is_away) = (person.name().to_owned(), person.is_away());
        let play = self.play.as_mut().filter(|play| play.table().turn().is_some());
        let mut play = play.zip(self.seating.seat_in_game(id));
        if let Some((play, seat)) = play.as_mut().filter(|_| is_away) {
            play.session.hand_back(*seat).map_err(|error| play.deny(error))?;
        }
        self.seating.transfer(id, to);
        if let Some((play, seat)) = play {
            play.reseated(&self.seating);
            play.looking.retain(|_, shown| *shown != seat);
            if play.table().turn() == Some(seat) {
                play.turn_began = self.house.now();
            }
        }
        self.drop_requests_for(id);
        let news = if is_away { "is back" } else { "plays on another device now" };
        self.announce(format!("{name} {news}."));
        Ok(())
    }
}
