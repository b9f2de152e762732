//! The rules of play.

use std::fmt;
use std::str::FromStr;

use dice_core::{Audience, Choice, Game, Host, Info, Refusal, Seat};
use dice_core::{Setup, SetupError};
use serde::Serialize;

use crate::rules::MOST_DICE;
use crate::{Rules, Side};

/// A game of Left Center Right. It has no secrets, so it is its own view.
#[derive(Clone, Debug)]
pub struct Lcr {
    pub(crate) rules: Rules,
    pub(crate) chips: Vec<u32>,
    /// How many players have chips.
    holders: usize,
    pub(crate) pot: u32,
    seat: Seat,
    pub(crate) last_roll: Vec<Side>,
}

/// The only move: `roll`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roll;

/// Something that happened. Outside this crate it is known only by its JSON.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    /// `seat` rolled `dice` between the neighbours `left` and `right`, and still has `chips`.
    Rolled { seat: Seat, dice: Vec<Side>, left: Seat, right: Seat, chips: u32 },
}

impl Game for Lcr {
    const INFO: Info = Info::new("lcr", "Left Center Right", "Pure luck: keep the last chips")
        .at_least(2)
        .pure_luck()
        .with_sides(". . . L C R");
    type Rules = Rules;
    type Move = Roll;
    type Event = Event;
    type View<'a> = &'a Self;

    fn new(rules: &Rules, setup: &Setup) -> Result<Self, SetupError> {
        setup.check::<Self>(rules)?;
        let (chips, last_roll) = (vec![0; setup.seats()], Vec::new());
        Ok(Self { rules: *rules, chips, holders: 0, pot: 0, seat: Seat::FIRST, last_roll })
    }

    fn start(&mut self, _: &mut impl Host<Event>) {
        self.chips.fill(self.rules.chips);
        self.last_roll.clear();
        (self.holders, self.pot, self.seat) = (self.chips.len(), 0, Seat::FIRST);
    }

    fn apply(&mut self, seat: Seat, _: Roll, host: &mut impl Host<Event>) -> Result<(), Refusal> {
        seat.must_have(self.turn())?;
        let seats = self.chips.len();
        let (left, right) = (seat.next(seats), seat.previous(seats));
        self.last_roll.clear();
        for _ in 0..self.chips[seat.index()].min(MOST_DICE) {
            let side = host.roll().into();
            self.last_roll.push(side);
            match side {
                Side::Dot => continue,
                Side::Left => self.give(left),
                Side::Center => self.pot += 1,
                Side::Right => self.give(right),
            }
            self.chips[seat.index()] -= 1;
        }
        let chips = self.chips[seat.index()];
        self.holders -= usize::from(chips == 0);
        host.announce(|| Event::Rolled { seat, dice: self.last_roll.clone(), left, right, chips });
        self.seat = seat.others(seats).find(|next| self.chips[next.index()] > 0).unwrap_or(seat);
        Ok(())
    }

    #[inline]
    fn turn(&self) -> Option<Seat> {
        (self.holders > 1).then_some(self.seat)
    }

    #[inline]
    fn score(&self, seat: Seat) -> u64 {
        self.chips[seat.index()].into()
    }

    fn view(&self, _: Audience) -> &Self {
        self
    }

    fn choices(game: &Self, seat: Seat) -> Vec<Choice> {
        Vec::from_iter((game.turn() == Some(seat)).then(|| Choice::new(Roll, "Roll")))
    }
}

impl Lcr {
    fn give(&mut self, seat: Seat) {
        self.holders += usize::from(self.chips[seat.index()] == 0);
        self.chips[seat.index()] += 1;
    }
}

impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("roll")
    }
}

impl FromStr for Roll {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        if matches!(text, "roll" | "r") { Ok(Self) } else { Err(Refusal::unreadable(text)) }
    }
}
