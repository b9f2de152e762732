//! What one browser asks and another answers: to have a seat, or to be host.
//!
//! A name proves nothing, so a seat goes to another browser only when someone at the table agrees,
//! or when the one who asks is the only player left.

use std::time::{Duration, SystemTime};

use dice_session::PersonId;

use super::Room;
use super::action::Denial;
use crate::device::Device;

/// The most requests that a table keeps, and for how long.
const MOST_REQUESTS: usize = 8;
const REQUEST_LIFE: Duration = Duration::from_mins(5);

#[derive(Debug)]
pub(super) struct Request {
    /// Shown to both, so that a friend's request can be told from an impostor's.
    pub(super) number: u32,
    pub(super) by: Device,
    /// Whose seat is asked for. Without one, it is the hosting.
    pub(super) seat: Option<PersonId>,
    /// When it was made, or refused.
    pub(super) since: SystemTime,
    pub(super) is_refused: bool,
}

impl Room {
    /// Asks for a person's seat, or takes it if nobody has been there to answer. The browser that
    /// the computer took it from needs nobody's leave.
    pub(super) fn claim(&mut self, by: Device, name: &str) -> Result<(), Denial> {
        let person = self.seating.named(name).ok_or(Denial::NobodyThere)?;
        let (id, is_own) = (person.id(), self.seating.device_of(person) == Some(by));
        if is_own && !person.is_away() {
            Ok(())
        } else if is_own || self.may_take(by, Some(id)) {
            self.give_seat(id, by)
        } else {
            self.request(by, Some(id));
            Ok(())
        }
    }

    /// Asks to be host, or takes over from a host who hasn't answered that in time.
    pub(super) fn ask_to_host(&mut self, by: Device) -> Result<(), Denial> {
        self.seating.name_at(by).ok_or(Denial::NotYourSeat)?;
        if self.is_in_play() {
            return Err(Denial::UnderWay);
        } else if self.may_take(by, None) {
            self.make_host(by);
        } else if by != self.seating.host {
            self.request(by, None);
        }
        Ok(())
    }

    fn make_host(&mut self, device: Device) {
        let Some(name) = self.seating.name_at(device) else { return };
        self.announce(format!("{name} is the host now."));
        self.seating.host = device;
        self.drop_requests_to_host();
    }

    /// Notes a browser's one request. Asking again changes nothing, nor does it undo a refusal.
    fn request(&mut self, by: Device, seat: Option<PersonId>) {
        if self.open_requests().any(|it| it.by == by && (it.seat == seat || it.is_refused)) {
            return;
        }
        let mut number = 1000 + (self.house.random() % 8000) as u32;
        while self.requests.iter().any(|request| request.number == number) {
            number += 1;
        }
        self.drop_requests(|request| request.by == by);
        self.requests.truncate(MOST_REQUESTS - 1);
        let request = Request { number, by, seat, since: self.house.now(), is_refused: false };
        self.requests.insert(0, request);
        self.written = None;
    }

    pub(super) fn withdraw(&mut self, by: Device) {
        self.drop_requests(|request| request.by == by && !request.is_refused);
    }

    /// A host who acts is there.
    pub(super) fn drop_requests_to_host(&mut self) {
        self.drop_requests(|request| request.seat.is_none());
    }

    pub(super) fn drop_requests_for(&mut self, id: PersonId) {
        self.drop_requests(|request| request.seat == Some(id));
    }

    fn drop_requests(&mut self, is_over: impl Fn(&Request) -> bool) {
        if self.requests.extract_if(.., |request| is_over(request)).count() > 0 {
            self.written = None;
        }
    }

    pub(super) fn open_requests(&self) -> impl Iterator<Item = &Request> {
        self.requests.iter().filter(|request| match request.is_refused {
            true => !self.answer_wait(request).is_zero(),
            false => self.house.since(request.since) < REQUEST_LIFE,
        })
    }

    /// How much longer a request is the host's alone to answer, or its refusal stands.
    pub(super) fn answer_wait(&self, request: &Request) -> Duration {
        self.limits().host_answer.saturating_sub(self.house.since(request.since))
    }

    /// How much longer some other browser of the table counts as being there, unless it comes again.
    pub(super) fn others_there_for(&self, asker: Device) -> Duration {
        let others = self.seen.iter().filter(|&(&device, _)| device != asker);
        let may_answer = |device| device == self.seating.host || self.seating.is_member(device);
        let absences =
            others.filter(|&(&it, _)| may_answer(it)).map(|(_, &at)| self.house.since(at));
        absences
            .min()
            .map_or(Duration::ZERO, |least| self.limits().host_answer.saturating_sub(least))
    }

    /// How long until a request's maker needs no answer, if they ever will. A stranger always does.
    pub(super) fn taking_wait(&self, request: &Request) -> Option<Duration> {
        let (by, wait) = (request.by, self.answer_wait(request));
        match request.seat {
            _ if request.is_refused => None,
            None => Some(wait),
            Some(_) => (by == self.seating.host || self.seating.is_member(by))
                .then(|| wait.max(self.others_there_for(by))),
        }
    }

    fn may_take(&self, by: Device, seat: Option<PersonId>) -> bool {
        let mut own = self.open_requests().filter(|it| (it.by, it.seat) == (by, seat));
        own.any(|request| self.taking_wait(request) == Some(Duration::ZERO))
    }

    /// The host may answer, and so may the browser that has the seat. Other players may when the
    /// host doesn't, or can't because the request is the host's or for the host's seat.
    pub(super) fn may_answer(&self, device: Device, request: &Request) -> bool {
        let host = self.seating.host;
        let may_as_guest = |id| {
            let owner = self.seating.devices.get(&id).copied();
            let lacks_host =
                owner == Some(host) || request.by == host || self.answer_wait(request).is_zero();
            owner == Some(device) || lacks_host && self.seating.is_member(device)
        };
        let may = device == host || request.seat.is_some_and(may_as_guest);
        may && device != request.by && !request.is_refused
    }

    pub(super) fn answer(&mut self, by: Device, number: u32, agrees: bool) -> Result<(), Denial> {
        let request = self.open_requests().find(|it| it.number == number && !it.is_refused);
        let request = request.ok_or(Denial::Answered)?;
        if !self.may_answer(by, request) {
            return Err(Denial::NotHost);
        }
        let asker = request.by;
        match request.seat {
            _ if !agrees => {
                for request in self.requests.iter_mut().filter(|it| it.number == number) {
                    (request.is_refused, request.since) = (true, self.house.now());
                }
                self.written = None;
            }
            Some(id) => self.give_seat(id, asker)?,
            None => self.make_host(asker),
        }
        Ok(())
    }
}
