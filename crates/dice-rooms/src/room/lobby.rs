//! What happens between games: opening a table, taking seats, setting rules, and starting.

use std::collections::BTreeMap;
use std::sync::Arc;

use dice_core::{Level, Rulebook, Seat};
use dice_session::{Evening, Opener, Tally};

use super::Room;
use super::action::Denial;
use super::play::Play;
use super::seating::{Occupant, Seating};
use crate::code::Code;
use crate::device::Device;
use crate::house::House;

/// How a new table begins.
#[derive(Debug)]
pub(crate) struct NewRoom {
    pub(crate) rulebook: Rulebook,
    pub(crate) answers: BTreeMap<String, u32>,
    pub(crate) host: Device,
    pub(crate) name: String,
    pub(crate) opponents: Opponents,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Opponents {
    Nobody,
    Computers { level: Level, count: usize, has_tutor: bool, opener: Opener },
    Friends,
}

impl Room {
    pub(crate) fn open(house: Arc<House>, code: Code, new: NewRoom) -> Result<Self, Denial> {
        let NewRoom { rulebook, answers, host, name, opponents } = new;
        let seating = Seating { host, seats: vec![Occupant::person(&name, host)?], queue: vec![] };
        let mut room = Self { answers, ..Self::new(house, code, rulebook, seating) };
        match opponents {
            Opponents::Nobody => room.begin_game(room.seating.clone())?,
            Opponents::Computers { level, count, has_tutor, opener } => {
                let (mut seating, most) = (room.seating.clone(), room.most_seats());
                (0..count).try_for_each(|_| seating.add(Occupant::computer(level), most))?;
                seating.rotate(opener, room.house.random());
                room.has_tutor = has_tutor;
                room.begin_game(seating)?;
            }
            Opponents::Friends => {}
        }
        room.save();
        Ok(room)
    }

    pub(super) fn most_seats(&self) -> usize {
        self.house.config.limits.seats.min(self.rulebook.info().max_players)
    }

    pub(super) fn join(&mut self, by: Device, name: &str) -> Result<(), Denial> {
        match self.seating.seats.iter().position(|occupant| occupant.device == Some(by)) {
            Some(_) if self.seating.is_seated(by) => Ok(()),
            Some(away) => self.give_seat(Seat::new(away), by),
            None => self.add(Occupant::person(name, by)?),
        }
    }

    pub(super) fn add(&mut self, newcomer: Occupant) -> Result<(), Denial> {
        let most = self.most_seats();
        self.rearrange(|seating| seating.add(newcomer, most))
    }

    /// Puts a watcher in line for the next game.
    pub(super) fn enqueue(&mut self, by: Device, name: &str) -> Result<(), Denial> {
        if self.seating.name_at(by).is_some() {
            return Ok(());
        }
        self.seating.enqueue(Occupant::person(name, by)?, self.house.config.limits.seats)?;
        if self.play.is_none() {
            return self.rearrange(|_| Ok(()));
        }
        let name = self.seating.name_at(by).unwrap_or_default();
        self.announce(format!("{name} asks for a seat in the next game."));
        Ok(())
    }

    pub(super) fn rearrange(
        &mut self,
        change: impl FnOnce(&mut Seating) -> Result<(), Denial>,
    ) -> Result<(), Denial> {
        if self.play.is_some() {
            return Err(Denial::UnderWay);
        }
        change(&mut self.seating)?;
        self.seating.seat_queue(self.most_seats());
        self.begin_epoch();
        Ok(())
    }

    /// The rules of the next game, if they are this browser's to change.
    pub(crate) fn rules_to_change(&self, by: Device) -> Result<Rulebook, Denial> {
        self.seating.must_be_host(by)?;
        if self.play.is_some() { Err(Denial::UnderWay) } else { Ok(self.rulebook.clone()) }
    }

    pub(super) fn set_rules(&mut self, by: Device, rulebook: Rulebook) -> Result<(), Denial> {
        self.rules_to_change(by)?;
        self.begin_epoch();
        // An answer that the new rules don't allow gives way to the nearest that they do.
        for question in rulebook.questions() {
            if let Some(answer) = self.answers.get_mut(question.key) {
                *answer = (*answer).clamp(*question.range.start(), *question.range.end());
            }
        }
        self.rulebook = rulebook;
        Ok(())
    }

    /// Starts a game, after seating the `newcomer` whom the host had typed but not yet added.
    pub(super) fn start(
        &mut self,
        by: Device,
        opener: Opener,
        newcomer: Option<&str>,
    ) -> Result<(), Denial> {
        self.must_be_host_between_games(by)?;
        let mut seating = self.seating.clone();
        if let Some(name) = newcomer {
            seating.add(Occupant::person(name, by)?, self.most_seats())?;
        }
        seating.seat_queue(self.most_seats());
        seating.rotate(opener, self.house.random());
        self.begin_game(seating)?;
        self.begin_epoch();
        Ok(())
    }

    pub(super) fn reseat(&mut self, by: Device, opener: Opener) -> Result<(), Denial> {
        self.must_be_host_between_games(by)?;
        self.tally = self.tally_now();
        self.play = None;
        self.seating.rotate(opener, self.house.random());
        self.rearrange(|_| Ok(()))
    }

    fn must_be_host_between_games(&self, by: Device) -> Result<(), Denial> {
        self.seating.must_be_host(by)?;
        if self.is_in_play() { Err(Denial::UnderWay) } else { Ok(()) }
    }

    fn begin_epoch(&mut self) {
        self.epoch = self.epoch.wrapping_add(1);
        (self.warning, self.written) = (None, None);
        self.drop_requests_to_host();
    }

    fn begin_game(&mut self, mut seating: Seating) -> Result<(), Denial> {
        let offered = self.house.game(self.rulebook.name());
        if let Some(fault) = offered.and_then(|offered| offered.fault.clone()) {
            return Err(Denial::Rules(fault));
        }
        // Checked first, so that a start that is refused uses up no seed.
        self.rulebook.info().admit(seating.seats.len())?;
        let mut evening = Evening::new(self.rulebook.clone());
        evening.seat(&seating.players()?);
        evening.set_dice(self.house.config.dice.clone(), self.house.count_game());
        (evening.answers, evening.tutor) = (self.answers.clone(), self.has_tutor);
        let mut session =
            evening.start(&*self.house.shell)?.saved_in(self.house.storage.new_game());
        for seat in Seat::all(seating.seats.len()).filter(|it| seating.seats[it.index()].is_away) {
            session.hand_to_computer(seat).map_err(|error| Denial::Rules(error.to_string()))?;
        }
        seating.follow(session.table());
        self.tally = self.tally_now();
        self.play = Some(Play::new(session, &seating, self.house.now()));
        (self.seating, self.announcement) = (seating, None);
        Ok(())
    }

    pub(super) fn tally_now(&self) -> Tally {
        let Some(play) = &self.play else { return self.tally.clone() };
        let mut evening = Evening::new(self.rulebook.clone());
        evening.take_up(&play.session);
        evening.adopt_tally(&self.tally);
        evening.tally()
    }
}
