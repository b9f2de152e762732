//! A table as the home page lists it.

use std::sync::Arc;

use dice_session::Session;

use super::{PastGame, Room};
use crate::code::Code;
use crate::device::Device;
use crate::house::House;

pub(crate) struct Listing {
    pub(crate) code: Code,
    pub(crate) title: String,
    pub(crate) players: Vec<String>,
    /// Who is on turn; `None` between games.
    pub(crate) turn: Option<String>,
    pub(crate) is_own_turn: bool,
    /// Whether the game on the table is over.
    pub(crate) is_over: bool,
    /// Its last few finished games, the latest first.
    pub(crate) finished: Vec<PastGame>,
}

impl Listing {
    /// How many finished games the home page lists.
    pub(crate) const MOST_FINISHED: usize = 8;

    /// Lists a table that isn't in memory, without bringing it there or locking its game.
    pub(crate) fn from_files(house: &Arc<House>, code: Code, device: Device) -> Option<Self> {
        let stored = house.storage.has_table(code).then(|| house.storage.read_table(code))?;
        let stored = stored.ok().filter(|stored| stored.knows(device))?;
        let game = stored.save().and_then(|file| house.storage.read_game(file, &house.rulebooks));
        Room::from_file(Arc::clone(house), code, stored, game.map(Session::new))?.listing(device)
    }
}

impl Room {
    /// `None` if the browser doesn't belong at the table.
    pub(crate) fn listing(&self, device: Device) -> Option<Listing> {
        let turn = self.table().and_then(|table| Some((table.turn()?, table.players())));
        let finished = self.finished_game().into_iter().chain(self.earlier.iter().rev().cloned());
        self.knows(device).then(|| Listing {
            code: self.code,
            title: self.rulebook().title().to_owned(),
            players: self.seating.evening.people().map(|it| it.name().to_owned()).collect(),
            turn: turn.map(|(seat, players)| players.name(seat).to_owned()),
            is_own_turn: turn.is_some_and(|(seat, _)| self.seating.device_at(seat) == Some(device)),
            is_over: self.play.is_some() && turn.is_none(),
            finished: finished.take(Listing::MOST_FINISHED).collect(),
        })
    }
}
