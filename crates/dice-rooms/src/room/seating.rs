//! Which browser each person of the evening is at, and which of them hosts.

use std::collections::BTreeMap;

use dice_core::{Player, Seat, Table, words};
use dice_session::{Evening, Person, PersonId};

use super::action::Denial;
use crate::device::Device;

#[derive(Clone, Debug)]
pub(super) struct Seating {
    pub(super) evening: Evening,
    /// The host needs no seat: a laptop can run the table while everyone plays on a phone.
    pub(super) host: Device,
    /// A computer player has none.
    pub(super) devices: BTreeMap<PersonId, Device>,
    /// Those who came during the game that is on the table, and wait for the next.
    pub(super) queue: Vec<PersonId>,
    /// How many seats the game on the table has. Without one, everybody has a seat.
    pub(super) game_seats: Option<usize>,
}

impl Seating {
    pub(super) fn new(evening: Evening, host: Device) -> Self {
        Self { evening, host, devices: BTreeMap::new(), queue: Vec::new(), game_seats: None }
    }

    pub(super) fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.game_seats.unwrap_or_else(|| self.evening.people().count()))
    }

    /// Who has a seat. After a game, they may have left.
    pub(super) fn person_at(&self, seat: Seat) -> Option<&Person> {
        match self.game_seats {
            Some(_) => self.evening.person_at(seat),
            None => self.evening.people().nth(seat.index()),
        }
    }

    /// The seat of someone in the game that is on the table.
    pub(super) fn seat_in_game(&self, id: PersonId) -> Option<Seat> {
        self.game_seats.and(self.evening.seat_of(id))
    }

    /// The person who has this name, whether they are away or not.
    pub(super) fn named(&self, name: &str) -> Option<&Person> {
        let name = words::fold(name.trim());
        self.humans().find(|person| words::fold(person.name()) == name)
    }

    pub(super) fn humans(&self) -> impl Iterator<Item = &Person> {
        self.evening.people().filter(|person| person.player().level().is_none())
    }

    pub(super) fn device_of(&self, person: &Person) -> Option<Device> {
        self.devices.get(&person.id()).copied()
    }

    /// The browser that makes someone's moves; `None` while the computer does.
    pub(super) fn played_from(&self, person: &Person) -> Option<Device> {
        self.device_of(person).filter(|_| !person.is_away())
    }

    pub(super) fn device_at(&self, seat: Seat) -> Option<Device> {
        self.played_from(self.person_at(seat)?)
    }

    /// The browser of each person who has a seat, away or not.
    pub(super) fn seated_devices(&self) -> impl Iterator<Item = Device> {
        self.seats().filter_map(|seat| self.device_of(self.person_at(seat)?))
    }

    pub(super) fn seats_of(&self, device: Device) -> Vec<Seat> {
        self.seats().filter(|&seat| self.device_at(seat) == Some(device)).collect()
    }

    pub(super) fn is_seated(&self, device: Device) -> bool {
        self.seats().any(|seat| self.device_at(seat) == Some(device))
    }

    /// The browsers of those who have a say: who play or sit out, but aren't away or in the queue.
    pub(super) fn members(&self) -> impl Iterator<Item = Device> {
        let admitted = self.humans().filter(|person| !self.queue.contains(&person.id()));
        admitted.filter_map(|person| self.played_from(person))
    }

    pub(super) fn is_member(&self, device: Device) -> bool {
        self.members().any(|member| member == device)
    }

    pub(super) fn people_at(&self, device: Device) -> impl Iterator<Item = &Person> {
        self.humans().filter(move |person| self.device_of(person) == Some(device))
    }

    /// The name of the first person at this browser.
    pub(super) fn name_at(&self, device: Device) -> Option<&str> {
        self.people_at(device).next().map(Person::name)
    }

    pub(super) fn knows(&self, device: Device) -> bool {
        device == self.host || self.devices.values().any(|&known| known == device)
    }

    pub(super) fn must_be_host(&self, device: Device) -> Result<(), Denial> {
        if device == self.host { Ok(()) } else { Err(Denial::NotHost) }
    }

    pub(super) fn must_own(&self, device: Device, seat: Seat) -> Result<(), Denial> {
        if self.device_at(seat) == Some(device) { Ok(()) } else { Err(Denial::NotYourSeat) }
    }

    /// The host speaks for anyone, and a browser for its own people.
    pub(super) fn must_speak_for(&self, device: Device, person: &Person) -> Result<(), Denial> {
        if self.device_of(person) == Some(device) { Ok(()) } else { self.must_be_host(device) }
    }

    /// Adds someone to a table that has room for `most`.
    pub(super) fn add(
        &mut self,
        player: Player,
        device: Option<Device>,
        most: usize,
    ) -> Result<PersonId, Denial> {
        if self.evening.people().count() >= most {
            return Err(Denial::Full(most));
        }
        let id = self.evening.join(player).map_err(Denial::Name)?;
        self.devices.extend(device.map(|device| (id, device)));
        Ok(id)
    }

    pub(super) fn add_person(
        &mut self,
        name: &str,
        at: Device,
        most: usize,
    ) -> Result<PersonId, Denial> {
        self.add(Player::human(name).map_err(Denial::Name)?, Some(at), most)
    }

    pub(super) fn remove(&mut self, id: PersonId) {
        self.evening.leave(id);
        self.devices.remove(&id);
        self.queue.retain(|&waiting| waiting != id);
    }

    /// Marks a person as away.
    pub(super) fn vacate(&mut self, id: PersonId) {
        let device = self.evening.person(id).and_then(|person| self.played_from(person));
        self.evening.set_away(id, true);
        device.inspect(|&device| self.pass_hosting_from(device));
    }

    /// A host whose last person has gone is followed by the first person left.
    pub(super) fn pass_hosting_from(&mut self, device: Device) {
        if device == self.host && !self.is_member(device) {
            let next = self.members().next();
            self.host = next.unwrap_or(device);
        }
    }

    /// Moves a person to another browser. The host's last person takes the hosting with them.
    pub(super) fn transfer(&mut self, id: PersonId, to: Device) {
        self.evening.set_away(id, false);
        // Whoever lost their seat may have asked for a new one meanwhile.
        let is_alias = |it: &&PersonId| **it != id && self.devices.get(it) == Some(&to);
        let aliases: Vec<_> = self.queue.iter().filter(is_alias).copied().collect();
        aliases.into_iter().for_each(|alias| self.remove(alias));
        if self.devices.insert(id, to) == Some(self.host) && !self.is_member(self.host) {
            self.host = to;
        }
    }

    /// Takes from a game's record, which is written first, who is away from it.
    pub(super) fn follow(&mut self, table: &Table) {
        self.game_seats = Some(table.players().count());
        self.evening.follow(table);
        for seat in self.seats().filter(|_| table.turn().is_some()) {
            match self.person_at(seat).map(Person::id) {
                Some(id) if table.is_stand_in(seat) => self.vacate(id),
                Some(id) => self.evening.set_away(id, false),
                None => {}
            }
        }
    }
}
