//! What came of a simulation.

use std::time::Duration;

use crate::{Game, Seat};

/// The 97.5th percentile of the normal distribution.
const Z: f64 = 1.959_963_984_540_054;

/// What came of a [`Simulation`](crate::Simulation).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Results {
    /// How many games were played to the end.
    pub games: u64,
    /// How long they took.
    pub elapsed: Duration,
    /// How many of the games belong to the trial of an earlier one.
    repeats: u64,
    seats: Vec<Sums>,
}

/// Whole numbers, so that the order in which threads add them up makes no difference.
#[derive(Clone, Copy, Debug, Default)]
struct Sums {
    wins: u64,
    /// With `wins`, the sum of the squares of each trial's wins. Trials of one game leave it at 0.
    win_pairs: u64,
    scores: u128,
    /// The sum of the squares of each trial's total score.
    squares: u128,
}

/// A measured mean and its 95% confidence interval.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The mean.
    pub mean: f64,
    /// The low end of the interval.
    pub low: f64,
    /// The high end of the interval.
    pub high: f64,
}

impl Results {
    /// The results of no games, to which to [add](Self::add_trial) those played elsewhere.
    pub fn new(seats: usize) -> Self {
        Self { games: 0, repeats: 0, elapsed: Duration::ZERO, seats: vec![Sums::default(); seats] }
    }

    #[inline]
    pub(super) fn add(&mut self, game: &impl Game) {
        let best = Seat::all(self.seats.len()).map(|seat| game.score(seat)).fold(0, u64::max);
        for (index, sums) in self.seats.iter_mut().enumerate() {
            let score = game.score(Seat::new(index));
            sums.wins += u64::from(score == best);
            sums.scores += u128::from(score);
            sums.squares = sums.squares.wrapping_add(u128::from(score) * u128::from(score));
        }
        self.games += 1;
    }

    /// Adds games that share their dice, each as its scores by seat. They aren't independent, so the
    /// intervals count them as one trial. Every trial must have as many games.
    pub fn add_trial(&mut self, games: &[Vec<u64>]) {
        let bests: Vec<_> = games.iter().map(|scores| scores.iter().max()).collect();
        for (seat, sums) in self.seats.iter_mut().enumerate() {
            let scores = || games.iter().map(|scores| scores.get(seat));
            let wins = scores().zip(&bests).filter(|(score, best)| score == *best).count() as u64;
            let total: u128 = scores().flatten().map(|&score| u128::from(score)).sum();
            sums.wins += wins;
            sums.win_pairs += wins * wins - wins;
            sums.scores += total;
            sums.squares = sums.squares.wrapping_add(total.wrapping_mul(total));
        }
        self.games += games.len() as u64;
        self.repeats += (games.len() as u64).saturating_sub(1);
    }

    /// Only for the simulator's own results, whose trials are single games.
    pub(super) fn merge(mut self, other: &Self) -> Self {
        for (ours, theirs) in self.seats.iter_mut().zip(&other.seats) {
            ours.wins += theirs.wins;
            ours.scores += theirs.scores;
            ours.squares = ours.squares.wrapping_add(theirs.squares);
        }
        self.games += other.games;
        self
    }

    /// How many games a seat won or shared.
    pub fn wins(&self, seat: Seat) -> u64 {
        self.sums(seat).wins
    }

    /// The share of games that a seat won or shared, with Wilson's interval. Where trials have
    /// several games, it is taken over as many independent games as would vary as much.
    pub fn win_rate(&self, seat: Seat) -> Estimate {
        let (sums, (trials, size)) = (self.sums(seat), self.trials());
        let mean = sums.wins as f64 / (trials * size);
        let mean_square = (sums.wins + sums.win_pairs) as f64 / (trials * size * size);
        let (binomial, measured) = (mean - mean * mean, (mean_square - mean * mean).max(0.0));
        // A few trials may agree by chance, so Z² more are supposed that vary as single games do.
        let ratio = if binomial > 0.0 { measured / binomial } else { 1.0 };
        let n = trials * (trials + Z * Z) / (trials * ratio + Z * Z);
        let pull = Z * Z / n;
        let centre = (mean + pull / 2.0) / (1.0 + pull);
        let margin = Z * ((binomial + pull / 4.0) / n).sqrt() / (1.0 + pull);
        Estimate { mean, low: (centre - margin).max(0.0), high: (centre + margin).min(1.0) }
    }

    /// A seat's mean final score, with the normal interval.
    pub fn mean_score(&self, seat: Seat) -> Estimate {
        let (sums, (n, size)) = (self.sums(seat), self.trials());
        let mean = sums.scores as f64 / (n * size);
        let variance =
            (sums.squares as f64 / (size * size) - n * mean * mean).max(0.0) / (n - 1.0).max(1.0);
        let margin = Z * (variance / n).sqrt();
        Estimate { mean, low: mean - margin, high: mean + margin }
    }

    /// How many trials there were, and how many games each had.
    fn trials(&self) -> (f64, f64) {
        let trials = self.games.saturating_sub(self.repeats).max(1) as f64;
        (trials, self.games.max(1) as f64 / trials)
    }

    fn sums(&self, seat: Seat) -> Sums {
        self.seats.get(seat.index()).copied().unwrap_or_default()
    }
}
