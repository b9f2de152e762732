//! The rules of play.

use dice_bidding::{self as bidding, Action, Bid, Placed};
use dice_core::{Audience, Choice, Game, Hand, Host, Info, Refusal, Role, Seat};
use dice_core::{Setup, SetupError, say};
use serde::Serialize;

use crate::view::Public;
use crate::{CalzaBy, CalzaPrize, Move, PalificoFace, Rules, View, raise};

/// A match of Dudo.
#[derive(Clone)]
pub struct Dudo {
    public: Public,
    hands: Vec<Hand>,
}

/// Something that happened. Outside this crate it is known only by its JSON.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    /// Round number `round` begins, with `dice` on the table; it may be a `palifico` round, in
    /// which `face` says who may change the face.
    Round {
        round: u32,
        dice: u32,
        palifico: bool,
        #[serde(skip)]
        face: PalificoFace,
    },
    /// `seat` called the `bid` of `bidder` exactly right.
    Exact { seat: Seat, bidder: Seat, bid: Bid },
    /// `seat` lost a die, and has `left`. If by calling `exact`, the bid wasn't.
    DieLost { seat: Seat, left: u32, exact: bool },
    /// `seat` was exactly right, and has `left`. If that is the `prize`, they `regained` a die
    /// unless they had them all.
    ExactlyRight {
        seat: Seat,
        left: u32,
        regained: bool,
        #[serde(skip)]
        prize: CalzaPrize,
    },
    /// A deal, a bid, a call or its count.
    #[serde(untagged)]
    Bidding(bidding::Event),
}

impl Game for Dudo {
    const INFO: Info =
        Info::new("dudo", "Dudo", "Liar's Dice, down to the last die").at_least(2).with_secrets();
    type Rules = Rules;
    type Move = Move;
    type Event = Event;
    type View<'a> = View<'a>;

    fn new(rules: &Rules, setup: &Setup) -> Result<Self, SetupError> {
        setup.check::<Self>(rules)?;
        bidding::dice_on_table(setup.seats(), rules.dice_per_player)?;
        let public = Public::new(*rules, setup.seats());
        Ok(Self { public, hands: vec![Hand::EMPTY; setup.seats()] })
    }

    fn start(&mut self, host: &mut impl Host<Event>) {
        let public = &mut self.public;
        public.held.fill(public.rules.dice_per_player);
        public.has_been_down_to_one.fill(false);
        public.out_in_round.fill(0);
        public.earlier.clear();
        public.round = 0;
        self.open_round(Seat::FIRST, false, host);
    }

    fn apply(&mut self, by: Seat, mv: Move, host: &mut impl Host<Event>) -> Result<(), Refusal> {
        let is_open_to_all = mv == Move::Exact && self.public.rules.calza_by != CalzaBy::Turn;
        if !is_open_to_all || self.turn().is_none() {
            by.must_have(self.turn())?;
        }
        match (mv, self.public.bids.last()) {
            (Move::Bid(bid), _) => self.raise(by, bid, host),
            (_, None) => Err(Refusal::new("There is no bid to call yet.")),
            (Move::Exact, Some(&last)) => self.call_exact(by, last, host),
            (Move::Liar, Some(&last)) => {
                self.call_liar(by, last, host);
                Ok(())
            }
        }
    }

    #[inline]
    fn turn(&self) -> Option<Seat> {
        self.public.turn
    }

    #[inline]
    fn may_interject(&self, seat: Seat) -> bool {
        self.public.may_call_exact(seat) && self.turn() != Some(seat)
    }

    #[inline]
    fn score(&self, seat: Seat) -> u64 {
        self.public.held[seat.index()].into()
    }

    #[inline]
    fn view(&self, viewer: Audience) -> View<'_> {
        let own = viewer.seat().and_then(|seat| Some((seat, *self.hands.get(seat.index())?)));
        View { public: &self.public, own }
    }

    fn choices(view: View<'_>, seat: Seat) -> Vec<Choice> {
        let is_on_turn = view.public.turn == Some(seat);
        let call = |mv, label| Choice::new(mv, label).role(Role::Challenge);
        let bid = is_on_turn.then(|| view.raises().choice()).flatten();
        let liar = (is_on_turn && view.last_bid().is_some()).then(|| call(Move::Liar, "Liar!"));
        let exact = view.public.may_call_exact(seat).then(|| call(Move::Exact, "Exactly right!"));
        [bid, liar, exact].into_iter().flatten().collect()
    }
}

impl Dudo {
    fn open_round(&mut self, opener: Seat, palifico: bool, host: &mut impl Host<Event>) {
        let public = &mut self.public;
        public.round += 1;
        public.dice = public.held.iter().sum();
        public.bids.clear();
        (public.turn, public.palifico) = (Some(opener), palifico);
        let (round, dice, face) = (public.round, public.dice, public.rules.palifico_face);
        host.announce(|| Event::Round { round, dice, palifico, face });
        for (seat, &held) in Seat::all(self.hands.len()).zip(&public.held) {
            self.hands[seat.index()] =
                if held > 0 { bidding::deal(seat, held, host) } else { Hand::EMPTY };
        }
    }

