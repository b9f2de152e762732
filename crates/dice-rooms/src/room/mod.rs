//! One table: who sits there, what they may do, and the game that they play.

mod absence;
mod action;
mod file;
mod game_view;
mod listing;
mod lobby;
mod moves;
mod people;
mod play;
mod request_view;
mod requests;
mod review;
mod seating;
#[cfg(test)]
mod tests;
mod view;
mod workshop;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::SystemTime;

pub(crate) use action::{Action, Denial, Moment, Move, Start};
use dice_core::{PlayError, Rulebook, Table};
use file::GameNote;
pub(crate) use game_view::{Cast, GameView, Stage, Turn};
pub(crate) use listing::Listing;
pub(crate) use lobby::{NewRoom, Opponents};
use play::Play;
pub(crate) use request_view::{RequestView, Wish};
use requests::Request;
pub(crate) use review::{NoReview, PastGame, ReviewedGame};
use seating::Seating;
pub(crate) use view::{PersonView, SeatView, View};
pub(crate) use workshop::Preparation;

use crate::device::Device;
use crate::house::House;
use crate::{Code, Limits};

/// A table, between games or during one.
#[derive(Debug)]
pub(crate) struct Room {
    house: Arc<House>,
    code: Code,
    seating: Seating,
    epoch: u64,
    play: Option<Play>,
    /// The games before it, the oldest first.
    earlier: Vec<PastGame>,
    requests: Vec<Request>,
    /// When each browser that belongs here last asked for the table.
    seen: HashMap<Device, SystemTime>,
    /// Whether the hosting came to its browser unasked, and that has done nothing since.
    is_host_new: bool,
    /// The latest change of seat or host, and when it was made.
    announcement: Option<(String, SystemTime)>,
    /// The browser whose form last moved the table on, and the moment that the form named.
    last_form: Option<(Device, Moment)>,
    /// What the table file says of the game, unless that file is behind.
    written: Option<GameNote>,
    has_failed_to_write: bool,
    warning: Option<Warning>,
}

/// Something wrong that everyone at the table should know of.
#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum Warning {
    #[error(
        "This table can't be saved, so a restart would lose it. The server's terminal says why."
    )]
    Unsaved,
    #[error("The last game's file is missing or damaged, so it can't go on. The seats are kept.")]
    GameLost,
    #[error("This table's own house rules can no longer be used, so it has the server's.")]
    RulesLost,
    #[error(transparent)]
    Stuck(PlayError),
}

impl Room {
    fn new(house: Arc<House>, code: Code, seating: Seating) -> Self {
        Self {
            house,
            code,
            seating,
            epoch: 0,
            play: None,
            earlier: Vec::new(),
            requests: Vec::new(),
            seen: HashMap::new(),
            is_host_new: false,
            announcement: None,
            last_form: None,
            written: None,
            has_failed_to_write: false,
            warning: None,
        }
    }

    pub(crate) fn house(&self) -> &Arc<House> {
        &self.house
    }

    fn limits(&self) -> &Limits {
        &self.house.config.limits
    }

    pub(crate) fn code(&self) -> Code {
        self.code
    }

    /// The rules of the game that is on the table, or else of the next.
    fn rulebook(&self) -> &Rulebook {
        self.table().map_or(self.seating.evening.rulebook(), Table::rulebook)
    }

    pub(crate) fn is_playing_out(&self) -> bool {
        self.is_in_play() && self.play.as_ref().is_some_and(|play| play.session.is_playing_out())
    }

    fn table(&self) -> Option<&Table> {
        self.play.as_ref().map(Play::table)
    }

    pub(crate) fn is_in_play(&self) -> bool {
        self.table().is_some_and(|table| table.turn().is_some())
    }

    pub(crate) fn moment(&self) -> Moment {
        Moment { epoch: self.epoch, step: self.table().map_or(0, Table::step) }
    }

    pub(crate) fn knows(&self, device: Device) -> bool {
        self.seating.knows(device)
    }

    /// Notes that a browser is there, and says whether it belongs.
    pub(crate) fn greet(&mut self, device: Device) -> bool {
        self.seen.retain(|&seen, _| self.seating.knows(seen));
        let belongs = self.knows(device);
        self.seen.extend(belongs.then(|| (device, self.house.now())));
        belongs
    }

    /// Does what `by` asks, from a page that showed the moment `at`. A denial changes nothing.
    pub(crate) fn act(
        &mut self,
        by: Device,
        at: Option<Moment>,
        action: Action,
    ) -> Result<(), Denial> {
        let now = self.moment();
        let is_in_time = match &action {
            Action::Move(seat, Move::Again(typed)) if self.may_repeat(*seat, typed) => {
                at.is_some_and(|at| at.epoch == now.epoch)
            }
            action => action.is_timeless() || at == Some(now),
        };
        if !is_in_time {
            let is_second_tap = at.is_some_and(|at| self.last_form == Some((by, at)));
            return Err(if is_second_tap { Denial::Repeated } else { Denial::Stale });
        }
        if self.house.storage.is_full() {
            return Err(Denial::NoSpace);
        }
        let host = self.seating.host;
        self.carry_out(by, action)?;
        self.follow_host(host, by);
        if self.moment() != now {
            self.last_form = Some((by, now));
        }
        self.save();
        Ok(())
    }

    fn carry_out(&mut self, by: Device, action: Action) -> Result<(), Denial> {
        match action {
            Action::Join(name) => self.join(by, &name),
            Action::AddPerson(name) => self.add_person(by, &name),
            Action::AddComputer(level) => self.add_computer(by, level),
            Action::Remove(seat) => self.remove(by, seat),
            Action::Queue(name) => self.enqueue(by, &name),
            Action::Leave => self.leave(by),
            Action::Rename { old, new } => self.rename(by, &old, &new),
            Action::Switch(game, opener) => self.switch(by, &game, opener),
            Action::NewEvening => self.begin_evening(by),
            Action::SetRules(rulebook) => self.set_rules(by, rulebook),
            Action::Start(start) => self.start(by, start),
            Action::Reseat(opener) => self.reseat(by, opener),
            Action::StopGame => self.stop_game(by),
            Action::Move(seat, mv) => self.make_move(by, seat, mv),
            Action::Undo => self.undo(by),
            Action::Look(seat) => self.look(by, seat),
            Action::Cover => self.play_of(by).map(|play| _ = play.looking.remove(&by)),
            Action::Continue => self.play_of(by).map(|play| _ = play.at_reveal.remove(&by)),
            Action::PlayOut(on) => self.play_out(by, on),
            Action::HandToComputer(seat) => self.hand_to_computer(by, seat),
            Action::Claim(name) => self.claim(by, &name),
            Action::AskToHost => self.ask_to_host(by),
            Action::Withdraw => {
                self.withdraw(by);
                Ok(())
            }
            Action::Answer { request, agrees } => self.answer(by, request, agrees),
        }
    }

    /// A new host is told so until they next act, however long their phone sleeps.
    fn follow_host(&mut self, earlier: Device, actor: Device) {
        let host = self.seating.host;
        let is_new = host != actor && (host != earlier || self.is_host_new);
        if is_new != self.is_host_new {
            (self.is_host_new, self.written) = (is_new, None);
        }
    }

    /// Tells everyone of a change to the seating, which the table file must have too.
    fn announce(&mut self, text: String) {
        (self.announcement, self.written) = (Some((text, self.house.now())), None);
    }
}
