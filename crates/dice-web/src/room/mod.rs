//! One table: who sits there, what they may do, and the game that they play.

mod action;
mod file;
mod moves;
mod play;
mod seating;
mod view;

use std::collections::BTreeMap;
use std::sync::Arc;

pub(crate) use action::{Action, Denial, Moment, Move};
use dice_core::{Level, PlayError, Player, Rulebook};
pub(crate) use file::{LoadError, TableFiles};
use play::Play;
use seating::{Occupant, Seating};
pub(crate) use view::{GameView, SeatView, Stage, Turn, View};

use crate::code::Code;
use crate::config::Config;
use crate::device::Device;

/// A table, between games or during one.
#[derive(Debug)]
pub(crate) struct Room {
    config: Arc<Config>,
    code: Code,
    /// The rules of the next game. One that was resumed has those that it began with.
    rulebook: Rulebook,
    answers: BTreeMap<String, u32>,
    seating: Seating,
    epoch: u64,
    play: Option<Play>,
    warning: Option<Warning>,
}

/// How a new table begins.
#[derive(Debug)]
pub(crate) struct NewRoom {
    pub(crate) rulebook: Rulebook,
    pub(crate) answers: BTreeMap<String, u32>,
    pub(crate) host: Device,
    pub(crate) player: Player,
    pub(crate) opponents: Opponents,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Opponents {
    Alone,
    Computer(Level),
    Friends,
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
    #[error(transparent)]
    Stuck(PlayError),
}

impl Room {
    pub(crate) fn open(config: Arc<Config>, code: Code, new: NewRoom) -> Result<Self, Denial> {
        let NewRoom { rulebook, answers, host, player, opponents } = new;
        let mut seats = vec![Occupant::Person(player, host)];
        if let Opponents::Computer(level) = opponents {
            seats.resize(rulebook.info().min_players.max(2), Occupant::Computer(level));
        }
        let seating = Seating { host, seats };
        let mut room =
            Self { config, code, rulebook, answers, seating, epoch: 0, play: None, warning: None };
        if !matches!(opponents, Opponents::Friends) {
            room.start()?;
        }
        room.write_file();
        Ok(room)
    }

    pub(crate) fn moment(&self) -> Moment {
        Moment { epoch: self.epoch, step: self.play.as_ref().map_or(0, |play| play.table.step()) }
    }

    pub(crate) fn knows(&self, device: Device) -> bool {
        device == self.seating.host || self.seating.is_seated(device)
    }

    /// Does what `by` asks, from a page that showed the moment `at`. A denial changes nothing.
    pub(crate) fn act(
        &mut self,
        by: Device,
        at: Option<Moment>,
        action: Action,
    ) -> Result<(), Denial> {
        if !action.is_timeless() && at != Some(self.moment()) {
            return Err(Denial::Stale);
        }
        let most = self.most_seats();
        let person =
            |name| Player::human(name).map(|it| Occupant::Person(it, by)).map_err(Denial::Name);
        match action {
            Action::Join(_) if self.seating.is_seated(by) => Ok(()),
            Action::Join(name) | Action::AddPerson(name) => {
                self.rearrange(|seating| seating.add(person(&name)?, most))
            }
            Action::AddComputer(level) => self.rearrange(|seating| {
                seating.must_be_host(by)?;
                seating.add(Occupant::Computer(level), most)
            }),
            Action::Remove(seat) => self.rearrange(|seating| seating.remove(by, seat)),
            Action::Start => self.between_games(by, Self::start),
            Action::Reseat => self.between_games(by, |room| {
                room.play = None;
                Ok(())
            }),
            Action::Move(seat, mv) => self.make_move(by, seat, mv),
            Action::HandToComputer(seat) => self.hand_to_computer(by, seat),
            Action::Look(seat) => {
                self.seating.must_own(by, seat)?;
                self.play_of(by).map(|play| _ = play.looking.insert(by, seat))
            }
            Action::Cover => self.play_of(by).map(|play| _ = play.looking.remove(&by)),
            Action::Continue => self.play_of(by).map(|play| _ = play.at_reveal.remove(&by)),
            Action::PlayOut(_) if !self.rulebook.info().is_pure_luck => Err(Denial::NotPureLuck),
            Action::PlayOut(on) => self.play_of(by).map(|play| play.is_playing_out = on),
        }
    }

    fn most_seats(&self) -> usize {
        self.config.limits.seats.min(self.rulebook.info().max_players)
    }

    fn rearrange(
        &mut self,
        change: impl FnOnce(&mut Seating) -> Result<(), Denial>,
    ) -> Result<(), Denial> {
        if self.play.is_some() {
            return Err(Denial::UnderWay);
        }
        change(&mut self.seating)?;
        self.begin_epoch();
        Ok(())
    }

    fn between_games(
        &mut self,
        by: Device,
        change: impl FnOnce(&mut Self) -> Result<(), Denial>,
    ) -> Result<(), Denial> {
        self.seating.must_be_host(by)?;
        if self.play.as_ref().is_some_and(|play| play.table.turn().is_some()) {
            return Err(Denial::UnderWay);
        }
        change(self)?;
        self.begin_epoch();
        Ok(())
    }

    fn begin_epoch(&mut self) {
        self.epoch = self.epoch.wrapping_add(1);
        self.write_file();
    }

    fn start(&mut self) -> Result<(), Denial> {
        let offer = self.config.game(self.rulebook.info().id);
        if let Some(fault) = offer.and_then(|offer| offer.fault.clone()) {
            return Err(Denial::Rules(fault));
        }
        // Checked first, so that a start that is refused uses up no seed.
        self.rulebook.info().admit(self.seating.seats.len())?;
        let answers: Vec<_> = self.answers.iter().map(|(key, &n)| (key.as_str(), n)).collect();
        let table =
            self.rulebook.open(self.seating.players()?, &answers, self.config.next_dice())?;
        self.play = Some(Play::begin(table, &self.seating, &self.config.store));
        Ok(())
    }
}
