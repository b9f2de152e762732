//! Who sits where, game after game.

use super::balance::{first_tables, shuffle};
use crate::Rng;

/// Seats players so that none is favoured by a seat, a rival or a neighbour.
///
/// - In a *round*, which has as many games as there are players, each takes each seat once.
/// - In a *cycle* of rounds, each meets each rival equally often, and sits right after each equally
///   often. With dozens of players at tables of three or more, that may be out by a little.
/// - Each cycle draws lots for who plays which part in it. So whatever else may matter, such as who
///   sits two seats away, is alike for all on average.
///
/// ```
/// let schedule = dice_core::Schedule::new(5, 2, 1);
/// let mut seatings = schedule.starting_at(0);
/// let mut pairs: Vec<_> = (0..schedule.cycle()).map(|_| seatings.advance().to_vec()).collect();
/// pairs.sort();
/// pairs.dedup();
/// assert_eq!(pairs.len(), 5 * 4);
/// ```
#[derive(Clone, Debug)]
pub struct Schedule {
    players: usize,
    seats: usize,
    seed: u64,
    rounds: Vec<Round>,
}

/// The parts stand in a ring, and each game of a round is one table moved some steps along it.
#[derive(Clone, Debug)]
struct Round {
    table: Vec<u16>,
    steps: Vec<u16>,
}

impl Schedule {
    /// The most players.
    pub const MOST_PLAYERS: usize = 1000;

    /// A schedule for `players` at tables of `seats`.
    ///
    /// # Panics
    /// If there is no seat, more seats than players, or more players than the most.
    pub fn new(players: usize, seats: usize, seed: u64) -> Self {
        assert!((1..=players).contains(&seats) && players <= Self::MOST_PLAYERS);
        let round = |table: Vec<u16>| Round { steps: side_by_side(&table, players), table };
        let rounds = first_tables(players, seats).into_iter().map(round).collect();
        Self { players, seats, seed, rounds }
    }

    /// How many games make a cycle.
    pub fn cycle(&self) -> u64 {
        (self.rounds.len() * self.players) as u64
    }

    /// The seatings from that of this game on. Games count from 0.
    pub fn starting_at(&self, game: u64) -> Seatings<'_> {
        let within = (game % self.cycle()) as usize;
        let mut seatings = Seatings {
            schedule: self,
            cycle: game / self.cycle(),
            round: within / self.players,
            game: within % self.players,
            cast: (0..self.players as u16).collect(),
            seating: vec![0; self.seats],
        };
        seatings.draw_lots();
        seatings
    }
}

/// Orders a round so that games in a row have no player in common, where that can be, and so can be
/// played at the same time.
fn side_by_side(table: &[u16], players: usize) -> Vec<u16> {
    let mut waiting: Vec<u16> = (0..players as u16).collect();
    if 2 * table.len() > players {
        return waiting;
    }
    let mut steps = Vec::new();
    while !waiting.is_empty() {
        let mut is_busy = vec![false; players];
        waiting.retain(|&step| {
            let parts = table.iter().map(|&part| usize::from(part + step) % players);
            let must_wait = parts.clone().any(|part| is_busy[part]);
            if !must_wait {
                parts.for_each(|part| is_busy[part] = true);
                steps.push(step);
            }
            must_wait
        });
    }
    steps
}

/// A place in a [`Schedule`].
#[derive(Debug)]
pub struct Seatings<'a> {
    schedule: &'a Schedule,
    cycle: u64,
    round: usize,
    game: usize,
    /// Who plays each part in this cycle.
    cast: Vec<u16>,
    seating: Vec<usize>,
}

impl Seatings<'_> {
    /// The player in each seat of the next game.
    #[inline]
    pub fn advance(&mut self) -> &[usize] {
        let Schedule { players, ref rounds, .. } = *self.schedule;
        if self.game == players {
            (self.game, self.round) = (0, self.round + 1);
            if self.round == rounds.len() {
                (self.round, self.cycle) = (0, self.cycle + 1);
                self.draw_lots();
            }
        }
        let Round { table, steps } = &rounds[self.round];
        let step = steps[self.game];
        for (player, &first) in self.seating.iter_mut().zip(table) {
            let part = usize::from(first + step);
            *player = self.cast[if part < players { part } else { part - players }].into();
        }
        self.game += 1;
        &self.seating
    }

    #[inline]
    fn draw_lots(&mut self) {
        // Two players can only take turns.
        if self.cast.len() > 2 {
            self.cast.iter_mut().zip(0..).for_each(|(player, part)| *player = part);
            // The simulator's dice count their streams up from 0, and these count down.
            shuffle(&mut self.cast, &mut Rng::for_stream(self.schedule.seed, !self.cycle));
        }
    }
}
