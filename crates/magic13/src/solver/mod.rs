//! Solves the whole game.
//!
//! Totals only grow, so pairs of totals are solved from the goal backwards. A tied round comes
//! back to the same totals: that makes one fixed point for each pair, found by Newton's method.

mod round;
#[cfg(test)]
mod tests;

use std::sync::OnceLock;

use dice_core::{Game, Interrupted, Workshop};
use round::{Round, Stakes, Turn};

use crate::{Magic13, Move, Rules};

/// About how many steps a solve may take: a few seconds' worth.
const BUDGET: f64 = 1e9;

/// Chances that differ by less than this are taken to be equal.
const PRECISION: f64 = 1e-13;

/// Where the player on turn stands.
#[derive(Clone, Copy)]
pub(crate) struct Position {
    /// That player's total, then the other's.
    pub(crate) totals: [u64; 2],
    pub(crate) points: u64,
    pub(crate) to_beat: Option<u64>,
}

impl Position {
    pub(crate) fn of(game: &Magic13) -> Self {
        let totals = [game.seat, game.seat.next(2)].map(|seat| game.score(seat));
        Self { totals, points: game.points(), to_beat: game.to_beat() }
    }
}

/// The chance that a round's opener wins the game, for every pair of totals.
pub(crate) struct Solution {
    turn: Turn,
    /// The most points still needed that are told apart. Unless the rules are huge, it is the goal.
    horizon: usize,
    /// By the points that the opener and the other player still need, less one.
    chances: Vec<f64>,
    /// What the opener's moves are worth, by the same slots and then by points. That takes a whole
    /// round's solving, so it is kept once it has been asked for.
    openings: Vec<OnceLock<Vec<[f64; 3]>>>,
}

impl Solution {
    /// Whether these rules can be solved in full within seconds.
    pub(crate) fn is_feasible(rules: &Rules) -> bool {
        Self::horizon(&Turn::new(rules)) == rules.goal as usize
    }

    fn horizon(turn: &Turn) -> usize {
        ((BUDGET / turn.work()).sqrt() as usize).clamp(1, turn.rules.goal as usize)
    }

    pub(crate) fn new(rules: &Rules, workshop: &dyn Workshop) -> Result<Self, Interrupted> {
        let turn = Turn::new(rules);
        let horizon = Self::horizon(&turn);
        let chances = vec![0.5; horizon * horizon];
        let openings = vec![OnceLock::new(); chances.len()];
        let mut solution = Self { turn, horizon, chances, openings };
        let pairs = (1..=horizon).flat_map(|a| (1..=a).map(move |b| (a, b)));
        for (settled, (a, b)) in pairs.enumerate() {
            let done = (2 * settled + 1) as f64 / (horizon * (horizon + 1)) as f64;
            solution.settle(a, b, || workshop.progress(done))?;
        }
        Ok(solution)
    }

    /// Whether the chances at these totals are exact, as they are within the horizon of the goal.
    pub(crate) fn is_exact(&self, totals: [u64; 2]) -> bool {
        totals.iter().all(|total| total + self.horizon as u64 >= self.turn.rules.goal.into())
    }

    /// Finds the chances of needing `a` and `b`, and `b` and `a`: if the players take turns to
    /// open, a tie leads from each to the other.
    fn settle(
        &mut self,
        a: usize,
        b: usize,
        go_on: impl Fn() -> Result<(), Interrupted>,
    ) -> Result<(), Interrupted> {
        let slots = [self.slot(a, b), self.slot(b, a)];
        let guesses = [self.slot((a - 1).max(1), b), self.slot(b, (a - 1).max(1))];
        (self.chances[slots[0]], self.chances[slots[1]]) =
            guesses.map(|at| self.chances[at]).into();
        for iteration in 0..10_000 {
            go_on()?;
            let [x, y] = slots.map(|at| self.chances[at]);
            let f = self.round(a, b).opening();
            let g = if a == b { f } else { self.round(b, a).opening() };
            let (dx, dy) = (f.chance - x, g.chance - y);
            // Newton's method can circle in a game of two players. Plain iteration can't.
            let (s, t) = if iteration < 12 { (f.ties, g.ties) } else { (0.0, 0.0) };
            let (dx, dy) = if self.turn.rules.alternate_first {
                ((dx - s * dy) / (1.0 - s * t), (dy - t * dx) / (1.0 - s * t))
            } else {
                (dx / (1.0 - s), dy / (1.0 - t))
            };
            (self.chances[slots[0]], self.chances[slots[1]]) = (x + dx, y + dy);
            if dx.abs().max(dy.abs()) < PRECISION {
                break;
            }
        }
        Ok(())
    }

    fn slot(&self, opener_needs: usize, other_needs: usize) -> usize {
        (opener_needs - 1) * self.horizon + other_needs - 1
    }

    /// The round in which the opener needs `a` points and the other player `b`.
    fn round(&self, a: usize, b: usize) -> Round<'_, impl Stakes> {
        let chance = move |opener_adds: usize, other_adds: usize| match (
            a.saturating_sub(opener_adds),
            b.saturating_sub(other_adds),
        ) {
            (0, _) => 1.0,
            (_, 0) => 0.0,
            (a, b) if self.turn.rules.alternate_first => 1.0 - self.chances[self.slot(b, a)],
            (a, b) => self.chances[self.slot(a, b)],
        };
        Round::new(&self.turn, chance, b)
    }

    /// The points that two players still need, scaled down if they lie beyond the horizon.
    fn needs(&self, totals: [u64; 2]) -> [usize; 2] {
        let needs =
            totals.map(|total| u64::from(self.turn.rules.goal).saturating_sub(total) as usize);
        let scale = needs[0].max(needs[1]).max(self.horizon);
        needs.map(|need| (need * self.horizon).div_ceil(scale).max(1))
    }

    /// The chance that the player who is about to open a round wins the game.
    pub(crate) fn chance(&self, totals: [u64; 2]) -> f64 {
        let [a, b] = self.needs(totals);
        self.chances[self.slot(a, b)]
    }

    /// The first of [`ranked`](Self::ranked).
    pub(crate) fn best(&self, position: Position, moves: &[Move]) -> Move {
        self.ranked(position, moves).next().map_or(Move::RollOne, |(best, _)| best)
    }

    /// These moves with the chance that each gives of winning the game, best first. Among equals
    /// stopping comes first, so that a sure win is taken and a lost cause isn't dragged out.
    pub(crate) fn ranked(
        &self,
        position: Position,
        moves: &[Move],
    ) -> impl Iterator<Item = (Move, f64)> + use<> {
        let ([mine, theirs], points) = (self.needs(position.totals), position.points as usize);
        let chances = match position.to_beat {
            None if points < self.turn.hopeless() => {
                let solve = || self.round(mine, theirs).opener_table();
                self.openings[self.slot(mine, theirs)].get_or_init(solve)[points]
            }
            None => self.round(mine, theirs).opener_moves(points),
            Some(opening) => self.round(theirs, mine).answerer_moves(opening as usize, points),
        };
        let mut ranked = [0, 1, 2].map(|index| moves.get(index).map(|&mv| (mv, chances[index])));
        let merit = |entry: &Option<(Move, f64)>| match *entry {
            Some((Move::Stop, chance)) => chance + 10.0 * PRECISION,
            Some((_, chance)) => chance,
            None => -1.0,
        };
        ranked.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
        ranked.into_iter().flatten()
    }
}
