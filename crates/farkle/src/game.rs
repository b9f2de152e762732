//! The rules of play.

use dice_core::{Audience, Choice, Face, Game, Hand, Host, Info, Refusal, Seat};
use dice_core::{Setup, SetupError, words};
use serde::Serialize;

use crate::rules::DICE;
use crate::{Keep, Move, Rules, scene};

/// A game of Farkle. It has no secrets, so it is its own view.
#[derive(Clone, Debug)]
pub struct Farkle {
    rules: Rules,
    pub(crate) totals: Vec<u64>,
    /// Who first reached the goal. The final round ends when the turn comes back to them.
    pub(crate) finisher: Option<Seat>,
    turn: Option<Seat>,
    at_stake: u64,
    dice_left: u32,
    /// The last roll, whoever made it.
    pub(crate) roll: Hand,
    pub(crate) phase: Phase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    /// The turn begins with a roll.
    Fresh,
    /// Dice of the last roll must be kept.
    Rolled,
    /// These dice were kept: roll or bank.
    Kept(Hand),
}

/// Something that happened. Outside this crate it is known only by its JSON.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    /// `seat` rolled `dice`, of which those in `scoring` would score most.
    Rolled { seat: Seat, dice: Hand, scoring: Hand },
    /// Nothing scored, and `seat` `lost` the turn's points.
    Farkle { seat: Seat, lost: u64 },
    /// `seat` kept `dice` for `points`, which makes so much `at_stake`.
    Kept { seat: Seat, dice: Hand, points: u32, at_stake: u64 },
    /// `seat` banked `points`, which brings their `total`.
    Banked { seat: Seat, points: u64, total: u64 },
    /// `seat` reached the goal, and every other player has one more turn.
    FinalRound { seat: Seat },
}

impl Game for Farkle {
    const INFO: Info = Info::new("farkle", "Farkle", "Bank your points, or risk them all");
    type Rules = Rules;
    type Move = Move;
    type Event = Event;
    type View<'a> = &'a Self;

    fn new(rules: &Rules, setup: &Setup) -> Result<Self, SetupError> {
        setup.check::<Self>(rules)?;
        Ok(Self {
            rules: *rules,
            totals: vec![0; setup.seats()],
            finisher: None,
            turn: None,
            at_stake: 0,
            dice_left: DICE,
            roll: Hand::EMPTY,
            phase: Phase::Fresh,
        })
    }

    fn start(&mut self, _: &mut impl Host<Event>) {
        self.totals.fill(0);
        (self.finisher, self.roll) = (None, Hand::EMPTY);
        self.pass_to(Seat::FIRST);
    }

    fn apply(&mut self, by: Seat, mv: Move, host: &mut impl Host<Event>) -> Result<(), Refusal> {
        by.must_have(self.turn)?;
        match (mv, self.phase) {
            (Move::Roll, Phase::Fresh | Phase::Kept(_)) => self.roll(by, host),
            (Move::Keep(dice), Phase::Rolled) => self.keep(by, dice, host)?,
            (Move::Bank, Phase::Kept(_)) => self.bank(by, host)?,
            (_, Phase::Fresh) => return Err(Refusal::new("A turn starts with a roll.")),
            (_, Phase::Rolled) => return Err(Refusal::new("First keep some dice that score.")),
            (_, Phase::Kept(_)) => return Err(Refusal::new("You have kept dice of this roll.")),
        }
        Ok(())
    }

    #[inline]
    fn turn(&self) -> Option<Seat> {
        self.turn
    }

    #[inline]
    fn score(&self, seat: Seat) -> u64 {
        self.totals[seat.index()]
    }

    fn view(&self, _: Audience) -> &Self {
        self
    }

    fn choices(game: &Self, seat: Seat) -> Vec<Choice> {
        if game.turn == Some(seat) { scene::choices(game) } else { Vec::new() }
    }
}

impl Farkle {
    /// The rules in force.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The points of the turn under way.
    pub fn at_stake(&self) -> u64 {
        self.at_stake
    }