    fn raise(&mut self, seat: Seat, bid: Bid, host: &mut impl Host<Event>) -> Result<(), Refusal> {
        let public = &mut self.public;
        bid.must_fit(public.dice)?;
        let last = public.bids.last().map(|last| last.bid);
        let least = public.raising(seat).least(last, bid.face);
        if least.is_none_or(|least| bid.quantity < least) {
            return Err(raise::refusal(last, bid.face, least, &public.rules));
        }
        public.bids.push(Placed { seat, bid });
        public.turn = public.next_with_dice(seat);
        host.announce(|| bidding::Event::Bid { seat, bid }.into());
        Ok(())
    }

    fn call_liar(&mut self, seat: Seat, last: Placed, host: &mut impl Host<Event>) {
        let Placed { seat: bidder, bid } = last;
        host.announce(|| bidding::Event::Liar { seat, bidder, bid }.into());
        self.public.remember(seat, Action::Liar, &self.hands);
        let count = bidding::reveal(&self.hands, bid, self.public.wild(), host);
        let loser = if count >= bid.quantity { seat } else { bidder };
        let is_down_to_one = self.lose_die(loser, false, host);
        self.end_round(loser, is_down_to_one, host);
    }

    fn call_exact(
        &mut self,
        seat: Seat,
        Placed { seat: bidder, bid }: Placed,
        host: &mut impl Host<Event>,
    ) -> Result<(), Refusal> {
        if !self.public.rules.calza {
            return Err(Refusal::new("Calling exact needs the house rule calza, which is off."));
        } else if self.public.palifico {
            return Err(Refusal::new("Nobody may call exact in a palifico round."));
        } else if seat == bidder {
            return Err(Refusal::new(say![seat, " made that bid, and can't call it exact."]));
        } else if self.public.held[seat.index()] == 0 {
            return Err(Refusal::new(say![seat, " is out, and can't call exact."]));
        } else if !self.public.may_call_exact(seat) {
            return Err(Refusal::new(
                "By the house rule calza_by, the player on turn can't call exact.",
            ));
        }
        host.announce(|| Event::Exact { seat, bidder, bid });
        self.public.remember(seat, Action::Exact, &self.hands);
        let count = bidding::reveal(&self.hands, bid, self.public.wild(), host);
        let is_down_to_one = match count == bid.quantity {
            true => self.reward(seat, bidder, host),
            false => self.lose_die(seat, true, host),
        };
        self.end_round(seat, is_down_to_one, host);
        Ok(())
    }

    /// Gives `seat` the prize for being exactly right. Says whether that brought anyone down to one
    /// die for the first time.
    fn reward(&mut self, seat: Seat, bidder: Seat, host: &mut impl Host<Event>) -> bool {
        let Rules { calza_prize: prize, dice_per_player, .. } = self.public.rules;
        let held = &mut self.public.held[seat.index()];
        let regained = prize == CalzaPrize::Regain && *held < dice_per_player;
        *held += u32::from(regained);
        host.announce(|| Event::ExactlyRight { seat, left: *held, regained, prize });
        match prize {
            CalzaPrize::Regain => false,
            CalzaPrize::BidderLoses => self.lose_die(bidder, false, host),
            CalzaPrize::OthersLose => {
                let mut is_down_to_one = false;
                for other in seat.others(self.hands.len()) {
                    if self.public.held[other.index()] > 0 {
                        is_down_to_one |= self.lose_die(other, false, host);
                    }
                }
                is_down_to_one
            }
        }
    }

    /// Takes a die from `seat`, and says whether they are down to one for the first time.
    fn lose_die(&mut self, seat: Seat, exact: bool, host: &mut impl Host<Event>) -> bool {
        let public = &mut self.public;
        public.held[seat.index()] -= 1;
        let left = public.held[seat.index()];
        host.announce(|| Event::DieLost { seat, left, exact });
        if left == 0 {
            public.out_in_round[seat.index()] = public.round;
        }
        left == 1 && !std::mem::replace(&mut public.has_been_down_to_one[seat.index()], true)
    }

    /// Ends the match, or lets `seat` open the next round, or the next player if they are out.
    fn end_round(&mut self, seat: Seat, is_down_to_one: bool, host: &mut impl Host<Event>) {
        let public = &mut self.public;
        let players = public.held.iter().filter(|&&held| held > 0).count();
        let palifico = public.rules.palifico && is_down_to_one && players > 2;
        let is_in = public.held[seat.index()] > 0;
        let opener = if is_in { Some(seat) } else { public.next_with_dice(seat) };
        match opener.filter(|_| players > 1) {
            Some(opener) => self.open_round(opener, palifico, host),
            None => public.turn = None,
        }
    }
}

impl From<bidding::Event> for Event {
    fn from(event: bidding::Event) -> Self {
        Self::Bidding(event)
    }
}
