//! Exact chances by seat.
//!
//! A position is everyone's chips, counted from the player on turn. Chips never come back from the
//! pot, so positions are solved by the number of chips in hand, fewest first. Those with the same
//! number lead to one another, and are swept until their chances stand still.

use std::collections::HashMap;

use dice_core::{Chart, Hand, Interrupted, Odds, OddsError, OddsQuery, OddsReport, Workshop};

use crate::rules::MOST_DICE;
use crate::{Lcr, Rules, Side};

const MOST_SEATS: usize = 6;
const MOST_POSITIONS: f64 = 250_000.0;
/// Long games take many sweeps, even with few positions.
const MOST_CHIPS: usize = 200;

type Position = [u8; MOST_SEATS];
type Chances = [f64; MOST_SEATS];

impl Odds for Lcr {
    fn odds(
        rules: &Rules,
        query: &OddsQuery,
        shop: &dyn Workshop,
    ) -> Result<OddsReport, OddsError> {
        let seats = query.setup.seats();
        let chips = seats * rules.chips as usize;
        if seats > MOST_SEATS || chips > MOST_CHIPS || positions(seats, chips) > MOST_POSITIONS {
            return Err(OddsError::TooHard(format!(
                "{seats} players with {} chips each make too many positions: exact odds reach to \
                 {MOST_SEATS} players with 3 chips.",
                rules.chips
            )));
        }
        let chances = &Solver::new(seats).solve(rules.chips as u8, shop)?[..seats];
        let chart = Chart::of_seats(format!("Who wins, of {seats} players"), chances);
        Ok(OddsReport::default().chart(chart).figure("win_chance", chances))
    }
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

struct Solver {
    seats: usize,
    /// By the number of dice: each roll as the chips that go left, to the pot and right.
    rolls: Vec<Vec<([u8; 3], f64)>>,
    index: HashMap<Position, usize>,
    chances: Vec<Chances>,
}

impl Solver {
    fn new(seats: usize) -> Self {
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
        Self { seats, rolls, index: HashMap::new(), chances: Vec::new() }
    }

    fn solve(mut self, each: u8, workshop: &dyn Workshop) -> Result<Chances, Interrupted> {
        let all = each * self.seats as u8;
        for chips in 1..=all {
            let done =
                positions(self.seats, (chips - 1).into()) / positions(self.seats, all.into());
            self.solve_level(chips, || workshop.progress(done))?;
        }
        let start = std::array::from_fn(|seat| if seat < self.seats { each } else { 0 });
        Ok(self.chances[self.index[&start]])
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
