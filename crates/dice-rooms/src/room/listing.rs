//! A table as the home page lists it.

use dice_core::Table;

use super::seating::Seating;
use super::{Room, file};
use crate::code::Code;
use crate::device::Device;
use crate::house::House;

pub(crate) struct Listing {
    pub(crate) code: Code,
    pub(crate) title: String,
    pub(crate) players: Vec<String>,
    /// Who is on turn; `None` while people take their seats.
    pub(crate) turn: Option<String>,
    pub(crate) is_own_turn: bool,
}

impl Listing {
    /// `None` if the browser doesn't belong at the table, or the game is over.
    fn new(
        code: Code,
        title: &str,
        seating: &Seating,
        table: Option<&Table>,
        device: Device,
    ) -> Option<Self> {
        let turn = table.and_then(Table::turn);
        if !seating.knows(device) || table.is_some() && turn.is_none() {
            return None;
        }
        let players = table.map_or(seating.players().ok()?, |table| table.players().clone());
        Some(Self {
            code,
            title: title.to_owned(),
            players: players.iter().map(|player| player.name().to_owned()).collect(),
            turn: turn.map(|seat| players.name(seat).to_owned()),
            is_own_turn: turn.is_some_and(|seat| seating.device_at(seat) == Some(device)),
        })
    }

    /// Lists a table that isn't in memory, without bringing it there or locking its game.
    pub(crate) fn from_files(house: &House, code: Code, device: Device) -> Option<Self> {
        let stored = house.storage.has_table(code).then(|| house.storage.read_table(code))?.ok()?;
        let seating = file::seating(&stored).filter(|seating| seating.knows(device))?;
        let rulebook = &house.game(&stored.game)?.rulebook;
        let games = std::slice::from_ref(rulebook);
        let game = stored.save.and_then(|file| house.storage.read_game(&file, games));
        Self::new(code, rulebook.title(), &seating, game.as_ref(), device)
    }
}

impl Room {
    pub(crate) fn listing(&self, device: Device) -> Option<Listing> {
        Listing::new(self.code, self.rulebook.title(), &self.seating, self.table(), device)
    }
}
