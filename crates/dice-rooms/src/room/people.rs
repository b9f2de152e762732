//! Coming and going: taking a seat, waiting for one, correcting a name, and leaving.

use dice_core::{Level, Player, Seat, words};
use dice_session::PersonId;

use super::Room;
use super::action::Denial;
use crate::device::Device;

impl Room {
    /// How many may sit down for the next game. More can come by the queue, and take turns.
    pub(super) fn most_seats(&self) -> usize {
        self.limits().seats.min(self.seating.evening.rulebook().info().max_players)
    }

    pub(super) fn join(&mut self, by: Device, name: &str) -> Result<(), Denial> {
        let own: Vec<_> = self.seating.people_at(by).map(|it| (it.id(), it.is_away())).collect();
        match own[..] {
            [] => self.add_person(by, name),
            [(id, _), ..] if own.iter().all(|&(_, is_away)| is_away) => self.give_seat(id, by),
            _ => Ok(()),
        }
    }

    pub(super) fn add_person(&mut self, by: Device, name: &str) -> Result<(), Denial> {
        self.must_be_seating()?;
        self.seating.add_person(name, by, self.most_seats())?;
        self.begin_epoch();
        Ok(())
    }

    pub(super) fn add_computer(&mut self, by: Device, level: Level) -> Result<(), Denial> {
        self.seating.must_be_host(by)?;
        self.must_be_seating()?;
        self.seating.add(Player::computer(level), None, self.most_seats())?;
        self.begin_epoch();
        Ok(())
    }

    /// Lets a watcher in from the next game on, even if some must then sit out.
    pub(super) fn enqueue(&mut self, by: Device, name: &str) -> Result<(), Denial> {
        if self.seating.name_at(by).is_some() {
            return Ok(());
        }
        let id = self.seating.add_person(name, by, self.limits().seats)?;
        self.seating.queue.extend(self.play.is_some().then_some(id));
        let name = self.seating.name_at(by).unwrap_or_default();
        self.tell_of_people(format!("{name} asks for a seat in the next game."));
        Ok(())
    }

    pub(super) fn remove(&mut self, by: Device, seat: Seat) -> Result<(), Denial> {
        self.must_be_seating()?;
        let Some(person) = self.seating.person_at(seat) else {
            return self.seating.must_be_host(by).and(Err(Denial::NobodyThere));
        };
        self.seating.must_speak_for(by, person)?;
        self.dismiss(person.id());
        self.begin_epoch();
        Ok(())
    }

    /// Takes everyone at this browser from the table. Their wins stay in the tally.
    pub(super) fn leave(&mut self, by: Device) -> Result<(), Denial> {
        let leavers = self.seating.people_at(by).map(|it| (it.id(), it.name().to_owned()));
        let (ids, names): (Vec<_>, Vec<_>) = leavers.unzip();
        if ids.iter().any(|&id| self.is_playing(id)) {
            return Err(Denial::StillPlaying);
        }
        if !ids.is_empty() {
            ids.into_iter().for_each(|id| self.dismiss(id));
            self.seating.pass_hosting_from(by);
            let have = if names.len() == 1 { "has" } else { "have" };
            self.tell_of_people(format!("{} {have} left.", words::series(&names, "and")));
        }
        Ok(())
    }

    fn dismiss(&mut self, id: PersonId) {
        self.seating.remove(id);
        self.drop_requests_for(id);
    }

    /// Corrects a name. A game's record keeps the one that it began with.
    pub(super) fn rename(&mut self, by: Device, old: &str, new: &str) -> Result<(), Denial> {
        let Some(person) = self.seating.named(old) else {
            let is_done = self.seating.named(new).is_some();
            return if is_done { Ok(()) } else { Err(Denial::NobodyThere) };
        };
        self.seating.must_speak_for(by, person)?;
        let (id, old) = (person.id(), person.name().to_owned());
        if self.is_playing(id) {
            return Err(Denial::StillPlaying);
        }
        self.seating.evening.rename(id, new).map_err(Denial::Name)?;
        let new = self.seating.evening.person(id).map_or("", |person| person.name());
        if new != old {
            self.announce(format!("{old} is now called {new}."));
        }
        Ok(())
    }

    /// Whether someone has a seat in a game that is under way.
    pub(super) fn is_playing(&self, id: PersonId) -> bool {
        self.is_in_play() && self.seating.seat_in_game(id).is_some()
    }

    /// The seating shows a change by itself, and its seats shift. A game's page needs telling.
    fn tell_of_people(&mut self, news: String) {
        if self.play.is_some() { self.announce(news) } else { self.begin_epoch() }
    }

    pub(super) fn must_be_seating(&self) -> Result<(), Denial> {
        if self.play.is_some() { Err(Denial::UnderWay) } else { Ok(()) }
    }
}
