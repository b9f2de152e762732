//! From one game to the next: opening a table, choosing a game and its rules, and starting.

use std::collections::BTreeMap;
use std::sync::Arc;

use dice_core::{Level, Player, Rulebook};
use dice_session::{Evening, Opener, Session};

use super::Room;
use super::action::{Denial, Start};
use super::play::Play;
use super::seating::Seating;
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
    /// A table of friends has none.
    pub(crate) has_tutor: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Opponents {
    Nobody,
    Computers { level: Level, count: usize, opener: Opener },
    Friends,
}

impl Room {
    pub(crate) fn open(house: Arc<House>, code: Code, new: NewRoom) -> Result<Self, Denial> {
        let NewRoom { rulebook, answers, host, name, opponents, has_tutor } = new;
        let mut room = Self::new(house, code, Seating::new(Evening::new(rulebook), host));
        let (mut seating, most) = (room.seating.clone(), room.most_seats());
        seating.evening.answers = answers;
        seating.evening.tutor = has_tutor && !matches!(opponents, Opponents::Friends);
        seating.add_person(&name, host, most)?;
        match opponents {
            Opponents::Friends if most > 1 => room.seating = seating,
            Opponents::Friends | Opponents::Nobody => room.begin_game(seating)?,
            Opponents::Computers { level, count, opener } => {
                for _ in 0..count {
                    seating.add(Player::computer(level), None, most)?;
                }
                seating.evening.pass_opening(opener, &*room.house.shell);
                room.begin_game(seating)?;
            }
        }
        room.save();
        Ok(room)
    }

    /// A table for a game that was begun elsewhere, with all its people at the host's browser.
    pub(crate) fn around(house: Arc<House>, code: Code, host: Device, session: Session) -> Self {
        let mut seating = Seating::new(Evening::new(session.table().rulebook().clone()), host);
        seating.evening.take_up(&session);
        seating.devices = seating.humans().map(|person| (person.id(), host)).collect();
        let mut room = Self::new(house, code, seating);
        room.lay(session);
        room.save();
        room
    }

    /// The rules of the next game, if they are this browser's to change.
    pub(crate) fn rules_to_change(&self, by: Device) -> Result<Rulebook, Denial> {
        self.seating.must_be_host(by)?;
        self.must_be_seating().map_err(|_| Denial::RulesInUse)?;
        Ok(self.seating.evening.rulebook().clone())
    }

    pub(super) fn set_rules(&mut self, by: Device, rulebook: Rulebook) -> Result<(), Denial> {
        // The host may have chosen another game in another tab.
        if self.rules_to_change(by)?.name() != rulebook.name() {
            return Err(Denial::Stale);
        }
        self.seating.evening.choose(rulebook);
        self.begin_epoch();
        Ok(())
    }

    /// Goes to the seating for the game with this name. The same game keeps the table's own rules.
    pub(super) fn switch(&mut self, by: Device, game: &str, opener: Opener) -> Result<(), Denial> {
        self.must_be_host_between_games(by)?;
        let offer = self.house.game(game).ok_or(Denial::NoSuchGame)?;
        let rulebook = offer.rulebook.clone();
        self.must_be_sound(&rulebook)?;
        self.reseat(by, opener)?;
        if self.seating.evening.rulebook().name() != game {
            self.seating.evening.choose(rulebook);
        }
        Ok(())
    }

    pub(super) fn reseat(&mut self, by: Device, opener: Opener) -> Result<(), Denial> {
        self.must_be_host_between_games(by)?;
        self.put_game_away();
        self.seating.evening.pass_opening(opener, &*self.house.shell);
        self.begin_epoch();
        Ok(())
    }

    /// The game stays among the saved ones, unfinished, so it has no review and counts for nobody.
    pub(super) fn stop_game(&mut self, by: Device) -> Result<(), Denial> {
        self.seating.must_be_host(by)?;
        if !self.is_in_play() {
            return Err(Denial::NoGame);
        }
        self.put_game_away();
        self.begin_epoch();
        self.announce("The host has stopped the game. It counts for nobody.".into());
        Ok(())
    }

    pub(super) fn start(&mut self, by: Device, start: Start) -> Result<(), Denial> {
        self.must_be_host_between_games(by)?;
        let mut seating = self.seating.clone();
        if let Some(name) = &start.newcomer {
            seating.add_person(name, by, self.most_seats())?;
        }
        for question in seating.evening.rulebook().questions() {
            if let Some(typed) = start.answers.get(question.key) {
                seating.evening.answers.insert(question.key.to_owned(), question.read(typed)?);
            }
        }
        seating.evening.pass_opening(start.opener, &*self.house.shell);
        self.begin_game(seating)?;
        self.begin_epoch();
        Ok(())
    }

    /// Sets every win back to nought.
    pub(super) fn begin_evening(&mut self, by: Device) -> Result<(), Denial> {
        self.must_be_host_between_games(by)?;
        self.seating.evening.reset_tally();
        self.announce("A new evening begins: nobody has won a game yet.".into());
        Ok(())
    }

    fn must_be_host_between_games(&self, by: Device) -> Result<(), Denial> {
        self.seating.must_be_host(by)?;
        if self.is_in_play() { Err(Denial::UnderWay) } else { Ok(()) }
    }

    fn must_be_sound(&self, rulebook: &Rulebook) -> Result<(), Denial> {
        let fault = self.house.game(rulebook.name()).and_then(|offer| offer.fault.clone());
        fault.map_or(Ok(()), |fault| Err(Denial::Rules(fault)))
    }

    pub(super) fn begin_epoch(&mut self) {
        self.epoch = self.epoch.wrapping_add(1);
        (self.warning, self.written) = (None, None);
        self.drop_requests_to_host();
    }

    /// Starts the next game. The table takes the new `seating` only if that works.
    fn begin_game(&mut self, mut seating: Seating) -> Result<(), Denial> {
        let (house, evening) = (&self.house, &mut seating.evening);
        self.must_be_sound(evening.rulebook())?;
        if !house.storage.has_space() {
            return Err(Denial::NoSpace);
        }
        // Checked first, so that a start that is refused uses up no seed.
        evening.rulebook().info().admit(evening.lineup().len())?;
        evening.set_dice(house.config.dice.clone(), house.count_game());
        let session = evening.start(&*house.shell)?.saved_in(house.storage.new_game());
        self.put_game_away();
        (self.seating, self.announcement) = (Seating { queue: Vec::new(), ..seating }, None);
        self.lay(session);
        Ok(())
    }

    /// Puts a game on the table.
    pub(super) fn lay(&mut self, session: Session) {
        self.seating.follow(session.table());
        self.play = Some(Play::new(session, &self.seating, self.house.now()));
    }

    fn put_game_away(&mut self) {
        self.keep_for_review();
        (self.play, self.seating.game_seats) = (None, None);
        self.seating.queue.clear();
    }
}
