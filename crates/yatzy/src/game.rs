//! The rules of play.

use dice_core::{Audience, Choice, Game, Hand, Host, Info, Refusal, Seat, Setup, SetupError};

use crate::position::{Fill, Position};
use crate::rules::DICE;
use crate::{Category, Event, Move, Rules, Scorecard, choices};

/// A game of Yatzy. It has no secrets, so it is its own view.
#[derive(Clone, Debug)]
pub struct Yatzy {
    rules: Rules,
    pub(crate) cards: Vec<Scorecard>,
    turn: Option<Seat>,
    dice: Hand,
    /// Those of the dice that were kept from the last roll.
    pub(crate) kept: Hand,
    rolls_left: u32,
    /// The first seat with the highest total on a full card.
    pub(crate) leader: Option<Seat>,
}

impl Game for Yatzy {
    const INFO: Info =
        Info::new("yatzy", "Yatzy", "Five dice, and a card to fill").also_called(&["yatzi"]);
    type Rules = Rules;
    type Move = Move;
    type Event = Event;
    type View<'a> = &'a Self;

    fn new(rules: &Rules, setup: &Setup) -> Result<Self, SetupError> {
        setup.check::<Self>(rules)?;
        Ok(Self {
            rules: *rules,
            cards: vec![Scorecard::new(rules); setup.seats()],
            turn: None,
            dice: Hand::EMPTY,
            kept: Hand::EMPTY,
            rolls_left: 0,
            leader: None,
        })
    }

    fn start(&mut self, _: &mut impl Host<Event>) {
        self.cards.fill(Scorecard::new(&self.rules));
        self.leader = None;
        self.pass_to(Seat::FIRST);
    }

    fn apply(&mut self, by: Seat, mv: Move, host: &mut impl Host<Event>) -> Result<(), Refusal> {
        by.must_have(self.turn)?;
        match mv {
            Move::Roll => self.roll(by, Hand::EMPTY, host),
            _ if self.dice.is_empty() => Err(Refusal::new("A turn starts with a roll.")),
            Move::Keep(kept) => self.roll(by, kept, host),
            Move::Score(category) => self.fill(by, category, host),
        }
    }

    #[inline]
    fn turn(&self) -> Option<Seat> {
        self.turn
    }

    #[inline]
    fn score(&self, seat: Seat) -> u64 {
        self.card(seat).total().into()
    }

    fn view(&self, _: Audience) -> &Self {
        self
    }

    fn choices(game: &Self, seat: Seat) -> Vec<Choice> {
        if game.turn == Some(seat) { choices::all(game) } else { Vec::new() }
    }
}

impl Yatzy {
    fn roll(&mut self, seat: Seat, kept: Hand, host: &mut impl Host<Event>) -> Result<(), Refusal> {
        if self.rolls_left == 0 {
            return Err(Refusal::new("You have no rolls left. Fill a box."));
        } else if self.dice.without(kept).is_none() {
            return Err(Refusal::new(format!("Keep only dice that you have: {}.", self.dice)));
        } else if kept.len() == DICE {
            return Err(Refusal::new("To keep all five dice, fill a box with them."));
        }
        let (dice, rolls_left) = (kept.and(host.roll_hand(DICE - kept.len())), self.rolls_left - 1);
        (self.dice, self.kept, self.rolls_left) = (dice, kept, rolls_left);
        host.announce(|| Event::Rolled { seat, dice, kept, rolls_left });
        Ok(())
    }

    fn fill(
        &mut self,
        seat: Seat,
        category: Category,
        host: &mut impl Host<Event>,
    ) -> Result<(), Refusal> {
        self.must_allow(category)?;
        let fill = self.position().fill(&self.rules, category, self.dice);
        let Fill { points, bonus, extra, .. } = fill;
        let total = self.card(seat).total() + points;
        host.announce(|| Event::Scored { seat, category, points, total });
        if bonus > 0 {
            host.announce(|| Event::UpperBonus { seat, points: bonus, total: total + bonus });
        }
        if extra > 0 {
            let total = total + bonus + extra;
            host.announce(|| Event::ExtraBonus { seat, points: extra, total });
        }
        self.cards[seat.index()].enter(fill);
        let leads = self.leader.is_none_or(|leader| self.score(seat) > self.score(leader));
        if fill.next.open.is_empty() && leads {
            self.leader = Some(seat);
        }
        self.pass_to(seat.next(self.cards.len()));
        Ok(())
    }

    fn must_allow(&self, category: Category) -> Result<(), Refusal> {
        let (position, title) = (self.position(), category.title());
        let allowed = position.allowed(&self.rules, self.dice);
        Err(Refusal::new(match allowed.upper().iter().next() {
            _ if allowed.has(category) => return Ok(()),
            _ if !self.rules.boxes().has(category) => format!("This card has no box for {title}."),
            _ if !position.open.has(category) => format!("You have already filled {title}."),
            Some(own) => format!("This joker must go in {}, as that box is open.", own.title()),
            None => "This joker must go in a lower box, as one is open.".to_owned(),
        }))
    }

    /// The game is over when the turn comes to a full card.
    fn pass_to(&mut self, seat: Seat) {
        self.turn = self.card(seat).open().next().map(|_| seat);
        (self.dice, self.kept, self.rolls_left) = (Hand::EMPTY, Hand::EMPTY, self.rules.rolls);
    }

    /// The rules in force.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// A seat's card.
    pub fn card(&self, seat: Seat) -> &Scorecard {
        &self.cards[seat.index()]
    }

    /// The five dice, or none before the first roll of a turn.
    pub fn dice(&self) -> Hand {
        self.dice
    }

    /// How many more times the player on turn may roll.
    pub fn rolls_left(&self) -> u32 {
        self.rolls_left
    }

    /// The card of the player on turn.
    pub(crate) fn own_card(&self) -> &Scorecard {
        self.card(self.turn.unwrap_or_default())
    }

    pub(crate) fn position(&self) -> Position {
        self.own_card().position
    }

    /// The ways to end the turn now.
    pub(crate) fn fills(&self) -> impl Iterator<Item = Fill> {
        let fills = (!self.dice.is_empty()).then(|| self.position().fills(&self.rules, self.dice));
        fills.into_iter().flatten()
    }

    /// Which turn of theirs the player on turn is in, from 1.
    pub(crate) fn round(&self) -> u32 {
        self.rules.boxes().len() - self.position().open.len() + 1
    }
}
