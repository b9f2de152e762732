//! Who sits where, and from which browser.

use dice_core::{Level, Player, Players, Seat, SetupError, Table};
use dice_session::Opener;

use super::action::Denial;
use crate::device::Device;

#[derive(Clone, Debug)]
pub(super) struct Occupant {
    pub(super) player: Player,
    /// The browser whose seat this is. A computer player has none.
    pub(super) device: Option<Device>,
    /// Whether the computer stands in for this person.
    pub(super) is_away: bool,
}

impl Occupant {
    pub(super) fn person(name: &str, device: Device) -> Result<Self, Denial> {
        let player = Player::human(name).map_err(Denial::Name)?;
        Ok(Self { player, device: Some(device), is_away: false })
    }

    pub(super) fn computer(level: Level) -> Self {
        Self { player: Player::computer(level), device: None, is_away: false }
    }

    /// The browser that makes this seat's moves.
    pub(super) fn played_from(&self) -> Option<Device> {
        self.device.filter(|_| !self.is_away)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Seating {
    /// The host needs no seat: a laptop can run the table while everyone plays on a phone.
    pub(super) host: Device,
    pub(super) seats: Vec<Occupant>,
    /// Watchers who have asked for a seat in the next game.
    pub(super) queue: Vec<Occupant>,
}

fn players_of<'a>(occupants: impl Iterator<Item = &'a Occupant>) -> Result<Players, SetupError> {
    Players::new(occupants.map(|occupant| occupant.player.clone()).collect())
}

impl Seating {
    pub(super) fn players(&self) -> Result<Players, SetupError> {
        players_of(self.seats.iter())
    }

    /// The browser that plays a seat; `None` while the computer does.
    pub(super) fn device_at(&self, seat: Seat) -> Option<Device> {
        self.seats.get(seat.index())?.played_from()
    }

    /// The seat of the person with this name, whether they are away or not.
    pub(super) fn seat_of_person(&self, name: &str) -> Option<Seat> {
        let seat = self.players().ok()?.find(name);
        seat.filter(|seat| self.seats[seat.index()].player.level().is_none())
    }

    pub(super) fn seats_of(&self, device: Device) -> Vec<Seat> {
        let seats = Seat::all(self.seats.len());
        seats.filter(|&seat| self.device_at(seat) == Some(device)).collect()
    }

    pub(super) fn is_seated(&self, device: Device) -> bool {
        self.seats.iter().any(|occupant| occupant.played_from() == Some(device))
    }

    /// The name of the first person who sits or waits at this browser.
    pub(super) fn name_at(&self, device: Device) -> Option<&str> {
        let occupant = self.seats.iter().chain(&self.queue).find(|it| it.device == Some(device));
        Some(occupant?.player.name())
    }

    pub(super) fn knows(&self, device: Device) -> bool {
        device == self.host || self.name_at(device).is_some()
    }

    pub(super) fn must_be_host(&self, device: Device) -> Result<(), Denial> {
        if device == self.host { Ok(()) } else { Err(Denial::NotHost) }
    }

    pub(super) fn must_own(&self, device: Device, seat: Seat) -> Result<(), Denial> {
        if self.device_at(seat) == Some(device) { Ok(()) } else { Err(Denial::NotYourSeat) }
    }

    /// Adds a seat at a table that has room for `most`.
    pub(super) fn add(&mut self, newcomer: Occupant, most: usize) -> Result<(), Denial> {
        if self.seats.len() >= most {
            return Err(Denial::Full(most));
        }
        players_of(self.seats.iter().chain([&newcomer])).map_err(Denial::Name)?;
        self.seats.push(newcomer);
        Ok(())
    }

    /// Adds someone to a queue that has room for `most`.
    pub(super) fn enqueue(&mut self, newcomer: Occupant, most: usize) -> Result<(), Denial> {
        if self.queue.len() >= most {
            return Err(Denial::Full(most));
        }
        players_of(self.seats.iter().chain(&self.queue).chain([&newcomer]))
            .map_err(Denial::Name)?;
        self.queue.push(newcomer);
        Ok(())
    }

    /// Seats as many of the queue as there is room for.
    pub(super) fn seat_queue(&mut self, most: usize) {
        let free = most.saturating_sub(self.seats.len()).min(self.queue.len());
        self.seats.extend(self.queue.drain(..free));
    }

    /// The host may remove anyone, and everyone themselves.
    pub(super) fn remove(&mut self, by: Device, seat: Seat) -> Result<(), Denial> {
        self.must_own(by, seat).or_else(|_| self.must_be_host(by))?;
        if seat.index() >= self.seats.len() {
            return Err(Denial::NobodyThere);
        }
        self.seats.remove(seat.index());
        Ok(())
    }

    pub(super) fn rotate(&mut self, opener: Opener, random: u128) {
        let places = match opener {
            Opener::Same => 0,
            Opener::Next => 1,
            Opener::Random => random as usize,
        };
        let seats = self.seats.len().max(1);
        self.seats.rotate_left(places % seats);
    }

    /// Marks a person as away. A host who thereby leaves is followed by the first person left.
    pub(super) fn vacate(&mut self, seat: Seat) {
        let device = self.device_at(seat);
        self.seats[seat.index()].is_away = true;
        if device == Some(self.host) && !self.is_seated(self.host) {
            self.host = self.seats.iter().find_map(Occupant::played_from).unwrap_or(self.host);
        }
    }

    /// Gives a person's seat to another browser. The host's last seat takes the hosting with it.
    pub(super) fn transfer(&mut self, seat: Seat, to: Device) {
        let occupant = &mut self.seats[seat.index()];
        occupant.is_away = false;
        if occupant.device.replace(to) == Some(self.host) && !self.is_seated(self.host) {
            self.host = to;
        }
        self.queue.retain(|waiting| waiting.device != Some(to));
    }

    /// Takes from a game's record, which is written first, who is away from it. It takes the
    /// computer players' names too, so that "Casual 2" keeps its wins when the seats are turned.
    pub(super) fn follow(&mut self, table: &Table) {
        for (seat, player) in Seat::all(self.seats.len()).zip(table.players().iter()) {
            let occupant = &mut self.seats[seat.index()];
            if !table.is_stand_in(seat) {
                occupant.player = player.clone();
                occupant.is_away = false;
            } else if let Ok(person) = Player::human(player.name()) {
                // A version 1 file has a computer player here. After the game, they may be back.
                let was_computer =
                    std::mem::replace(&mut occupant.player, person).level().is_some();
                if was_computer || table.turn().is_some() {
                    self.vacate(seat);
                }
            }
        }
    }
}
