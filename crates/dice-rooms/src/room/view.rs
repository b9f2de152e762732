//! A table as one browser may see it.
//!
//! Pages are made from a [`View`] and can't reach the table itself, so this file, `game_view.rs`
//! and `request_view.rs` alone decide what leaves the server.

use std::collections::BTreeMap;
use std::time::Duration;

use dice_core::{Audience, Line, Rulebook, Seat};
use dice_session::{Person, Tally};

use super::action::Moment;
use super::game_view::GameView;
use super::request_view::RequestView;
use super::{PastGame, Room, Warning};
use crate::device::Device;
use crate::{Base, Code, OfferedGame};

/// How long a change of seat or host is announced.
const ANNOUNCEMENT: Duration = Duration::from_secs(20);

pub(crate) struct View<'a> {
    pub(crate) base: &'a Base,
    pub(crate) code: Code,
    pub(crate) moment: Moment,
    pub(crate) rulebook: &'a Rulebook,
    pub(crate) seats: Vec<SeatView>,
    /// All who are at the table, whether they have a seat in its game or not.
    pub(crate) people: Vec<PersonView<'a>>,
    pub(crate) tally: Tally,
    /// The games that could be next, the answers to the next one's questions, and those that are past.
    pub(crate) offers: &'a [OfferedGame],
    pub(crate) answers: &'a BTreeMap<String, u32>,
    pub(crate) earlier: &'a [PastGame],
    pub(crate) is_host: bool,
    /// Whether the hosting has come to this browser unasked.
    pub(crate) is_new_host: bool,
    pub(crate) is_queued: bool,
    /// Whether this browser has no part in the table but to watch.
    pub(crate) is_stranger: bool,
    pub(crate) may_ask_to_host: bool,
    pub(crate) has_free_seat: bool,
    /// Whether one more could come, and take turns if need be.
    pub(crate) has_room: bool,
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
    pub(crate) colour: usize,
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

/// Someone at the table, or a computer player.
pub(crate) struct PersonView<'a> {
    pub(crate) name: &'a str,
    pub(crate) is_computer: bool,
    /// Whether this browser is theirs, even if they are away.
    pub(crate) is_own: bool,
    pub(crate) is_away: bool,
    /// Whether they have a seat in a game that is under way.
    pub(crate) is_playing: bool,
    /// Whether the game on the table, or else the next, has too few seats for them.
    pub(crate) sits_out: bool,
    pub(crate) is_queued: bool,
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
        self.is_stranger && self.has_room && !self.is_for_one()
    }

    /// Whether this is a game for one, at a table that has nobody else.
    pub(crate) fn is_for_one(&self) -> bool {
        let humans = self.people.iter().filter(|person| !person.is_computer);
        self.rulebook.info().max_players == 1 && humans.count() == 1
    }

    /// Whether this browser has people, and no game needs them.
    pub(crate) fn may_leave(&self) -> bool {
        let own = || self.people.iter().filter(|person| person.is_own);
        own().next().is_some() && own().all(|person| !person.is_playing)
    }
}

impl Room {
    pub(crate) fn view(&self, device: Device, has_whole_log: bool) -> View<'_> {
        let game = self.play.as_ref().map(|play| self.game_view(play, device, has_whole_log));
        let viewer = game.as_ref().map_or(Audience::Everyone, GameView::viewer);
        let (seating, people) = (&self.seating, self.person_views(device));
        let is_host = device == seating.host;
        let announcement = self.announcement.as_ref();
        View {
            base: &self.house.config.base,
            code: self.code,
            moment: self.moment(),
            rulebook: self.rulebook(),
            seats: self.seat_views(device, viewer),
            tally: seating.evening.tally(),
            offers: &self.house.config.games,
            answers: &seating.evening.answers,
            earlier: &self.earlier,
            is_host,
            is_new_host: is_host && self.is_host_new,
            is_queued: people.iter().any(|person| person.is_own && person.is_queued),
            is_stranger: !seating.knows(device),
            may_ask_to_host: seating.knows(device)
                && !is_host
                && !self.is_in_play()
                && self.open_requests().all(|request| request.by != device),
            has_free_seat: people.len() < self.most_seats(),
            has_room: people.len() < self.limits().seats,
            warning: self.warning.as_ref().or((!self.is_saved()).then_some(&Warning::Unsaved)),
            announcement: announcement.and_then(|(text, at)| {
                Some((&**text, ANNOUNCEMENT.checked_sub(self.house.since(*at))?))
            }),
            requests: self.request_views(device),
            people,
            game,
        }
    }

    fn seat_views(&self, device: Device, viewer: Audience) -> Vec<SeatView> {
        let seating = &self.seating;
        let hosts_seat = seating.seats_of(seating.host).first().copied();
        // Alone at the table, a player has no use for a stand-in.
        let is_alone = seating.members().eq([device]);
        let view = |seat| {
            let person = seating.person_at(seat);
            let is_away = person.is_some_and(Person::is_away);
            let recorded = self.table().map_or("", |table| table.players().name(seat));
            SeatView {
                seat,
                name: person.map_or(recorded, Person::name).to_owned(),
                colour: match &self.play {
                    Some(play) => play.colours[seat.index()],
                    None => person.map_or(0, Person::colour),
                },
                standing: self.table().map(|it| it.standing(viewer, seat)).unwrap_or_default(),
                is_computer: person.is_some_and(|person| person.player().level().is_some()),
                is_away,
                is_out: self.play.as_ref().is_some_and(|play| play.is_out(seat)),
                is_own: seating.device_at(seat) == Some(device),
                is_host: hosts_seat == Some(seat),
                may_take_back: is_away
                    && person.and_then(|it| seating.device_of(it)) == Some(device),
                hand_over_in: self.hand_over_wait(device, seat).filter(|_| !is_alone),
            }
        };
        seating.seats().map(view).collect()
    }

    fn person_views(&self, device: Device) -> Vec<PersonView<'_>> {
        let (seating, is_in_play) = (&self.seating, self.is_in_play());
        let next_out: Vec<_> = seating.evening.sitting_out().into_iter().map(Person::id).collect();
        let views = seating.evening.people().map(|person| {
            let is_queued = seating.queue.contains(&person.id());
            let has_seat = seating.seat_in_game(person.id()).is_some();
            PersonView {
                name: person.name(),
                is_computer: person.player().level().is_some(),
                is_own: seating.device_of(person) == Some(device),
                is_away: person.is_away(),
                is_playing: has_seat && is_in_play,
                sits_out: match self.play {
                    Some(_) => !has_seat && !is_queued,
                    None => next_out.contains(&person.id()),
                },
                is_queued,
            }
        });
        views.collect()
    }
}
