//! When someone has gone: the computer stands in, a seat is had back, another player hosts.
//!
//! A name proves nothing, so a seat goes to another browser only when someone at the table agrees.

use std::time::{Duration, SystemTime};

use dice_core::Seat;

use super::Room;
use super::action::Denial;
use crate::device::Device;

/// The most requests that a table keeps, and for how long.
const MOST_REQUESTS: usize = 8;
const REQUEST_LIFE: Duration = Duration::from_mins(5);

/// Something that one browser asks, and another must answer.
#[derive(Debug)]
pub(super) struct Request {
    /// Shown to both, so that a friend's request can be told from an impostor's.
    pub(super) number: u32,
    pub(super) by: Device,
    pub(super) wish: Wish,
    /// When it was made, or refused.
    since: SystemTime,
    pub(super) is_refused: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Wish {
    /// To have the seat of the person with this name.
    Seat(String),
    /// To be host, from the person with this name.
    Host(String),
}

impl Room {
    /// How long until `by` may give a seat to the computer, if they may at all. The host may give
    /// any seat and everyone their own. Others may give one whose turn has lasted long, so that a
    /// table doesn't hang on a host who has gone.
    pub(super) fn hand_over_wait(&self, by: Device, seat: Seat) -> Option<Duration> {
        let play = self.play.as_ref().filter(|_| self.is_in_play())?;
        if self.seating.device_at(seat)? == by || by == self.seating.host {
            return Some(Duration::ZERO);
        }
        let is_awaited = self.seating.is_seated(by) && play.table().turn() == Some(seat);
        is_awaited.then(|| {
            self.house.config.limits.abandoned.saturating_sub(self.house.since(play.turn_began))
        })
    }

    pub(super) fn hand_to_computer(&mut self, by: Device, seat: Seat) -> Result<(), Denial> {
        let wait = self.hand_over_wait(by, seat);
        let play = self.play.as_mut().filter(|play| play.table().turn().is_some());
        let play = play.ok_or(Denial::NoGame)?;
        self.seating.device_at(seat).ok_or(Denial::NobodyThere)?;
        match wait {
            Some(Duration::ZERO) => {}
            _ if !self.seating.is_seated(by) => return Err(Denial::NotHost),
            _ => {
                return Err(Denial::NotAbandoned(
                    self.house.config.limits.abandoned.as_secs() / 60,
                ));
            }
        }
        play.session.hand_to_computer(seat).map_err(|error| play.deny(error))?;
        self.seating.vacate(seat);
        play.reseated(&self.seating);
        // The computer takes its usual time, and the dice that were on show are covered.
        play.moved_at = self.house.now();
        play.looking.retain(|_, shown| *shown != seat);
        let name = self.seating.seats[seat.index()].player.name();
        self.announce(format!("The computer plays for {name} until they are back."));
        Ok(())
    }

    /// Asks for a person's seat. The browser that it was taken from needs nobody's leave.
    pub(super) fn claim(&mut self, by: Device, name: &str) -> Result<(), Denial> {
        let seat = self.seating.seat_of_person(name).ok_or(Denial::NobodyThere)?;
        let occupant = &self.seating.seats[seat.index()];
        match occupant.device == Some(by) {
            true if occupant.is_away => self.give_seat(seat, by),
            true => Ok(()),
            false => self.request(by, Wish::Seat(occupant.player.name().to_owned())),
        }
    }

    pub(super) fn give_seat(&mut self, seat: Seat, to: Device) -> Result<(), Denial> {
        let occupant = &self.seating.seats[seat.index()];
        let (name, is_away) = (occupant.player.name().to_owned(), occupant.is_away);
        let mut play = self.play.as_mut().filter(|play| play.table().turn().is_some());
        if let Some(play) = play.as_mut().filter(|_| is_away) {
            play.session.hand_back(seat).map_err(|error| play.deny(error))?;
        }
        self.seating.transfer(seat, to);
        if let Some(play) = play {
            play.reseated(&self.seating);
            play.looking.retain(|_, shown| *shown != seat);
            if play.table().turn() == Some(seat) {
                play.turn_began = self.house.now();
            }
        }
        let wish = Wish::Seat(name.clone());
        self.requests.retain(|request| request.wish != wish);
        let news = if is_away { "is back" } else { "plays on another device now" };
        self.announce(format!("{name} {news}."));
        Ok(())
    }

