//! Many games between computer players, on the same rules code as real play.

mod results;

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Instant;

use rayon::prelude::*;

pub use results::{Estimate, Results};

use crate::bots::bystanders;
use crate::{Audience, Bot, Bots, Face, Hand, Host, Interrupted, Refusal, Rng, Seat};
use crate::{Setup, SetupError, Workshop, words};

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
/// let simulation = Simulation::new(1000).seed(1);
/// let results = simulation.run(&PigRules::default(), &Setup::new(2), &bots, &Unattended)?;
/// assert!(results.win_rate(Seat::FIRST).low > 0.5);
/// # Ok(()) }
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Simulation {
    games: u64,
    seed: u64,
    threads: usize,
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
        Self { games, seed: 0, threads: 0 }
    }

    /// Sets the seed.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the number of threads; 0 means one for each core.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Plays the games, with `bots` in seat order. If `workshop` interrupts, the results are those
    /// of the games finished by then.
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
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads).build();
        let pool = pool.map_err(|error| SimulationError::Threads(error.to_string()))?;

        // Each batch has its own generators, and its size depends on the games alone: so it
        // doesn't matter which thread plays it.
        let size = (self.games / 256).clamp(1, 1 << 15);
        let watch = Watch::new(workshop, self.games);
        let play = |number: u64| {
            let games = size.min(self.games - number * size);
            let batch = Batch { bots, watch: &watch, seed: self.seed, number, games };
            let played = batch.play(G::new(rules, setup)?);
            played.inspect_err(|_| watch.stopped.store(true, Relaxed))
        };
        let started = Instant::now();
        let mut results = pool.install(|| {
            let numbers = (0..self.games.div_ceil(size)).into_par_iter();
            let batches = numbers.take_any_while(|_| !watch.stopped.load(Relaxed)).map(play);
            batches.try_reduce(|| Results::new(bots.len()), |a, b| Ok(a.merge(&b)))
        })?;
        results.elapsed = started.elapsed();
        Ok(results)
    }
}

/// The threads' shared link to the workshop.
struct Watch<'a> {
    workshop: &'a dyn Workshop,
    games: u64,
    done: AtomicU64,
    stopped: AtomicBool,
}

impl<'a> Watch<'a> {
    fn new(workshop: &'a dyn Workshop, games: u64) -> Self {
        Self { workshop, games, done: AtomicU64::new(0), stopped: AtomicBool::new(false) }
    }

    /// Reports `finished` more games, and says whether to go on.
    #[cold]
    fn go_on(&self, finished: u64) -> bool {
        let done = self.done.fetch_add(finished, Relaxed) + finished;
        if self.workshop.progress(done as f64 / self.games as f64).is_err() {
            self.stopped.store(true, Relaxed);
        }
        !self.stopped.load(Relaxed)
    }
}

/// Some games that one thread plays in a row.
struct Batch<'a, G: Bots> {
    bots: &'a [Bot<G>],
    watch: &'a Watch<'a>,
    seed: u64,
    number: u64,
    games: u64,
}

impl<G: Bots> Batch<'_, G> {
    fn play(&self, game: G) -> Result<Results, SimulationError> {
        // A table of random players gets a copy of the loop without calls to strategies. Its moves
        // take nanoseconds, where a strategy's may take milliseconds.
        if self.bots.iter().all(Bot::is_random) {
            self.play_with(game, 1 << 16, |game, turn, rng| {
                (turn, Bot::RANDOM.choose(game, turn, rng))
            })
        } else {
            self.play_with(game, 1 << 8, |game, turn, rng| self.next_move(game, turn, rng))
        }
    }

    /// The hot loop. It is a function of its own so that it has the registers to itself.
    #[inline(never)]
    fn play_with(
        &self,
        mut game: G,
        moves_between_reports: u32,
        next_move: impl Fn(&G, Seat, &mut Rng) -> (Seat, G::Move),
    ) -> Result<Results, SimulationError> {
        let mut dice = SilentHost(Rng::for_stream(self.seed, 2 * self.number));
        let mut rng = Rng::for_stream(self.seed, 2 * self.number + 1);
        let mut results = Results::new(self.bots.len());
        let (mut moves_to_report, mut reported, mut unbroken_reports) =
            (moves_between_reports, 0, 0);
        'games: while results.games < self.games {
            game.start(&mut dice);
            while let Some(turn) = game.turn().filter(|_| !game.trial_is_over()) {
                let (seat, mv) = next_move(&game, turn, &mut rng);
                game.apply(seat, mv, &mut dice)
                    .map_err(|refusal| SimulationError::IllegalMove(seat, refusal))?;
                moves_to_report -= 1;
                if moves_to_report == 0 {
                    moves_to_report = moves_between_reports;
                    let finished = results.games - std::mem::replace(&mut reported, results.games);
                    unbroken_reports = if finished == 0 { unbroken_reports + 1 } else { 0 };
                    if unbroken_reports > Simulation::LONGEST_GAME / moves_between_reports {
                        return Err(SimulationError::Endless);
                    } else if !self.watch.go_on(finished) {
                        break 'games;
                    }
                }
            }
            results.add(&game);
        }
        self.watch.go_on(results.games - reported);
        Ok(results)
    }

    fn next_move(&self, game: &G, turn: Seat, rng: &mut Rng) -> (Seat, G::Move) {
        bystanders(turn, self.bots.len())
            .find_map(|seat| Some((seat, self.bots[seat.index()].interject(game, seat, rng)?)))
            .unwrap_or_else(|| (turn, self.bots[turn.index()].choose(game, turn, rng)))
    }
}

/// A host that rolls dice and listens to nothing.
struct SilentHost(Rng);

impl<E> Host<E> for SilentHost {
    #[inline]
    fn roll(&mut self) -> Face {
        self.0.roll()
    }

    #[inline]
    fn roll_hand(&mut self, dice: u32) -> Hand {
        self.0.roll_hand(dice)
    }

    #[inline]
    fn tell(&mut self, _: Audience, _: impl FnOnce() -> E) {}
}
