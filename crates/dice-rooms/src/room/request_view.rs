//! The open requests, as one browser may see them.

use std::time::Duration;

use super::Room;
use super::requests::Request;
use crate::device::Device;

pub(crate) struct RequestView<'a> {
    pub(crate) number: u32,
    pub(crate) wish: Wish<'a>,
    pub(crate) is_own: bool,
    pub(crate) is_refused: bool,
    pub(crate) may_answer: bool,
    /// How much longer it is the host's alone to answer.
    pub(crate) wait: Duration,
    /// How long until its maker needs no answer, if they ever will.
    pub(crate) taking_wait: Option<Duration>,
    /// How much longer someone who could answer counts as being there.
    pub(crate) others_there_for: Duration,
}

#[derive(Clone, Copy)]
pub(crate) enum Wish<'a> {
    /// To have the seat of the person with this name.
    Seat(&'a str),
    /// To be host, from the person with this name.
    Host(&'a str),
}

impl Room {
    /// A request is shown to its maker, and until it is refused to those who belong at the table.
    pub(super) fn request_views(&self, device: Device) -> Vec<RequestView<'_>> {
        let shown = self.open_requests().filter(|request| {
            let may_come_to_answer = self.seating.is_member(device) && !request.is_refused;
            request.by == device || may_come_to_answer || self.may_answer(device, request)
        });
        shown.filter_map(|request| self.request_view(request, device)).collect()
    }

    fn request_view(&self, request: &Request, device: Device) -> Option<RequestView<'_>> {
        Some(RequestView {
            number: request.number,
            wish: match request.seat {
                Some(id) => Wish::Seat(self.seating.evening.person(id)?.name()),
                None => Wish::Host(self.seating.name_at(request.by)?),
            },
            is_own: request.by == device,
            is_refused: request.is_refused,
            may_answer: self.may_answer(device, request),
            wait: self.answer_wait(request),
            taking_wait: self.taking_wait(request),
            others_there_for: self.others_there_for(request.by),
        })
    }
}
