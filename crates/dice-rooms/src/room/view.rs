//! A table as one browser may see it.
//!
//! Pages are made from a [`View`] and can't reach the table itself, so this file and `game_view.rs`
//! alone decide what leaves the server.

use std::time::Duration;

use dice_core::{Audience, Line, Rulebook, Seat};

use super::absence::Wish;
use super::action::Moment;
use super::game_view::GameView;
use super::{Room, Warning};
use crate::device::Device;
use crate::{Base, Code};

/// How long a change of seat or host is announced.
const ANNOUNCEMENT: Duration = Duration::from_secs(20);

pub(crate) struct View<'a> {
    pub(crate) base: &'a Base,
    pub(crate) code: Code,
    pub(crate) moment: Moment,
    pub(crate) rulebook: &'a Rulebook,
    pub(crate) seats: Vec<SeatView>,
    /// The names of those who wait for a seat.
    pub(crate) queue: Vec<&'a str>,
    pub(crate) tally: Option<String>,
    pub(crate) is_host: bool,
    pub(crate) is_queued: bool,
    /// Whether this browser has no part in the table but to watch.
    pub(crate) is_stranger: bool,
    pub(crate) may_ask_to_host: bool,
    pub(crate) has_free_seat: bool,
    pub(crate) warning: Option<&'a Warning>,
    /// What has just changed, and for how much longer that is told.
    pub(crate) announcement: Option<(&'a str, Duration)>,
    pub(crate) requests: Vec<RequestView<'a>>,
    /// `None` while people take their seats.
    pub(crate) game: Option<GameView<'a>>,
}

/// A seat, and who is in it.
pub(crate) struct SeatView {
    pub(crate) seat: Seat,
    pub(crate) name: String,
    pub(crate) standing: Line,
    pub(crate) is_computer: bool,
    /// Whether the computer stands in for this person.
    pub(crate) is_away: bool,
    pub(crate) is_out: bool,
    /// Whether it is played from this browser.
    pub(crate) is_own: bool,
    pub(crate) is_host: bool,
    /// Whether the computer has it from this browser.
    pub(crate) may_take_back: bool,
    /// How long until this browser may give it to the computer, if it may at all.
    pub(crate) hand_over_in: Option<Duration>,
}

pub(crate) struct RequestView<'a> {
    pub(crate) number: u32,
    pub(crate) wish: &'a Wish,
    pub(crate) is_own: bool,
    pub(crate) is_refused: bool,
    pub(crate) may_answer: bool,
    /// How much longer it is the host's alone to answer.
    pub(crate) wait: Duration,
}

impl View<'_> {
    /// The address of the table's page.
    pub(crate) fn path(&self) -> String {
        self.base.table(self.code)
    }

    pub(crate) fn own_seats(&self) -> impl Iterator<Item = &SeatView> {
        self.seats.iter().filter(|place| place.is_own)
    }

    pub(crate) fn named(&self, name: &str) -> Option<&SeatView> {
        self.seats.iter().find(|place| place.name == name)
    }

    pub(crate) fn is_seated(&self) -> bool {
        self.own_seats().next().is_some()
    }

    /// Whether several people play from this browser.
    pub(crate) fn is_shared(&self) -> bool {
        self.own_seats().nth(1).is_some()
    }

    pub(crate) fn turn(&self) -> Option<Seat> {
        self.game.as_ref()?.turn
    }

    pub(crate) fn is_own_turn(&self) -> bool {
        self.turn().is_some_and(|seat| self.seats[seat.index()].is_own)
    }

    pub(crate) fn may_queue(&self) -> bool {
        self.is_stranger && self.game.is_some() && self.rulebook.info().max_players > 1
    }
}

impl Room {
    pub(crate) fn view(&self, device: Device, has_whole_log: bool) -> View<'_> {
        let game = self.play.as_ref().map(|play| self.game_view(play, device, has_whole_log));
        let viewer = game.as_ref().map_or(Audience::Everyone, GameView::viewer);
        let (seating, tally) = (&self.seating, self.tally_now());
        let is_host = device == seating.host;
        let announcement = self.announcement.as_ref();
        View {
            base: &self.house.config.base,
            code: self.code,
            moment: self.moment(),
            rulebook: self.rulebook(),
            seats: self.seat_views(device, viewer),
            queue: seating.queue.iter().map(|waiting| waiting.player.name()).collect(),
            tally: (tally.games() > 0).then(|| tally.to_string()),
            is_host,
            is_queued: seating.queue.iter().any(|waiting| waiting.device == Some(device)),
            is_stranger: !seating.knows(device),
            may_ask_to_host: seating.knows(device)
                && !is_host
                && !self.is_in_play()
                && self.open_requests().all(|request| request.by != device),
            has_free_seat: seating.seats.len() < self.most_seats(),
            warning: self.warning.as_ref().or((!self.is_saved()).then_some(&Warning::Unsaved)),
            announcement: announcement.and_then(|(text, at)| {
                Some((&**text, ANNOUNCEMENT.checked_sub(self.house.since(*at))?))
            }),
            requests: self.request_views(device),
            game,
        }
    }

    fn seat_views(&self, device: Device, viewer: Audience) -> Vec<SeatView> {
        let Ok(players) = self.seating.players() else { return Vec::new() };
        let hosts_seat = self.seating.seats_of(self.seating.host).first().copied();
        // Alone at the table, a player has no use for a stand-in.
        let is_alone =
            self.seating.seats.iter().all(|it| it.played_from().is_none_or(|at| at == device))
                && self.seating.seats_of(device).len() == 1;
        let seats = Seat::all(players.count()).zip(&self.seating.seats);
        let views = seats.map(|(seat, occupant)| SeatView {
            seat,
            name: players.name(seat).to_owned(),
            standing: self.table().map(|table| table.standing(viewer, seat)).unwrap_or_default(),
            is_computer: occupant.player.level().is_some(),
            is_away: occupant.is_away,
            is_out: self.play.as_ref().is_some_and(|play| play.is_out(seat)),
            is_own: occupant.played_from() == Some(device),
            is_host: hosts_seat == Some(seat),
            may_take_back: occupant.is_away && occupant.device == Some(device),
            hand_over_in: self.hand_over_wait(device, seat).filter(|_| !is_alone),
        });
        views.collect()
    }

    /// A request is shown to its maker, and until it is refused to those who belong at the table.
    fn request_views(&self, device: Device) -> Vec<RequestView<'_>> {
        let shown = self.open_requests().filter(|request| {
            let may_come_to_answer = self.seating.is_seated(device) && !request.is_refused;
            request.by == device || may_come_to_answer || self.may_answer(device, request)
        });
        let views = shown.map(|request| RequestView {
            number: request.number,
            wish: &request.wish,
            is_own: request.by == device,
            is_refused: request.is_refused,
            may_answer: self.may_answer(device, request),
            wait: self.answer_wait(request),
        });
        views.collect()
    }
}
