//! The rules of play.

use dice_core::words::digits;
use dice_core::{Audience, Choice, Game, Hand, Host, Info, Refusal, Seat};
use dice_core::{Setup, SetupError};

use crate::rules::DICE;
use crate::{Event, Keep, Loss, Move, Rules, Target, choices};

/// A game of Farkle. It has no secrets, so it is its own view.
#[derive(Clone, Debug)]
pub struct Farkle {
    rules: Rules,
    pub(crate) players: Vec<Player>,
    /// Who first reached the goal. The final round ends when the turn comes back to them.
    pub(crate) finisher: Option<Seat>,
    /// In the final round, who has the total to beat.
    pub(crate) leader: Seat,
    /// How many turns are over.
    pub(crate) turns: u64,
    /// How many of them were played before the player had opened.
    pub(crate) opening_turns: u64,
    turn: Option<Seat>,
    at_stake: u64,
    dice_left: u32,
    /// The last roll, whoever made it.
    pub(crate) roll: Hand,
    pub(crate) phase: Phase,
}

/// What a player carries from turn to turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Player {
    pub(crate) total: u64,
    pub(crate) has_opened: bool,
    /// Farkles in a row, from 0 to 2.
    pub(crate) farkles: u8,
}

impl Player {
    pub(crate) fn after_bank(self, points: u64) -> Self {
        Self { total: self.total + points, has_opened: true, farkles: 0 }
    }

