//! The rules of play.

use std::cmp::Ordering;

use dice_core::{Audience, Choice, Face, Game, Host, Info, Refusal, Seat};
use dice_core::{Setup, SetupError};
use serde::Serialize;

use crate::{Move, Rules};

/// A game of Magic13. It has no secrets, so it is its own view.
#[derive(Clone, Debug)]
pub struct Magic13 {
    rules: Rules,
    totals: [u64; 2],
    pub(crate) round: u32,
    pub(crate) seat: Seat,
    points: u64,
    to_beat: Option<u64>,
    /// The last roll of the turn under way: a die, and perhaps another.
    pub(crate) roll: Option<(Face, Option<Face>)>,
}

/// Something that happened. Outside this crate it is known only by its JSON.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    /// `seat` rolled `dice`, which `scored` so much and bring the turn to `points`.
    Rolled { seat: Seat, dice: Vec<Face>, scored: u64, points: u64 },
    /// `seat` ended their turn on `points`.
    Stopped { seat: Seat, points: u64 },
    /// Round number `round` went to `winner`, or was a tie; `points` are the two turns, by seat.
    RoundOver { round: u32, winner: Option<Seat>, points: [u64; 2] },
    /// The `totals` after a round, by seat.
    Totals { totals: [u64; 2] },
}

impl Game for Magic13 {
    const INFO: Info =
        Info::new("magic13", "Magic13", "Stop nearer to 13 than your rival").at_least(2).at_most(2);
    type Rules = Rules;
    type Move = Move;
    type Event = Event;
    type View<'a> = &'a Self;

    fn new(rules: &Rules, setup: &Setup) -> Result<Self, SetupError> {
        setup.check::<Self>(rules)?;
        Ok(Self::fresh(*rules))
    }

    fn start(&mut self, _: &mut impl Host<Event>) {
        *self = Self::fresh(self.rules);
    }

    fn apply(&mut self, by: Seat, mv: Move, host: &mut impl Host<Event>) -> Result<(), Refusal> {
        by.must_have(self.turn())?;
        match mv {
            Move::RollOne => self.add(host.roll(), None, host),
            Move::RollTwo => self.add(host.roll(), Some(host.roll()), host),
            Move::Stop if self.has_rolled() => self.stop(host),
            Move::Stop => return Err(Refusal::new("Roll at least once before you stop.")),
        }
        Ok(())
    }

    #[inline]
    fn turn(&self) -> Option<Seat> {
        self.totals.iter().all(|&total| total < self.rules.goal.into()).then_some(self.seat)
    }

    #[inline]
    fn score(&self, seat: Seat) -> u64 {
        self.totals[seat.index()]
    }

    fn view(&self, _: Audience) -> &Self {
        self
    }

    fn choices(game: &Self, seat: Seat) -> Vec<Choice> {
        let moves = game.moves().iter().filter(|_| game.turn() == Some(seat));
        moves.map(|mv| Choice::new(mv, mv.label())).collect()
    }
}

impl Magic13 {
    fn fresh(rules: Rules) -> Self {
        let (seat, totals) = (Seat::FIRST, [0, 0]);
        Self { rules, totals, round: 1, seat, points: 0, to_beat: None, roll: None }
    }

    /// The rules in force.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The points of the turn under way.
    pub fn points(&self) -> u64 {
        self.points
    }

    /// The points on which the round's opener stopped, once they have.
    pub fn to_beat(&self) -> Option<u64> {
        self.to_beat
    }

    /// Whether the player on turn has rolled, and so may stop.
    pub fn has_rolled(&self) -> bool {
        self.roll.is_some()
    }

    /// The legal moves of the player on turn.
    pub(crate) fn moves(&self) -> &'static [Move] {
        if self.has_rolled() { &Move::ALL } else { &Move::ALL[..2] }
    }

    fn add(&mut self, first: Face, second: Option<Face>, host: &mut impl Host<Event>) {
        let scored = second.map_or(first.pips().into(), |second| self.rules.pair(first, second));
        self.points += scored;
        self.roll = Some((first, second));
        host.announce(|| {
            let dice = std::iter::once(first).chain(second).collect();
            Event::Rolled { seat: self.seat, dice, scored, points: self.points }
        });
    }

    fn stop(&mut self, host: &mut impl Host<Event>) {
        let (seat, points) = (self.seat, std::mem::take(&mut self.points));
        host.announce(|| Event::Stopped { seat, points });
        (self.seat, self.roll) = (seat.next(2), None);
        match self.to_beat.take() {
            None => self.to_beat = Some(points),
            Some(opening) => {
                let by_seat =
                    if seat == Seat::FIRST { [points, opening] } else { [opening, points] };
                self.settle(by_seat, host);
                if self.rules.alternate_first {
                    self.seat = seat;
                }
            }
        }
    }

    fn settle(&mut self, points: [u64; 2], host: &mut impl Host<Event>) {
        let winner = match self.rules.compare(points[0], points[1]) {
            Ordering::Greater => Some(Seat::new(0)),
            Ordering::Less => Some(Seat::new(1)),
            Ordering::Equal => None,
        };
        if let Some(winner) = winner {
            self.totals[winner.index()] += points[winner.index()];
        }
        host.announce(|| Event::RoundOver { round: self.round, winner, points });
        host.announce(|| Event::Totals { totals: self.totals });
        self.round += 1;
    }
}

#[cfg(test)]
mod tests;
