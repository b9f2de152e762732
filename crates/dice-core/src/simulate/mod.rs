//! Many games between computer players, on the same rules code as real play: who sits where, the
//! loop that plays them, and the intervals of what comes out.

mod balance;
mod batch;
mod estimate;
mod results;
mod schedule;

use rayon::prelude::*;

use batch::{Batch, Play, Watch};
pub use estimate::Estimate;
pub use results::Results;
pub use schedule::{Schedule, Seatings};

use crate::{Bot, Bots, Interrupted, Refusal, Seat, Setup, SetupError, Workshop, words};

/// A run of many games. One seed gives one result, whatever the number of threads.
///
/// ```
/// # #[path = "../../examples/pig/game.rs"] mod pig; use pig::{Move, Pig, PigRules};
/// use dice_core::{Bot, Rng, Seat, Setup, Simulation, Strategy, Unattended};
///
/// struct HoldAt(u64);
///
/// impl Strategy<Pig> for HoldAt {
///     fn choose(&self, game: &Pig, _: &mut Rng) -> Move {
///         if game.at_stake >= self.0 { Move::Hold } else { Move::Roll }
///     }
/// }
///
/// # fn main() -> Result<(), dice_core::SimulationError> {
/// let bots = [Bot::new(HoldAt(20)), Bot::new(HoldAt(2))];
/// let simulation = Simulation::new(1000).seed(1).rotate();
/// let results = simulation.run(&PigRules::default(), &Setup::new(2), &bots, &Unattended)?;
/// assert!(results.win_rate(Seat::FIRST).low > 0.5);
/// # Ok(()) }
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Simulation {
    games: u64,
    seed: u64,
    threads: usize,
    rotates: bool,
}

/// Why a simulation gave no results.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SimulationError {
    /// The setup makes no game.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// There isn't one computer player for each seat.
    #[error("A simulation needs one computer player for each seat.")]
    Lineup,
    /// There are too many players to take the seats in turn.
    #[error(
        "At most {} players can take the seats in turn.",
        words::digits(Schedule::MOST_PLAYERS as u64)
    )]
    TooManyToRotate,
    /// A strategy chose a move that the game refused.
    #[error("The strategy in seat {} broke the rules: {}", .0.index() + 1, .1)]
    IllegalMove(Seat, Refusal),
    /// A game went on and on.
    #[error(
        "A game was not over after {} moves. With these rules and players it may never end.",
        words::digits(Simulation::LONGEST_GAME)
    )]
    Endless,
    /// The threads couldn't be started.
    #[error("The threads can't be started ({0}). Ask for fewer.")]
    Threads(String),
    /// The work was stopped before play began.
    #[error(transparent)]
    Interrupted(#[from] Interrupted),
}

impl Simulation {
    const LONGEST_GAME: u32 = 20_000_000;

    /// A run of `games` games from seed 0, on all cores.
    pub fn new(games: u64) -> Self {
        Self { games, seed: 0, threads: 0, rotates: false }
    }

    /// Sets the seed.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the number of threads; 0 means one for each core.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Lets the players change seats and neighbours from game to game, by a fair [`Schedule`]. The
    /// games are rounded up to a multiple of their number, and the results follow the players.
    pub fn rotate(self) -> Self {
        Self { rotates: true, ..self }
    }

    /// Plays the games, with one of `bots` for each seat. If `workshop` interrupts, the results are
    /// those of the games finished by then.
    ///
    /// # Errors
    /// If the setup makes no game, a strategy breaks the rules, or a game won't end.
    pub fn run<G: Bots>(
        &self,
        rules: &G::Rules,
        setup: &Setup,
        bots: &[Bot<G>],
        workshop: &dyn Workshop,
    ) -> Result<Results, SimulationError> {
        G::new(rules, setup)?;
        if bots.len() != setup.seats() {
            return Err(SimulationError::Lineup);
        }
        self.share_out(setup.seats(), workshop, &|batch, seatings| {
            batch.play(G::new(rules, setup)?, bots, seatings)
        })
    }

    /// Has the threads `play` all batches. It isn't generic, so it is compiled once for all games.
    fn share_out(
        &self,
        seats: usize,
        workshop: &dyn Workshop,
        play: &Play<'_>,
    ) -> Result<Results, SimulationError> {
        if self.rotates && seats > Schedule::MOST_PLAYERS {
            return Err(SimulationError::TooManyToRotate);
        }
        let schedule = self.rotates.then(|| Schedule::new(seats, seats, self.seed));
        let all = self.games.next_multiple_of(if self.rotates { seats as u64 } else { 1 });
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads).build();
        let pool = pool.map_err(|error| SimulationError::Threads(error.to_string()))?;

        // Each batch has its own generators, and its size depends on the games alone: so it
        // doesn't matter which thread plays it.
        let size = (all / 256).clamp(1, 1 << 15);
        let watch = Watch::new(workshop, all);
        let play = |number: u64| {
            let (first, games) = (number * size, size.min(all - number * size));
            let batch = Batch { watch: &watch, seed: self.seed, number, games };
            let seatings = schedule.as_ref().map(|schedule| schedule.starting_at(first));
            play(&batch, seatings).inspect_err(|_| watch.stop())
        };
        pool.install(|| {
            let numbers = (0..all.div_ceil(size)).into_par_iter();
            let batches = numbers.take_any_while(|_| !watch.is_stopped()).map(play);
            batches.try_reduce(|| Results::new(seats), |a, b| Ok(a.merge(&b)))
        })
    }
}