    pub(crate) fn after_farkle(self, rules: &Rules) -> Self {
        let farkles = (self.farkles + 1) % 3;
        let penalty = if farkles == 0 { rules.three_farkles } else { 0 };
        Self { total: self.total.saturating_sub(penalty.into()), farkles, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    /// The turn begins with a roll.
    Fresh,
    /// The turn begins with a roll, and the last one ended in this farkle.
    Farkled(Loss),
    /// Dice of the last roll must be kept.
    Rolled,
    /// These dice were kept: roll or bank.
    Kept(Hand),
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
            players: vec![Player::default(); setup.seats()],
            finisher: None,
            leader: Seat::FIRST,
            turns: 0,
            opening_turns: 0,
            turn: None,
            at_stake: 0,
            dice_left: DICE,
            roll: Hand::EMPTY,
            phase: Phase::Fresh,
        })
    }

    fn start(&mut self, _: &mut impl Host<Event>) {
        self.players.fill(Player::default());
        (self.finisher, self.leader, self.roll) = (None, Seat::FIRST, Hand::EMPTY);
        (self.turns, self.opening_turns) = (0, 0);
        self.pass_to(Seat::FIRST, Phase::Fresh);
    }

    fn apply(&mut self, by: Seat, mv: Move, host: &mut impl Host<Event>) -> Result<(), Refusal> {
        by.must_have(self.turn)?;
        match (mv, self.phase) {
            (Move::Keep(dice), Phase::Rolled) => self.keep(by, dice, host)?,
            (_, Phase::Rolled) => return Err(Refusal::new("First keep some dice that score.")),
            (Move::Roll, _) => self.roll(by, host),
            (Move::Bank, Phase::Kept(_)) => self.bank(by, host)?,
            (_, Phase::Kept(_)) => return Err(Refusal::new("You have kept dice of this roll.")),
            _ => return Err(Refusal::new("A turn starts with a roll.")),
        }
        if let Some(target) = self.target().filter(|target| target.seat != by) {
            host.announce(|| Event::LastTurn(target));
        }
        Ok(())
    }

    #[inline]
    fn turn(&self) -> Option<Seat> {
        self.turn
    }

    #[inline]
    fn score(&self, seat: Seat) -> u64 {
        self.players[seat.index()].total
    }

    fn view(&self, _: Audience) -> &Self {
        self
    }

    fn choices(game: &Self, seat: Seat) -> Vec<Choice> {
        let onward = |stake_and_dice| choices::roll_or_bank(game, stake_and_dice);
        let keep = |keep| choices::keep(keep).followed_by(onward(game.after(keep)));
        match game.phase {
            _ if game.turn != Some(seat) => Vec::new(),
            Phase::Rolled => game.ranked_keeps().into_iter().map(keep).collect(),
            _ => onward((game.at_stake, game.dice_left)),
        }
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
        self.rules.keeps(if self.phase == Phase::Rolled { self.roll } else { Hand::EMPTY })
    }

    /// Whether the player on turn may bank now.
    pub fn may_bank(&self) -> bool {
        matches!(self.phase, Phase::Kept(_)) && self.at_stake >= self.least_bank()
    }

    /// The player on turn.
    pub(crate) fn player(&self) -> Player {
        self.turn.map_or_else(Player::default, |seat| self.players[seat.index()])
    }

    /// The least that the player on turn may bank.
    pub(crate) fn least_bank(&self) -> u64 {
        self.rules.least_bank(self.player().has_opened)
    }

    /// What a farkle would take off the total of the player on turn.
    pub(crate) fn penalty(&self) -> u64 {
        self.player().total - self.player().after_farkle(&self.rules).total
    }

    /// In the final round, what the player on turn needs.
    pub(crate) fn target(&self) -> Option<Target> {
        let (seat, leader) = (self.finisher.and(self.turn)?, self.leader);
        let (total, unit) = (self.score(leader), self.rules.unit());
        let needs = (total - self.score(seat) + 1).max(self.least_bank()).next_multiple_of(unit);
        Some(Target { seat, needs, leader, total })
    }

    /// Whether the player on turn would end the game and beat everyone by banking `stake`.
    pub(crate) fn wins_with(&self, stake: u64) -> bool {
        let (total, seats) = (self.player().total + stake, self.players.len());
        let ends = match self.finisher {
            Some(finisher) => self.turn.is_some_and(|seat| seat.next(seats) == finisher),
            None => !self.rules.final_round && total >= self.rules.goal.into(),
        };
        ends && seats > 1 && stake >= self.least_bank() && total > self.score(self.leader)
    }

    /// The least bank in words, without a full stop.
    pub(crate) fn least_bank_rule(&self) -> String {
        let first = if self.least_bank() > self.rules.min_bank.into() { "first " } else { "" };
        format!("A {first}bank needs {}", digits(self.least_bank()))
    }

    fn roll(&mut self, seat: Seat, host: &mut impl Host<Event>) {
        let dice = host.roll_hand(self.dice_left);
        (self.roll, self.phase) = (dice, Phase::Rolled);
        host.announce(|| Event::Rolled { seat, dice, scoring: self.scoring_dice() });
        if self.keeps().next().is_none() {
            let after = self.player().after_farkle(&self.rules);
            let loss = Loss { seat, lost: self.at_stake, penalty: self.penalty() };
            host.announce(|| Event::Farkle(loss));
            self.end_turn(seat, after, Phase::Farkled(loss));
        }
    }

    /// The dice of the last roll that would score most.
    pub(crate) fn scoring_dice(&self) -> Hand {
        self.rules.best_keep(self.roll).map_or(Hand::EMPTY, |keep| keep.dice)
    }

    fn keep(&mut self, seat: Seat, dice: Hand, host: &mut impl Host<Event>) -> Result<(), Refusal> {
        if self.roll.without(dice).is_none() {
            return Err(Refusal::new(format!("Keep only dice of this roll: {}.", self.roll)));
        }
        let points = self.rules.points(dice).ok_or_else(|| self.rules.not_scoring(dice))?;
        (self.at_stake, self.dice_left) = self.after(Keep { dice, points });
        self.phase = Phase::Kept(dice);
        host.announce(|| Event::Kept { seat, dice, points, at_stake: self.at_stake });
        Ok(())
    }

    fn bank(&mut self, seat: Seat, host: &mut impl Host<Event>) -> Result<(), Refusal> {
        let points = self.at_stake;
        if !self.may_bank() {
            let (rule, points) = (self.least_bank_rule(), digits(points));
            return Err(Refusal::new(format!("{rule}, and you have {points}.")));
        }
        let after = self.player().after_bank(points);
        host.announce(|| Event::Banked { seat, points, total: after.total });
        if after.total > self.score(self.leader) {
            self.leader = seat;
        }
        if after.total >= self.rules.goal.into() && self.finisher.is_none() {
            self.finisher = Some(seat);
            if self.rules.final_round && self.players.len() > 1 {
                host.announce(|| Event::FinalRound { seat });
            }
        }
        self.end_turn(seat, after, Phase::Fresh);
        Ok(())
    }

    fn end_turn(&mut self, seat: Seat, after: Player, phase: Phase) {
        self.turns += 1;
        self.opening_turns += u64::from(!self.player().has_opened);
        self.players[seat.index()] = after;
        self.pass_to(seat.next(self.players.len()), phase);
    }

    fn pass_to(&mut self, seat: Seat, phase: Phase) {
        let is_over = self.finisher.is_some_and(|first| first == seat || !self.rules.final_round);
        self.turn = (!is_over).then_some(seat);
        (self.at_stake, self.dice_left, self.phase) = (0, DICE, phase);
    }

    /// The ways to keep dice now, the most points first.
    pub(crate) fn ranked_keeps(&self) -> Vec<Keep> {
        let mut keeps: Vec<_> = self.keeps().collect();
        keeps.sort_by_key(Keep::rank);
        keeps
    }

    /// The stake and the dice to roll after a keep.
    pub(crate) fn after(&self, keep: Keep) -> (u64, u32) {
        (self.at_stake + u64::from(keep.points), after_keeping(self.dice_left, keep.dice.len()))
    }
}

/// How many dice there are to roll after keeping some: all six again once none is left.
pub(crate) fn after_keeping(dice: u32, kept: u32) -> u32 {
    if kept == dice { DICE } else { dice - kept }
}