    /// How many dice aren't kept: those of the last roll, or those for the next.
    pub fn dice_left(&self) -> u32 {
        self.dice_left
    }

    /// The ways to keep dice now, in no particular order. There are none except after a roll.
    pub fn keeps(&self) -> impl Iterator<Item = Keep> {
        self.rules.score.keeps(if self.phase == Phase::Rolled { self.roll } else { Hand::EMPTY })
    }

    /// Whether the player on turn may bank now.
    pub fn may_bank(&self) -> bool {
        matches!(self.phase, Phase::Kept(_)) && self.at_stake >= self.least_bank()
    }

    /// The least that the player on turn may bank.
    pub(crate) fn least_bank(&self) -> u64 {
        let has_opened = self.turn.is_some_and(|seat| self.score(seat) > 0);
        if has_opened { 0 } else { self.rules.opening.into() }
    }

    fn roll(&mut self, seat: Seat, host: &mut impl Host<Event>) {
        let dice = host.roll_hand(self.dice_left);
        (self.roll, self.phase) = (dice, Phase::Rolled);
        host.announce(|| Event::Rolled { seat, dice, scoring: self.scoring_dice() });
        if self.keeps().next().is_none() {
            host.announce(|| Event::Farkle { seat, lost: self.at_stake });
            self.pass_to(seat.next(self.totals.len()));
        }
    }

    /// The dice of the last roll that would score most.
    pub(crate) fn scoring_dice(&self) -> Hand {
        self.rules.score.best_keep(self.roll).map_or(Hand::EMPTY, |keep| keep.dice)
    }

    fn keep(&mut self, seat: Seat, dice: Hand, host: &mut impl Host<Event>) -> Result<(), Refusal> {
        if self.roll.without(dice).is_none() {
            return Err(Refusal::new(format!("Keep only dice of this roll: {}.", self.roll)));
        }
        let points = self.rules.score.of(dice).ok_or_else(|| self.not_scoring(dice))?;
        self.at_stake += u64::from(points);
        self.dice_left = after_keeping(self.dice_left, dice.len());
        self.phase = Phase::Kept(dice);
        host.announce(|| Event::Kept { seat, dice, points, at_stake: self.at_stake });
        Ok(())
    }

    #[cold]
    fn not_scoring(&self, dice: Hand) -> Refusal {
        let idle = Face::ALL
            .into_iter()
            .map(|face| (dice.count(face), face))
            .find(|&(n, face)| n > 0 && self.rules.score.of(Hand::EMPTY.with(face, n)).is_none());
        let idle = match idle {
            Some((1, face)) => format!("a single {}", words::number(face.pips())),
            Some((count, face)) => words::of_face(count, face),
            None => "nothing".into(),
        };
        Refusal::new(format!("Every die that you keep must score, and {idle} won't."))
    }

    fn bank(&mut self, seat: Seat, host: &mut impl Host<Event>) -> Result<(), Refusal> {
        let points = self.at_stake;
        if !self.may_bank() {
            let least = self.least_bank();
            return Err(Refusal::new(format!(
                "A first bank needs {least}, and you have {points}."
            )));
        }
        self.totals[seat.index()] += points;
        let total = self.score(seat);
        host.announce(|| Event::Banked { seat, points, total });
        let next = seat.next(self.totals.len());
        if total >= self.rules.goal.into() && self.finisher.is_none() {
            self.finisher = Some(seat);
            if self.rules.final_round && next != seat {
                host.announce(|| Event::FinalRound { seat });
            }
        }
        self.pass_to(next);
        Ok(())
    }

    fn pass_to(&mut self, seat: Seat) {
        let is_over = self.finisher.is_some_and(|first| first == seat || !self.rules.final_round);
        self.turn = (!is_over).then_some(seat);
        (self.at_stake, self.dice_left, self.phase) = (0, DICE, Phase::Fresh);
    }
}

/// How many dice there are to roll after keeping some: all six again once none is left.
pub(crate) fn after_keeping(dice: u32, kept: u32) -> u32 {
    if kept == dice { DICE } else { dice - kept }
}
