//! A game at a table: its pace, and what each browser is looking at.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use dice_core::{Audience, Line, PlayError, Seat, Table};
use dice_session::{Person, Session, Waiting};

use super::action::Denial;
use super::seating::Seating;
use super::workshop::Built;
use crate::device::Device;
use crate::house::between;

#[derive(Debug)]
pub(super) struct Play {
    pub(super) session: Session,
    /// The colour of each seat's person.
    pub(super) colours: Vec<usize>,
    pub(super) built: Arc<Built>,
    /// Whether the computer couldn't make its move, so that it is not to try again.
    pub(super) is_stuck: bool,
    /// The devices that show no dice unasked: those that are shared, or were until lately.
    pub(super) shared: HashSet<Device>,
    /// Whose dice each shared device shows. Every move covers them again.
    pub(super) looking: HashMap<Device, Seat>,
    /// The devices that have not yet gone on from the latest reveal.
    pub(super) at_reveal: HashSet<Device>,
    revealed_at: Option<SystemTime>,
    /// What the tutor has just said, which the second half of a double tap must not overrule.
    pub(super) warning: Option<(SystemTime, Denial)>,
    pub(super) moved_at: SystemTime,
    /// The game's step after the last move. Changes of seat are steps too, but are told apart.
    pub(super) moved_step: usize,
    /// When the seat on turn got it, or last moved.
    pub(super) turn_began: SystemTime,
    /// How many dice have been rolled, and whether the last move rolled any.
    pub(super) rolled: (usize, bool),
}

impl Play {
    pub(super) fn new(session: Session, seating: &Seating, now: SystemTime) -> Self {
        let colour = |seat: Seat| seating.person_at(seat).map_or(seat.index(), Person::colour);
        let mut play = Self {
            session,
            colours: seating.seats().map(colour).collect(),
            built: Arc::default(),
            is_stuck: false,
            shared: HashSet::new(),
            looking: HashMap::new(),
            at_reveal: HashSet::new(),
            revealed_at: None,
            warning: None,
            moved_at: now,
            moved_step: 0,
            turn_began: now,
            rolled: (0, false),
        };
        play.moved(seating, now);
        play
    }

    pub(super) fn table(&self) -> &Table {
        self.session.table()
    }

    /// Follows every change to the game.
    pub(super) fn moved(&mut self, seating: &Seating, now: SystemTime) {
        (self.moved_at, self.turn_began) = (now, now);
        (self.moved_step, self.is_stuck, self.warning) = (self.table().step(), false, None);
        self.looking.clear();
        let rolled = self.table().record().rolls().count();
        self.rolled = (rolled, rolled > self.rolled.0);
        if self.has_just_revealed() {
            self.revealed_at = Some(self.moved_at);
            self.at_reveal = seating.seated_devices().collect();
        }
        self.reseated(seating);
    }

    /// Follows a change of who plays from where.
    pub(super) fn reseated(&mut self, seating: &Seating) {
        let mut at_reveal = std::mem::take(&mut self.at_reveal);
        at_reveal.retain(|&device| self.is_played_from(device, seating));
        self.at_reveal = at_reveal;
        if self.table().rulebook().info().has_secrets {
            let mut seen = HashSet::new();
            self.shared.extend(seating.seated_devices().filter(|&device| !seen.insert(device)));
        }
    }

    /// Whether someone at this browser is still in the game.
    pub(super) fn is_played_from(&self, device: Device, seating: &Seating) -> bool {
        let seats = seating.seats_of(device);
        self.table().turn().is_some() && seats.into_iter().any(|seat| !self.is_out(seat))
    }

    /// Whether a player has no dice left under their cup.
    pub(super) fn is_out(&self, seat: Seat) -> bool {
        let table = self.table();
        let has_no_dice = |viewer| table.standing(viewer, seat).dice().next().is_none();
        table.rulebook().info().has_secrets
            && table.turn().is_some_and(|turn| turn != seat)
            && has_no_dice(Audience::Everyone)
            && table.scene(Audience::Only(seat)).dice.is_empty()
    }

    pub(super) fn has_just_revealed(&self) -> bool {
        self.table().latest().iter().any(Line::has_pause)
    }

    /// How much longer watchers are shown the latest reveal, however fast the players go on.
    pub(super) fn reading_time_left(
        &self,
        computer_pause: Duration,
        now: SystemTime,
    ) -> Option<Duration> {
        (computer_pause * 7).checked_sub(between(self.revealed_at?, now))
    }

    /// How long after the last move the server should make the next, if that is its to make.
    pub(super) fn pause(&self, computer_pause: Duration) -> Option<Duration> {
        if self.is_stuck || !matches!(self.session.waiting(), Waiting::Computer(_)) {
            None
        } else if self.session.is_playing_out() {
            Some(computer_pause / 2)
        } else if self.has_just_revealed() {
            Some(computer_pause * if self.at_reveal.is_empty() { 4 } else { 10 })
        } else if self.session.may_cut_in().next().is_some() || self.may_be_taken_back() {
            Some(computer_pause * 3)
        } else {
            Some(computer_pause)
        }
    }

    /// Whether the last move is a person's, who could still undo it.
    fn may_be_taken_back(&self) -> bool {
        self.table().undoable().is_ok()
    }

    /// Puts the game's refusal into words, with the players' names.
    pub(super) fn deny(&self, error: PlayError) -> Denial {
        Denial::Rules(match error {
            PlayError::Refused(refusal) => refusal.reason().text(self.table().players()),
            error => error.to_string(),
        })
    }
}
