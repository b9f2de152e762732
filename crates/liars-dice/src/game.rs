//! The rules of play.

use std::fmt;
use std::str::FromStr;

use dice_bidding::{self as bidding, Bid, Placed};
use dice_core::{Audience, Choice, Face, Game, Hand, Host, Info, Refusal, Role, Seat};
use dice_core::{Setup, SetupError, say};
use serde::Serialize;

use crate::{Challenge, Raise, Rules, View};

/// A game of Liar's Dice.
#[derive(Clone)]
pub struct LiarsDice {
    rules: Rules,
    dice: u32,
    hands: Vec<Hand>,
    bids: Vec<Placed>,
    turn: Seat,
    winner: Option<Seat>,
}

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// `bid QUANTITY FACE`: make a higher bid.
    Bid(Bid),
    /// `liar`: call the last bid a lie.
    Liar,
}

/// Something that happened. Outside this crate it is known only by its JSON.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    /// The call went the way of `seat`, which ends the game.
    CallWon { seat: Seat },
    /// A deal, a bid, a call or its count.
    #[serde(untagged)]
    Bidding(bidding::Event),
}

impl Game for LiarsDice {
    const INFO: Info = Info::new("liars-dice", "Liar's Dice", "Bid on secret dice; call the bluff")
        .at_least(2)
        .with_secrets()
        .rules_first();
    type Rules = Rules;
    type Move = Move;
    type Event = Event;
    type View<'a> = View<'a>;

    fn new(rules: &Rules, setup: &Setup) -> Result<Self, SetupError> {
        setup.check::<Self>(rules)?;
        Ok(Self {
            rules: *rules,
            dice: bidding::dice_on_table(setup.seats(), rules.dice_per_player)?,
            hands: vec![Hand::EMPTY; setup.seats()],
            bids: Vec::new(),
            turn: Seat::FIRST,
            winner: None,
        })
    }

    #[inline]
    fn start(&mut self, host: &mut impl Host<Event>) {
        for (seat, hand) in Seat::all(self.hands.len()).zip(&mut self.hands) {
            *hand = bidding::deal(seat, self.rules.dice_per_player, host);
        }
        self.bids.clear();
        (self.turn, self.winner) = (Seat::FIRST, None);
    }

    // Inlined into the simulator, a move stays in registers from its choice to its effect.
    #[inline(always)]
    fn apply(&mut self, by: Seat, mv: Move, host: &mut impl Host<Event>) -> Result<(), Refusal> {
        match mv {
            Move::Bid(bid) => self.raise(by, bid, host),
            Move::Liar => self.call(by, host),
        }
    }

    #[inline]
    fn turn(&self) -> Option<Seat> {
        self.winner.is_none().then_some(self.turn)
    }

    #[inline]
    fn may_interject(&self, seat: Seat) -> bool {
        seat != self.turn && self.view(Audience::Everyone).may_call(seat)
    }

    #[inline]
    fn score(&self, seat: Seat) -> u64 {
        u64::from(self.winner == Some(seat))
    }

    #[inline]
    fn view(&self, viewer: Audience) -> View<'_> {
        View {
            rules: &self.rules,
            seats: self.hands.len(),
            dice: self.dice,
            own: viewer.seat().and_then(|seat| Some((seat, *self.hands.get(seat.index())?))),
            bids: &self.bids,
            turn: self.turn(),
            shown: self.winner.map(|_| &self.hands[..]),
        }
    }

    fn choices(view: View<'_>, seat: Seat) -> Vec<Choice> {
        let bid = view.raises().choice().filter(|_| view.turn == Some(seat));
        let call =
            view.may_call(seat).then(|| Choice::new(Move::Liar, "Liar!").role(Role::Challenge));
        bid.into_iter().chain(call).collect()
    }
}

impl LiarsDice {
    #[inline(always)]
    fn raise(&mut self, seat: Seat, bid: Bid, host: &mut impl Host<Event>) -> Result<(), Refusal> {
        seat.must_have(self.turn())?;
        bid.must_fit(self.dice)?;
        if let Some(last) = self.bids.last()
            && !self.rules.raise.allows(last.bid, bid)
        {
            return Err(too_low(last.bid, self.rules.raise));
        }
        self.bids.push(Placed { seat, bid });
        self.turn = seat.next(self.hands.len());
        host.announce(|| bidding::Event::Bid { seat, bid }.into());
        Ok(())
    }

    #[inline(always)]
    fn call(&mut self, seat: Seat, host: &mut impl Host<Event>) -> Result<(), Refusal> {
        if self.winner.is_some() || self.rules.challenge == Challenge::Next {
            seat.must_have(self.turn())?;
        }
        let Some(&Placed { seat: bidder, bid }) = self.bids.last() else {
            return Err(Refusal::new("There is no bid to call yet."));
        };
        if seat == bidder {
            return Err(Refusal::new(say![seat, " made that bid, and can't call it a lie."]));
        }
        host.announce(|| bidding::Event::Liar { seat, bidder, bid }.into());
        let count = bidding::reveal(&self.hands, bid, self.rules.wild.face(), host);
        let winner = if count >= bid.quantity { bidder } else { seat };
        self.winner = Some(winner);
        host.announce(|| Event::CallWon { seat: winner });
        Ok(())
    }
}

#[cold]
fn too_low(last: Bid, raise: Raise) -> Refusal {
    Refusal::new(match raise {
        Raise::Quantity => format!("After {last}, a bid needs a greater quantity, of any face."),
        Raise::QuantityOrFace => {
            format!("After {last}, a bid needs a greater quantity, or as many of a higher face.")
        }
        Raise::FaceFirst if last.face == Face::SIX => format!("After {last}, bid more sixes."),
        Raise::FaceFirst => {
            format!("After {last}, bid more {}, or a higher face.", last.face.plural())
        }
    })
}

impl From<bidding::Event> for Event {
    fn from(event: bidding::Event) -> Self {
        Self::Bidding(event)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bid(bid) => f.write_str(&bid.as_move()),
            Self::Liar => f.write_str("liar"),
        }
    }
}

impl FromStr for Move {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        if bidding::is_call(text) { Ok(Self::Liar) } else { text.parse().map(Self::Bid) }
    }
}
