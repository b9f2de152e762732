//! Exact chances by seat, in every position.
//!
//! A position is everyone's chips, counted from the player on turn. Chips never come back from the
//! pot, so positions are solved by the number of chips in hand, fewest first. Those with the same
//! number lead to one another, and are swept until their chances stand still.

use std::collections::HashMap;

use dice_core::{Hand, Interrupted, Workshop};

use crate::rules::MOST_DICE;
use crate::{Rules, Side};

pub(crate) const MOST_SEATS: usize = 6;
/// Long games take many sweeps, even with few positions.
const MOST_CHIPS: usize = 200;

type Position = [u8; MOST_SEATS];
type Chances = [f64; MOST_SEATS];

/// Whether the game can be solved, and has no more than `most` positions.
pub(crate) fn fits(rules: &Rules, seats: usize, most: f64) -> bool {
    let chips = seats * rules.chips as usize;
    seats <= MOST_SEATS && chips <= MOST_CHIPS && positions(seats, chips) <= most
}

/// The ways to share out up to `chips` chips.
fn positions(seats: usize, chips: usize) -> f64 {
    (1..=seats).map(|n| (chips + n) as f64 / n as f64).product()
}

/// A way for a turn to go: its chance, the position after it, and how many seats the turn moves on.
struct Exit {
    chance: f64,
    to: usize,
    shift: usize,
}

pub(crate) struct Solution {
    seats: usize,
    /// By the number of dice: each roll as the chips that go left, to the pot and right.
    rolls: Vec<Vec<([u8; 3], f64)>>,
    index: HashMap<Position, usize>,
    chances: Vec<Chances>,
}

impl Solution {
    /// Solves a game that [`fits`].
    pub(crate) fn new(
        rules: &Rules,
        seats: usize,
        shop: &dyn Workshop,
    ) -> Result<Self, Interrupted> {
        let rolls_of = |dice| {
            let mut rolls = std::collections::BTreeMap::new();
            for (hand, chance) in Hand::all(dice) {
                let passed = [Side::Left, Side::Center, Side::Right]
                    .map(|side| hand.faces().filter(|&f| Side::from(f) == side).count() as u8);
                *rolls.entry(passed).or_default() += chance;
            }
            rolls.into_iter().collect()
        };
        let rolls = (0..=MOST_DICE).map(rolls_of).collect();
        let mut solution = Self { seats, rolls, index: HashMap::new(), chances: Vec::new() };
        let all = seats * rules.chips as usize;
        for chips in 1..=all {
            let done = positions(seats, chips - 1) / positions(seats, all);
            solution.solve_level(chips as u8, || shop.progress(done))?;
        }
        Ok(solution)
    }

    /// The chances of the players who hold these chips, both counted from the one on turn.
    pub(crate) fn chances(&self, mut chips: impl Iterator<Item = u32>) -> &[f64] {
        let position: Position = std::array::from_fn(|_| chips.next().unwrap_or(0) as u8);
        &self.chances[self.index[&position]][..self.seats]
    }

    fn solve_level(
        &mut self,
        chips: u8,
        go_on: impl Fn() -> Result<(), Interrupted>,
    ) -> Result<(), Interrupted> {
        let mut level = Vec::new();
        share_out(chips, &mut [0; MOST_SEATS], 0, self.seats, &mut level);
        let first = self.chances.len();
        for position in &level {
            self.index.insert(*position, self.chances.len());
            // Exact if the game is over, and a fair first guess if it isn't.
            self.chances.push(position.map(|held| f64::from(held) / f64::from(chips)));
        }
        let open = (first..).zip(&level).filter(|(_, position)| position[0] < chips);
        let open: Vec<_> = open.map(|(at, position)| (at, self.exits(position))).collect();
        loop {
            go_on()?;
            let mut change = 0f64;
            for (at, exits) in &open {
                let mut new = [0.0; MOST_SEATS];
                for &Exit { chance, to, shift } in exits {
                    let (behind, ahead) = new[..self.seats].split_at_mut(shift);
                    for (sum, next) in ahead.iter_mut().chain(behind).zip(&self.chances[to]) {
                        *sum += chance * next;
                    }
                }
                let old = std::mem::replace(&mut self.chances[*at], new);
                change = old.iter().zip(new).map(|(a, b)| (a - b).abs()).fold(change, f64::max);
            }
            if change < 1e-12 {
                return Ok(());
            }
        }
    }

    fn exits(&self, position: &Position) -> Vec<Exit> {
        let exit = |&([left, center, right], chance): &([u8; 3], f64)| {
            let mut next = *position;
            next[0] -= left + center + right;
            next[1] += left;
            next[self.seats - 1] += right;
            let shift = (1..self.seats).find(|&seat| next[seat] > 0).unwrap_or(0);
            next[..self.seats].rotate_left(shift);
            Exit { chance, to: self.index[&next], shift }
        };
        self.rolls[usize::from(position[0]).min(MOST_DICE as usize)].iter().map(exit).collect()
    }
}

/// Lists the ways to give `chips` to the seats from `seat` on. The first seat gets at least one.
fn share_out(
    chips: u8,
    position: &mut Position,
    seat: usize,
    seats: usize,
    all: &mut Vec<Position>,
) {
    if seat + 1 == seats {
        position[seat] = chips;
        return all.push(*position);
    }
    for held in u8::from(seat == 0)..=chips {
        position[seat] = held;
        share_out(chips - held, position, seat + 1, seats, all);
    }
}
