//! A round at any table, read bid by bid.
//!
//! Each bid is put back into the [`Turn`] at which it was made. That says how likely each hand was
//! to make it, and Bayes's rule does the rest. The reading uses nobody's dice, so two players who
//! think alike agree on it, and each knows what the other will make of a bid.

mod raise;
mod turn;

use dice_core::{Face, Seat};

use super::hands::{Hands, Support, support};
use super::lanes;
use super::outlook::Outlook;
use super::player::Mind;
use super::round::{Round, Stakes, calls, is_on_turn, last_bid, players, rivals};
use super::spread::{Spread, Tail};
use super::standing::Standing;
use super::tells::Tells;
use super::worths::Worths;
use crate::{Action, Bid, Placed};
use turn::Turn;
pub(super) use turn::VAGUENESS;

/// Where anyone may call, so many are reckoned with.
const MOST_CALLERS: usize = 5;

/// The least that waiting is worth where anyone may call. Reckoned strictly it is next to nothing
/// whenever another might call first, and everyone would race to call the safest bid.
const PATIENCE: f32 = 0.22;

/// What everyone can tell of everyone's dice.
pub(super) struct Table<R> {
    round: R,
    mind: Mind,
    players: u32,
    /// What a right call of exact is worth.
    prize: f32,
    /// Those who have bid lately, or may call.
    known: Vec<Known>,
    /// By face, the count among all other dice.
    silent: [Spread; 6],
    /// What the last bid was worth to its bidder, by how many of their dice count.
    last_worth: Vec<f32>,
    /// The chance that nobody calls it who has yet to be asked.
    last_passes: f32,
}

/// What everyone can tell of one player.
struct Known {
    seat: Seat,
    hands: &'static Hands,
    range: Vec<f32>,
    /// The range, counted by face.
    counts: [Vec<f32>; 6],
    tells: Tells,
}

impl<R: Round> Table<R> {
    pub(super) fn read(round: R, mind: Mind) -> Self {
        let is_open = round.stakes() == Stakes::Game { anyone_calls: true } && players(round) > 2;
        let mind = if is_open { mind.among_callers() } else { mind };
        let (bids, wild) = (round.bids(), round.wild());
        let first = bids.len().saturating_sub(mind.memory);
        let from = bids.get(first).map_or(round.turn(), |placed| placed.seat);
        let involved = rivals(round, from).take(bids.len() - first + MOST_CALLERS);
        let mut seats: Vec<_> = [from].into_iter().chain(involved).collect();
        if !seats.contains(&round.seat()) {
            seats.push(round.seat());
        }
        let stranger = |&seat: &Seat| {
            let hands = Hands::of(round.held(seat), wild);
            let (range, counts) = (hands.chances.clone(), hands.usual_counts.clone());
            Known { seat, hands, range, counts, tells: mind.size_up(round, seat) }
        };
        let silent = round.dice() - seats.iter().map(|&seat| round.held(seat)).sum::<u32>();
        let mut table = Self {
            round,
            mind,
            players: players(round),
            prize: Standing::prize(round, round.seat()),
            known: seats.iter().map(stranger).collect(),
            silent: Face::ALL.map(|face| Spread::unseen(silent, face, wild)),
            last_worth: Vec::new(),
            last_passes: 1.0,
        };
        for (index, &placed) in bids.iter().enumerate().skip(first) {
            let before = index.checked_sub(1).map(|before| bids[before].bid);
            table.hear(before, placed, index + 1 == bids.len());
        }
        table
    }

    /// Takes in a bid, and the silence of those who could have called it out of turn.
    fn hear(&mut self, before: Option<Bid>, Placed { seat, bid }: Placed, is_last: bool) {
        let turn = Turn::solve(self, seat, before);
        let (raise, bidder) = (turn.weigh(self, bid), self.know(seat));
        let (round, held) = (self.round, bidder.hands.dice);
        let raising = round.raising(seat);
        let outlook = Outlook::new(before, raising, [held, round.dice()], round.wild());
        let (forecast, plainness) = (bidder.tells.forecast(&outlook), bidder.tells.plainness);
        let fit = |&hand: &Support| {
            let (usual, chance) = forecast.raises(hand)[bid.face.index()];
            let plain = if usual == Some(bid) { chance } else { 0.0 };
            plainness * plain
                + (1.0 - plainness) * turn.share(&raise, hand)
                + outlook.whim(bid, hand)
        };
        let fits: Vec<_> = bidder.hands.supports.iter().map(fit).collect();
        self.weigh(seat, fits);

        let (mut is_asked, viewer) = (!is_last || seat != self.round.seat(), self.round.seat());
        self.last_passes = 1.0;
        for answer in raise.answers.iter().skip(1).chain(raise.answers.first()) {
            is_asked &= !is_last || answer.seat != viewer;
            if is_asked && answer.seat != raise.answers[0].seat {
                let passes = self.know(answer.seat).hands.look_up(bid.face, &answer.passes);
                self.weigh(answer.seat, passes.map(|passes| passes + 0.02).collect());
            } else if answer.seat != viewer {
                self.last_passes *= answer.passes_in_all;
            }
        }
        self.last_worth = raise.worth;
    }

