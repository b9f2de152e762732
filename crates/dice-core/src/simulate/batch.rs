//! The simulator's loop.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::{Results, Seatings, Simulation, SimulationError};
use crate::bots::bystanders;
use crate::{Audience, Bot, Bots, Face, Hand, Host, Rng, Seat, Workshop};

/// The threads' shared link to the workshop.
pub(super) struct Watch<'a> {
    workshop: &'a dyn Workshop,
    games: u64,
    done: AtomicU64,
    stopped: AtomicBool,
}

impl<'a> Watch<'a> {
    pub(super) fn new(workshop: &'a dyn Workshop, games: u64) -> Self {
        Self { workshop, games, done: AtomicU64::new(0), stopped: AtomicBool::new(false) }
    }

    pub(super) fn stop(&self) {
        self.stopped.store(true, Relaxed);
    }

    pub(super) fn is_stopped(&self) -> bool {
        self.stopped.load(Relaxed)
    }

    /// Reports `finished` more games, and says whether to go on.
    #[cold]
    fn go_on(&self, finished: u64) -> bool {
        let done = self.done.fetch_add(finished, Relaxed) + finished;
        if self.workshop.progress(done as f64 / self.games as f64).is_err() {
            self.stop();
        }
        !self.is_stopped()
    }
}

/// Who sits where. Players who keep their seats get a loop that pays nothing for changing them.
trait Seating {
    /// Seats the next game, and gives each seat's place in the lineup.
    fn next_game(&mut self) -> impl Fn(Seat) -> usize + Copy;
}

struct AsGiven;

impl Seating for AsGiven {
    #[inline]
    fn next_game(&mut self) -> impl Fn(Seat) -> usize + Copy {
        Seat::index
    }
}

impl Seating for Seatings<'_> {
    #[inline]
    fn next_game(&mut self) -> impl Fn(Seat) -> usize + Copy {
        let players = self.advance();
        move |seat: Seat| players[seat.index()]
    }
}

/// Some games that one thread plays in a row.
pub(super) struct Batch<'a> {
    pub(super) watch: &'a Watch<'a>,
    pub(super) seed: u64,
    pub(super) number: u64,
    pub(super) games: u64,
}

/// [`Batch::play`] for one game and lineup.
pub(super) type Play<'a> =
    dyn Fn(&Batch<'_>, Option<Seatings<'_>>) -> Result<Results, SimulationError> + Sync + 'a;

impl Batch<'_> {
    pub(super) fn play<G: Bots>(
        &self,
        game: G,
        bots: &[Bot<G>],
        seatings: Option<Seatings<'_>>,
    ) -> Result<Results, SimulationError> {
        // A table of random players gets a copy of the loop without calls to strategies.
        match (bots.iter().all(Bot::is_random), seatings) {
            (true, None) => self.play_with::<G, true>(game, bots, AsGiven),
            (false, None) => self.play_with::<G, false>(game, bots, AsGiven),
            (true, Some(seatings)) => self.play_with::<G, true>(game, bots, seatings),
            (false, Some(seatings)) => self.play_with::<G, false>(game, bots, seatings),
        }
    }

    /// The hot loop. It is a function of its own so that it has the registers to itself.
    #[inline(never)]
    fn play_with<G: Bots, const ALL_RANDOM: bool>(
        &self,
        mut game: G,
        bots: &[Bot<G>],
        mut seating: impl Seating,
    ) -> Result<Results, SimulationError> {
        // A random move takes nanoseconds, where a strategy's may take milliseconds.
        let moves_between_reports: u32 = if ALL_RANDOM { 1 << 16 } else { 1 << 8 };
        let mut dice = SilentHost(Rng::for_stream(self.seed, 2 * self.number));
        let mut rng = Rng::for_stream(self.seed, 2 * self.number + 1);
        let (seats, games) = (bots.len(), self.games);
        let mut results = Results::new(seats);
        let (mut moves_to_report, mut reported, mut unbroken_reports) =
            (moves_between_reports, 0, 0);
        'games: while results.games < games {
            let player_at = seating.next_game();
            game.start(&mut dice);
            while let Some(turn) = game.turn().filter(|_| !game.trial_is_over()) {
                let (seat, mv) = match ALL_RANDOM {
                    true => (turn, Bot::RANDOM.choose(&game, turn, &mut rng)),
                    false => next_move(&game, bots, turn, player_at, &mut rng),
                };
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
            results.add(Seat::all(seats).map(|seat| (player_at(seat), game.score(seat))));
        }
        self.watch.go_on(results.games - reported);
        Ok(results)
    }
}

fn next_move<G: Bots>(
    game: &G,
    bots: &[Bot<G>],
    turn: Seat,
    player_at: impl Fn(Seat) -> usize,
    rng: &mut Rng,
) -> (Seat, G::Move) {
    let bot = |seat| &bots[player_at(seat)];
    bystanders(turn, bots.len())
        .find_map(|seat| Some((seat, bot(seat).interject(game, seat, rng)?)))
        .unwrap_or_else(|| (turn, bot(turn).choose(game, turn, rng)))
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