    /// Asks to be host, or takes over from a host who hasn't answered that in time.
    pub(super) fn ask_to_host(&mut self, by: Device) -> Result<(), Denial> {
        let wish = Wish::Host(self.seating.name_at(by).ok_or(Denial::NotYourSeat)?.to_owned());
        let is_unanswered = |request: &Request| {
            (request.by, &request.wish, request.is_refused) == (by, &wish, false)
                && self.answer_wait(request).is_zero()
        };
        if self.is_in_play() {
            Err(Denial::UnderWay)
        } else if by == self.seating.host {
            Ok(())
        } else if self.open_requests().any(is_unanswered) {
            self.make_host(by);
            Ok(())
        } else {
            self.request(by, wish)
        }
    }

    fn make_host(&mut self, device: Device) {
        let Some(name) = self.seating.name_at(device) else { return };
        self.announce(format!("{name} is the host now."));
        self.seating.host = device;
        self.drop_requests_to_host();
    }

    /// A host who acts is there.
    pub(super) fn drop_requests_to_host(&mut self) {
        self.requests.retain(|request| !matches!(request.wish, Wish::Host(_)));
    }

    /// Notes a browser's one request. Asking again changes nothing, nor does it undo a refusal.
    fn request(&mut self, by: Device, wish: Wish) -> Result<(), Denial> {
        if self.open_requests().any(|it| it.by == by && (it.wish == wish || it.is_refused)) {
            return Ok(());
        }
        let mut number = 1000 + (self.house.random() % 8000) as u32;
        while self.requests.iter().any(|request| request.number == number) {
            number += 1;
        }
        self.requests.retain(|request| request.by != by);
        self.requests.truncate(MOST_REQUESTS - 1);
        self.requests
            .insert(0, Request { number, by, wish, since: self.house.now(), is_refused: false });
        Ok(())
    }

    pub(super) fn open_requests(&self) -> impl Iterator<Item = &Request> {
        self.requests.iter().filter(|request| match request.is_refused {
            true => !self.answer_wait(request).is_zero(),
            false => self.house.since(request.since) < REQUEST_LIFE,
        })
    }

    /// How much longer a request is the host's alone to answer, or its refusal stands.
    pub(super) fn answer_wait(&self, request: &Request) -> Duration {
        self.house.config.limits.host_answer.saturating_sub(self.house.since(request.since))
    }

    /// The host may answer, and so may the browser that has the seat. Other players may when the
    /// host doesn't, or can't because the request is the host's or for the host's seat.
    pub(super) fn may_answer(&self, device: Device, request: &Request) -> bool {
        let host = self.seating.host;
        let may_as_guest = |name| {
            let seat = self.seating.seat_of_person(name);
            let owner = seat.and_then(|seat| self.seating.seats[seat.index()].device);
            let lacks_host =
                owner == Some(host) || request.by == host || self.answer_wait(request).is_zero();
            owner == Some(device) || lacks_host && self.seating.is_seated(device)
        };
        let may = device == host || matches!(&request.wish, Wish::Seat(name) if may_as_guest(name));
        may && device != request.by && !request.is_refused
    }

    pub(super) fn answer(&mut self, by: Device, number: u32, agrees: bool) -> Result<(), Denial> {
        let request = self.open_requests().find(|it| it.number == number && !it.is_refused);
        let request = request.ok_or(Denial::Answered)?;
        if !self.may_answer(by, request) {
            return Err(Denial::NotHost);
        }
        let asker = request.by;
        match &request.wish {
            _ if !agrees => {
                for request in self.requests.iter_mut().filter(|it| it.number == number) {
                    (request.is_refused, request.since) = (true, self.house.now());
                }
            }
            Wish::Seat(name) => {
                let seat = self.seating.seat_of_person(name).ok_or(Denial::NobodyThere)?;
                self.give_seat(seat, asker)?;
            }
            Wish::Host(_) => self.make_host(asker),
        }
        Ok(())
    }

    /// Tells everyone of a change to the seating, which the table file must have too.
    pub(super) fn announce(&mut self, text: String) {
        (self.announcement, self.written) = (Some((text, self.house.now())), None);
    }
}