    fn weigh(&mut self, seat: Seat, fits: Vec<f32>) {
        let Some(known) = self.known.iter_mut().find(|known| known.seat == seat) else { return };
        known.range.iter_mut().zip(fits).for_each(|(weight, fit)| *weight *= fit);
        lanes::normalise(&mut known.range);
        known.counts = known.hands.counts(&known.range);
    }

    fn know(&self, seat: Seat) -> &Known {
        let known = self.known.iter().find(|known| known.seat == seat);
        known.expect("whoever has bid lately or may call is known")
    }

    /// By face, the count among the dice of everyone but `seats`.
    fn without(&self, seats: &[Seat]) -> [Tail; 6] {
        Face::ALL.map(|face| {
            let others = self.known.iter().filter(|known| !seats.contains(&known.seat));
            let add = |sum: Spread, known: &Known| sum.plus(&known.counts[face.index()]);
            others.fold(self.silent[face.index()].clone(), add).tail()
        })
    }

    /// Those who may call a bid of `seat`, the next on turn first.
    fn callers(&self, seat: Seat) -> impl Iterator<Item = Seat> {
        let is_open = self.round.stakes() == Stakes::Game { anyone_calls: true };
        rivals(self.round, seat).take(if is_open { MOST_CALLERS } else { 1 })
    }

    /// What it is worth to a player that a bid of this `chance` is raised by someone else.
    fn goes_on(&self, chance: f32) -> f32 {
        // The bidding must pass everyone else to come back, and it is then an even matter.
        let players = self.players as f32;
        let at_stake = (0.5 * lanes::power(chance, self.players - 2)).min(players.recip());
        match self.round.stakes() {
            Stakes::Game { anyone_calls: true } => 0.5 / (players - 1.0),
            Stakes::Game { anyone_calls: false } => at_stake,
            Stakes::Die { .. } => 1.0 - at_stake,
        }
    }

    /// How the player stands in the round, and what their moves and `asked` are worth.
    pub(super) fn worths(&self, asked: Option<Action>) -> Worths {
        let (round, seat) = (self.round, self.round.seat());
        let (hand, own) = (support(round.hand(), round.wild()), self.know(seat));
        let is_blind = round.hand().is_empty();
        if is_on_turn(round) {
            let turn = Turn::solve(self, seat, last_bid(round));
            if is_blind {
                let best = own.hands.supports.iter().map(|&hand| turn.best(hand));
                return Worths::waiting(lanes::dot(&best.collect::<Vec<_>>(), &own.range));
            }
            return turn.worths(self, hand, asked);
        }
        let Some(&Placed { seat: bidder, bid }) = round.bids().last() else {
            return Worths::waiting(self.goes_on(1.0));
        };
        let (face, others) = (bid.face.index(), self.without(&[seat]));
        if bidder == seat {
            let by_chance = own.counts[face].iter().zip(&self.last_worth).map(|(a, b)| a * b).sum();
            let by_hand = self.last_worth[usize::from(hand[face])];
            return Worths::waiting(if is_blind { by_chance } else { by_hand });
        }
        let chance = |quantity| others[face].reaches(quantity, hand[face].into());
        let goes_on = self.goes_on(chance(bid.quantity));
        let mut worths = Worths::waiting(match round.stakes() {
            Stakes::Game { .. } => (self.last_passes * goes_on).max(PATIENCE),
            Stakes::Die { .. } => goes_on,
        });
        for call in calls(round).filter(|_| !is_blind) {
            worths.add_call(call, chance(bid.quantity), chance(bid.quantity + 1), self.prize);
        }
        worths
    }
}
