//! A round for two, solved whole.
//!
//! The player follows a balanced [`Plan`] until the rival has proved plain, and then makes the move
//! that a [`Lookahead`] finds best against them, for as long as they stay so.

mod lattice;
mod lookahead;
mod plan;
mod showdown;
#[cfg(test)]
mod tests;
mod training;

use std::sync::Arc;

use dice_core::Hand;

use super::hands::MOST_LISTED;
use super::mix::Mix;
use super::player::Mind;
use super::round::{Round, Stakes, is_on_turn, players, rivals};
use super::standing::Standing;
use super::tells::Tells;
use super::worths::Worths;
use crate::{Action, Bid};
use lattice::Terms;
use lookahead::Lookahead;
use plan::Plan;

/// A rival who is plain at this chance or more is played as such.
const PLAIN: f32 = 0.6;
/// A game of one round is solved only once, so it is given this many times the work.
const ONE_ROUND: usize = 6;
/// With no hand to go by, so many are tried.
const TRIED: usize = 24;

pub(super) struct Duel<R> {
    round: R,
    terms: Terms,
    plan: Arc<Plan>,
    /// The player's side.
    side: usize,
    bids: Vec<Bid>,
    /// What the rival has given away, if they have proved plain.
    tells: Option<Tells>,
}

impl<R: Round> Duel<R> {
    /// `None` unless the player has one rival, and neither has too many dice.
    pub(super) fn of(round: R, mind: Mind) -> Option<Self> {
        let rival = rivals(round, round.seat()).next().filter(|_| players(round) == 2)?;
        let mut seats = [round.seat(), rival];
        seats.rotate_left(usize::from(round.held(rival) < round.held(round.seat())));
        let dice = seats.map(|seat| round.held(seat));
        let raising = round.raising(rival);
        if dice[0] == 0 || dice[1] > MOST_LISTED || raising != round.raising(round.seat()) {
            return None;
        }
        let prize = |seat| (100.0 * Standing::prize(round, seat) + 0.5) as u16;
        let has_exact = round.stakes().calls(true).any(|call| call == Action::Exact);
        let terms = Terms {
            dice,
            wild: round.wild(),
            raising,
            prizes: has_exact.then(|| seats.map(prize)),
            effort: if let Stakes::Game { .. } = round.stakes() { ONE_ROUND } else { 1 },
        };
        Some(Self {
            round,
            terms,
            plan: Plan::of(terms),
            side: usize::from(seats[1] == round.seat()),
            bids: round.bids().iter().map(|placed| placed.bid).collect(),
            tells: Some(mind.size_up(round, rival)).filter(|tells| tells.plainness >= PLAIN),
        })
    }

    /// Whether the rival has proved plain.
    pub(super) fn has_read_rival(&self) -> bool {
        self.tells.is_some()
    }

    /// The plan's moves for the player on turn, unless there is better to go by.
    pub(super) fn planned(&self) -> Option<Mix> {
        self.plan_for(self.round.hand(), &self.bids).and_then(|mix| Mix::sound(self.round, mix))
    }

    fn plan_for(&self, hand: Hand, bids: &[Bid]) -> Option<Vec<(Action, f64)>> {
        let place = self.terms.hands(self.side).place(hand);
        let moves =
            self.tells.is_none().then(|| self.plan.moves(self.side, bids, place..place + 1));
        let moves = moves.filter(|moves| !moves.is_empty())?;
        Some(moves.into_iter().map(|(mv, shares)| (mv, shares[0].into())).collect())
    }

    /// How the player stands in the round, and what their moves and `asked` are worth.
    pub(super) fn worths(&self, asked: Option<Action>) -> Worths {
        let mut lookahead = Lookahead::new(self);
        if !self.round.hand().is_empty() {
            return match is_on_turn(self.round) {
                true => lookahead.worths(self.round.hand(), asked),
                false => Worths::waiting(lookahead.standing(self.round.hand())),
            };
        }
        // Hands are tried at even steps through their chances.
        let (hands, mut below, mut sum) = (self.terms.hands(self.side), 0.5, 0.0);
        for (&hand, chance) in hands.list.iter().zip(&hands.chances) {
            let above = below + chance * TRIED as f32;
            let steps = above.floor() - below.floor();
            sum += if steps > 0.0 { steps * lookahead.standing(hand) } else { 0.0 };
            below = above;
        }
        Worths::waiting(sum / TRIED as f32)
    }
}
