//! Solves the whole game.
//!
//! Totals only grow, so pairs of totals are solved from the goal backwards. A tied round comes
//! back to the same totals: that makes one fixed point for each pair, found by Newton's method.

mod round;

use std::sync::OnceLock;

use dice_core::{Interrupted, Workshop};
use round::{Round, Stakes, Turn};

use crate::{Move, Rules};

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

/// The chance that a round's opener wins the game, for every pair of totals.
pub(crate) struct Solution {
    turn: Turn,
    /// The most points still needed that are told apart. Unless the rules are huge, it is the goal.
    horizon: usize,
    /// By the points that the opener and the other player still need, less one.
    chances: Vec<f64>,
    /// The opener's best moves, by the same slots and then by points. Finding one solves a whole
    /// round, so each is kept once it has been asked for.
    openings: Vec<OnceLock<Move>>,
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
        let openings = vec![OnceLock::new(); chances.len() * (turn.hopeless() + 1)];
        let mut solution = Self { turn, horizon, chances, openings };
        for further in 1..=horizon {
            for nearer in 1..=further {
                workshop
                    .progress((further * (further - 1) + 2 * nearer) as f64 / solution.size())?;
                solution.settle(further, nearer);
            }
        }
        Ok(solution)
    }

    fn size(&self) -> f64 {
        (self.horizon * (self.horizon + 1)) as f64
    }

    pub(crate) fn is_exact(&self) -> bool {
        self.horizon == self.turn.rules.goal as usize
    }

    /// Finds the chances of needing `a` and `b`, and `b` and `a`: if the players take turns to
    /// open, a tie leads from each to the other.
    fn settle(&mut self, a: usize, b: usize) {
        let slots = [self.slot(a, b), self.slot(b, a)];
        let guesses = [self.slot((a - 1).max(1), b), self.slot(b, (a - 1).max(1))];
        (self.chances[slots[0]], self.chances[slots[1]]) =
            guesses.map(|at| self.chances[at]).into();
        for iteration in 0..10_000 {
            let [x, y] = slots.map(|at| self.chances[at]);
            let [f, g] = [(a, b), (b, a)].map(|(a, b)| self.round(a, b).opening());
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
        let find = || self.ranked(position, moves).next().map_or(Move::RollOne, |(best, _)| best);
        let (points, hopeless) = (position.points as usize, self.turn.hopeless());
        if position.to_beat.is_some() || points >= hopeless {
            return find();
        }
        // A roll can score nothing, so 0 points before any roll has a place of its own.
        let place = if moves.contains(&Move::Stop) { points + 1 } else { 0 };
        let [mine, theirs] = self.needs(position.totals);
        *self.openings[self.slot(mine, theirs) * (hopeless + 1) + place].get_or_init(find)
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

#[cfg(test)]
mod tests {
    use dice_core::Unattended;

    use super::*;

    fn solve(rules: Rules) -> Solution {
        Solution::new(&rules, &Unattended).unwrap()
    }

    #[test]
    fn the_chances_are_the_reference_values() {
        let standard = solve(Rules::default());
        let undoubled = solve(Rules { multiplier: 1, ..Rules::default() });
        for (solution, totals, expected) in [
            (&standard, [0, 0], 0.443520208),
            (&standard, [49, 49], 0.469093383),
            (&standard, [26, 13], 0.649550045),
            (&standard, [0, 40], 0.047336000),
            (&undoubled, [0, 0], 0.428916562),
        ] {
            let chance = solution.chance(totals);
            assert!((chance - expected).abs() < 1e-9, "{totals:?}: {chance}");
        }
    }

    #[test]
    fn the_opening_moves_are_the_reference_ones() {
        let solution = solve(Rules::default());
        for points in 0..40 {
            let expected = match points {
                0 | 1 | 5 => Move::RollTwo,
                2..=11 => Move::RollOne,
                _ => Move::Stop,
            };
            let moves = if points == 0 { &Move::ALL[..2] } else { &Move::ALL };
            let position = Position { totals: [0, 0], points, to_beat: None };
            assert_eq!(solution.best(position, moves), expected, "on {points}");
        }
    }

    #[test]
    fn a_kept_move_is_never_that_of_another_position() {
        let solution = solve(Rules { goal: 20, double_ones: 0, ..Rules::default() });
        for totals in (0..400).map(|n| [n / 20, n % 20]) {
            let after_a_roll = (0..25).map(|points| (points, &Move::ALL[..]));
            for (points, moves) in after_a_roll.chain([(0, &Move::ALL[..2])]) {
                let position = Position { totals, points, to_beat: None };
                let found = solution.ranked(position, moves).next().unwrap().0;
                assert_eq!(solution.best(position, moves), found, "{totals:?} on {points}");
            }
        }
    }
}
