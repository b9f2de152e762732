//! The rules of play.

use std::fmt;
use std::str::FromStr;

use dice_core::{Audience, Choice, Face, Game, Host, Info, Question, Refusal, Role, Seat};
use dice_core::{Setup, SetupError};
use serde::Serialize;

use crate::lookup::Roll;
use crate::{Bonus, Outcome, Rules, score};

/// A game of N-Dice. It has no secrets, so it is its own view.
#[derive(Clone, Debug)]
pub struct NDice {
    pub(crate) bonus: Bonus,
    /// The dice of the current round.
    pub(crate) dice: Vec<Face>,
    rounds: u64,
    balance: u64,
    over: bool,
}

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// `roll`: play another round.
    Roll,
    /// `end`: end the game.
    End,
}

/// Something that happened. Outside this crate it is known only by its JSON.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    /// In round number `round`, `dice` made `outcome` for `points`, which brings the `balance`.
    Rolled { round: u64, dice: Vec<Face>, outcome: Outcome, points: u32, balance: u64 },
    /// The game ended after `rounds` with `balance`; the `average` has one decimal.
    Ended { rounds: u64, balance: u64, average: String },
}

impl Game for NDice {
    const INFO: Info = Info::new("n-dice", "N-Dice", "Roll for matches and runs").at_most(1);
    type Rules = Rules;
    type Move = Move;
    type Event = Event;
    type View<'a> = &'a Self;

    fn questions(rules: &Rules) -> Vec<Question> {
        vec![rules.how_many_dice()]
    }

    fn new(rules: &Rules, setup: &Setup) -> Result<Self, SetupError> {
        setup.check::<Self>(rules)?;
        let dice = vec![Face::ONE; setup.answer(&rules.how_many_dice())? as usize];
        Ok(Self { bonus: rules.bonus, dice, rounds: 0, balance: 0, over: false })
    }

    #[inline]
    fn start(&mut self, host: &mut impl Host<Event>) {
        (self.rounds, self.balance, self.over) = (0, 0, false);
        self.play_round(host);
    }

    fn apply(&mut self, by: Seat, mv: Move, host: &mut impl Host<Event>) -> Result<(), Refusal> {
        by.must_have(self.turn())?;
        match mv {
            Move::Roll => self.play_round(host),
            Move::End => {
                self.over = true;
                let Self { rounds, balance, .. } = *self;
                host.announce(|| Event::Ended { rounds, balance, average: self.average() });
            }
        }
        Ok(())
    }

    #[inline]
    fn turn(&self) -> Option<Seat> {
        (!self.over).then_some(Seat::FIRST)
    }

    #[inline]
    fn score(&self, _: Seat) -> u64 {
        self.balance
    }

    fn view(&self, _: Audience) -> &Self {
        self
    }

    fn choices(game: &Self, _: Seat) -> Vec<Choice> {
        let roll = Choice::new(Move::Roll, "Roll again");
        let end = Choice::new(Move::End, "End the game").role(Role::Final);
        if game.over { Vec::new() } else { vec![roll, end] }
    }
}

impl NDice {
    /// How many rounds have been played.
    pub fn rounds(&self) -> u64 {
        self.rounds
    }

    /// The points so far.
    pub fn balance(&self) -> u64 {
        self.balance
    }

    /// The points a round with exactly one decimal, halves rounded up.
    pub fn average(&self) -> String {
        score::average(self.balance, self.rounds)
    }

    #[inline]
    fn play_round(&mut self, host: &mut impl Host<Event>) {
        let mut roll = Roll::default();
        for die in &mut self.dice {
            *die = host.roll();
            roll = roll.with(*die);
        }
        let (outcome, points) = roll.score(&self.bonus);
        self.rounds += 1;
        self.balance += u64::from(points);
        let (round, balance) = (self.rounds, self.balance);
        host.announce(|| Event::Rolled {
            round,
            dice: self.dice.clone(),
            outcome,
            points,
            balance,
        });
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Roll => "roll",
            Self::End => "end",
        })
    }
}

impl FromStr for Move {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        match text {
            "roll" | "r" | "again" | "roll again" => Ok(Self::Roll),
            "end" | "e" | "stop" | "end the game" => Ok(Self::End),
            _ => Err(Refusal::unreadable(text)),
        }
    }
}
