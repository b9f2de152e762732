//! Who sits where, and from which browser.

use dice_core::{Level, Player, Players, Seat, SetupError};

use super::Denial;
use crate::device::Device;

#[derive(Clone, Debug)]
pub(super) enum Occupant {
    Person(Player, Device),
    Computer(Level),
}

impl Occupant {
    fn device(&self) -> Option<Device> {
        match *self {
            Self::Person(_, device) => Some(device),
            Self::Computer(_) => None,
        }
    }

    fn player(&self) -> Player {
        match self {
            Self::Person(player, _) => player.clone(),
            Self::Computer(level) => Player::computer(*level),
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Seating {
    /// The host needs no seat: a laptop can run the table while everyone plays on a phone.
    pub(super) host: Device,
    pub(super) seats: Vec<Occupant>,
}

impl Seating {
    pub(super) fn players(&self) -> Result<Players, SetupError> {
        Players::new(self.seats.iter().map(Occupant::player).collect())
    }

    /// The browser that plays a seat; `None` for the computer's.
    pub(super) fn device_at(&self, seat: Seat) -> Option<Device> {
        self.seats.get(seat.index())?.device()
    }

    pub(super) fn devices(&self) -> impl Iterator<Item = Device> {
        self.seats.iter().filter_map(Occupant::device)
    }

    pub(super) fn seats_of(&self, device: Device) -> Vec<Seat> {
        let seats = Seat::all(self.seats.len());
        seats.filter(|&seat| self.device_at(seat) == Some(device)).collect()
    }

    pub(super) fn is_seated(&self, device: Device) -> bool {
        self.devices().any(|seated| seated == device)
    }

    pub(super) fn must_be_host(&self, device: Device) -> Result<(), Denial> {
        if device == self.host { Ok(()) } else { Err(Denial::NotHost) }
    }

    pub(super) fn must_own(&self, device: Device, seat: Seat) -> Result<(), Denial> {
        if self.device_at(seat) == Some(device) { Ok(()) } else { Err(Denial::NotYourSeat) }
    }

    /// Adds a seat at a table that has room for `most`.
    pub(super) fn add(&mut self, occupant: Occupant, most: usize) -> Result<(), Denial> {
        if self.seats.len() >= most {
            return Err(Denial::Full(most));
        }
        self.seats.push(occupant);
        self.players().map(drop).map_err(|error| {
            self.seats.pop();
            Denial::Name(error)
        })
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

    /// Gives a seat to the computer. A host who thereby leaves is followed by the first person left.
    pub(super) fn vacate(&mut self, seat: Seat, level: Level) {
        let Some(device) = self.device_at(seat) else { return };
        self.seats[seat.index()] = Occupant::Computer(level);
        if device == self.host && !self.is_seated(device) {
            let heir = self.devices().next();
            self.host = heir.unwrap_or(device);
        }
    }
}
