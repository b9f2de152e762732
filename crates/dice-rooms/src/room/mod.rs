//! One table: who sits there, what they may do, and the game that they play.

mod absence;
mod action;
mod file;
mod game_view;
mod listing;
mod lobby;
mod moves;
mod play;
mod review;
mod seating;
#[cfg(test)]
mod tests;
mod view;
mod workshop;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::SystemTime;

use absence::Request;
pub(crate) use absence::Wish;
pub(crate) use action::{Action, Denial, Moment, Move};
use dice_core::{Level, PlayError, Rulebook, Table};
use dice_session::Tally;
pub(crate) use game_view::{GameView, Stage, Turn};
pub(crate) use listing::Listing;
pub(crate) use lobby::{NewRoom, Opponents};
use play::Play;
pub(crate) use review::ReviewedGame;
use seating::{Occupant, Seating};
pub(crate) use view::{RequestView, SeatView, View};
pub(crate) use workshop::Preparation;

use crate::code::Code;
use crate::device::Device;
use crate::house::House;

/// A table, between games or during one.
#[derive(Debug)]
pub(crate) struct Room {
    house: Arc<House>,
    code: Code,
    /// The rules of the next game. One that was resumed has those that it began with.
    rulebook: Rulebook,
    answers: BTreeMap<String, u32>,
    has_tutor: bool,
    seating: Seating,
    /// The wins before the game in `play`.
    tally: Tally,
    epoch: u64,
    play: Option<Play>,
    requests: Vec<Request>,
    /// The latest change of seat or host, and when it was made.
    announcement: Option<(String, SystemTime)>,
    /// The browser whose form last moved the table on, and the moment that the form named.
    last_form: Option<(Device, Moment)>,
    /// The name of the game's file as the table file has it, unless that file is behind.
    written: Option<Option<String>>,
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
    fn new(house: Arc<House>, code: Code, rulebook: Rulebook, seating: Seating) -> Self {
        Self {
            house,
            code,
            rulebook,
            answers: BTreeMap::new(),
            has_tutor: false,
            seating,
            tally: Tally::default(),
            epoch: 0,
            play: None,
            requests: Vec::new(),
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

    pub(crate) fn code(&self) -> Code {
        self.code
    }

    /// The rules of the game that is on the table, or else of the next.
    fn rulebook(&self) -> &Rulebook {
        self.table().map_or(&self.rulebook, Table::rulebook)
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
        self.carry_out(by, action)?;
        if self.moment() != now {
            self.last_form = Some((by, now));
        }
        self.save();
        Ok(())
    }

    fn carry_out(&mut self, by: Device, action: Action) -> Result<(), Denial> {
        match action {
            Action::Join(name) => self.join(by, &name),
            Action::AddPerson(name) => self.add(Occupant::person(&name, by)?),
            Action::AddComputer(level) => self.add_computer(by, level),
            Action::Remove(seat) => self.rearrange(|seating| seating.remove(by, seat)),
            Action::Queue(name) => self.enqueue(by, &name),
            Action::SetRules(rulebook) => self.set_rules(by, rulebook),
            Action::Start { opener, newcomer } => self.start(by, opener, newcomer.as_deref()),
            Action::Reseat(opener) => self.reseat(by, opener),
            Action::Move(seat, mv) => self.make_move(by, seat, mv),
            Action::Undo => self.undo(by),
            Action::Look(seat) => self.look(by, seat),
            Action::Cover => self.play_of(by).map(|play| _ = play.looking.remove(&by)),
            Action::Continue => self.play_of(by).map(|play| _ = play.at_reveal.remove(&by)),
            Action::PlayOut(on) => self.play_out(by, on),
            Action::HandToComputer(seat) => self.hand_to_computer(by, seat),
            Action::Claim(name) => self.claim(by, &name),
            Action::AskToHost => self.ask_to_host(by),
            Action::Answer { request, agrees } => self.answer(by, request, agrees),
        }
    }

    fn add_computer(&mut self, by: Device, level: Level) -> Result<(), Denial> {
        self.seating.must_be_host(by)?;
        self.add(Occupant::computer(level))
    }
}
