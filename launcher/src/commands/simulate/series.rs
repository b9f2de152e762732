//! Games played one by one at real tables, each from a seed of its own. That is slower than the
//! simulator's loop, but outside programs can sit there, and `play --seed` gives the same game.

use dice_core::{DiceSource, Player, Players, Rulebook, Seat, Table, Workshop};
use rayon::prelude::*;

use super::lineup::Entrant;
use super::program::Program;
use crate::events;
use crate::failure::{Failure, Result};

pub(super) struct Series<'a> {
    pub(super) rulebook: &'a Rulebook,
    pub(super) answers: Vec<(&'static str, u32)>,
    pub(super) lineup: &'a [Entrant],
    pub(super) seed: u64,
    /// How many games share each seed: 1, or one for each rotation of the seats.
    pub(super) rotations: usize,
    pub(super) games: u64,
    pub(super) workshop: &'a dyn Workshop,
}

/// The games of one seed. In each, the players sit one seat further left than in the one before.
pub(super) struct Set {
    pub(super) seed: u64,
    /// By game, and then by player as they were given.
    pub(super) scores: Vec<Vec<u64>>,
}

/// A running program, and its place in the lineup.
pub(super) type Running = (usize, Program);

impl Series<'_> {
    /// Plays every set and hands each to `keep`, in order, until anything fails.
    pub(super) fn play(
        &self,
        programs: &mut [Running],
        mut keep: impl FnMut(Set) -> Result<()>,
    ) -> Result<()> {
        let sets = self.games / self.rotations as u64;
        if !programs.is_empty() {
            return (0..sets).try_for_each(|number| keep(self.play_set(number, programs)?));
        }
        let size = (4096 / self.rotations / self.lineup.len()).max(rayon::current_num_threads());
        (0..sets).step_by(size).try_for_each(|first| {
            let batch = first..sets.min(first + size as u64);
            let played = batch.into_par_iter().map(|number| self.play_set(number, &mut []));
            played.collect::<Vec<_>>().into_iter().try_for_each(|set| keep(set?))
        })
    }

    /// The first set has the run's own seed, so that a run of one game replays any. The others are
    /// scattered, so that runs from neighbouring seeds don't share games; and they stay short enough
    /// for a spreadsheet to show whole.
    fn seed_of(&self, set: u64) -> u64 {
        const LOW: u64 = (1 << 36) - 1;
        self.seed ^ (set & !LOW) ^ (set.wrapping_mul(0x9_E377_9B97) & LOW)
    }

    fn play_set(&self, number: u64, programs: &mut [Running]) -> Result<Set> {
        let seed = self.seed_of(number);
        let game = |rotation: usize| {
            let before = number * self.rotations as u64 + rotation as u64;
            let played =
                self.play_game(seed, rotation, programs, before as f64 / self.games as f64);
            played.map_err(|failure| self.place(failure, before, seed))
        };
        Ok(Set { seed, scores: (0..self.rotations).map(game).collect::<Result<_>>()? })
    }

    /// Adds to a failure the game in which it came, and how to play that one again.
    fn place(&self, failure: Failure, before: u64, seed: u64) -> Failure {
        let Failure::Failed(problem) = failure else { return failure };
        let (game, games) = (before + 1, self.rotations);
        Failure::Failed(format!(
            "{problem} That was in game {game}, with seed {seed}. To get there again, use \
             --seed {seed} --games {games}."
        ))
    }

    fn play_game(
        &self,
        seed: u64,
        rotation: usize,
        programs: &mut [Running],
        done: f64,
    ) -> Result<Vec<u64>> {
        let (dice, seats) = (DiceSource::Seed(seed), self.lineup.len());
        let mut table = self.rulebook.open(self.players(rotation)?, &self.answers, dice)?;
        let seat_of = |player: usize| Seat::new((player + seats - rotation) % seats);
        let mut seated: Vec<_> =
            programs.iter_mut().map(|(player, program)| (seat_of(*player), program)).collect();

        for (seat, program) in &mut seated {
            program.tell(&events::start_for(&table, *seat));
        }
        loop {
            self.workshop.progress(done).map_err(|_| Failure::Interrupted)?;
            for (seat, program) in &mut seated {
                events::news(&table, |to| to == *seat).for_each(|event| program.tell(&event));
            }
            let Some(turn) = table.turn().filter(|_| !table.trial_is_over()) else { break };
            self.make_move(&mut table, turn, &mut seated)?;
        }
        for (_, program) in &mut seated {
            program.tell(&events::game_over(&table));
            program.flush()?;
        }
        let mut scores = table.scores();
        scores.rotate_right(rotation);
        Ok(scores)
    }

    /// Programs are people to the table: they get their chance to cut in before anyone moves.
    fn make_move(
        &self,
        table: &mut Table,
        turn: Seat,
        seated: &mut [(Seat, &mut Program)],
    ) -> Result<()> {
        if !seated.is_empty() {
            for asked in table.interjectors().chain([turn]).collect::<Vec<_>>() {
                if let Some((_, program)) = seated.iter_mut().find(|(seat, _)| *seat == asked)
                    && program.play(table, asked)?
                {
                    return Ok(());
                }
            }
        }
        Ok(table.play_computer(self.workshop).map(drop)?)
    }

    fn players(&self, rotation: usize) -> Result<Players> {
        let player = |(entrant, number): (&Entrant, usize)| match entrant.level() {
            Some(level) => Ok(Player::computer(level)),
            None => Player::human(&format!("Program {number}")),
        };
        let mut players = self.lineup.iter().zip(1..).map(player).collect::<Result<Vec<_>, _>>()?;
        players.rotate_left(rotation);
        Ok(Players::new(players)?)
    }
}
