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
    seats: Vec<Sums>,
}

/// Whole numbers, so that the order in which threads add them up makes no difference.
#[derive(Clone, Copy, Debug, Default)]
struct Sums {
    wins: u64,
    scores: u128,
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
    pub(super) fn new(seats: usize) -> Self {
        Self { games: 0, elapsed: Duration::ZERO, seats: vec![Sums::default(); seats] }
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

    /// The share of games that a seat won or shared, with Wilson's interval.
    pub fn win_rate(&self, seat: Seat) -> Estimate {
        let n = self.games.max(1) as f64;
        let mean = self.wins(seat) as f64 / n;
        let pull = Z * Z / n;
        let centre = (mean + pull / 2.0) / (1.0 + pull);
        let margin = Z * ((mean * (1.0 - mean) + pull / 4.0) / n).sqrt() / (1.0 + pull);
        Estimate { mean, low: (centre - margin).max(0.0), high: (centre + margin).min(1.0) }
    }

    /// A seat's mean final score, with the normal interval.
    pub fn mean_score(&self, seat: Seat) -> Estimate {
        let (sums, n) = (self.sums(seat), self.games.max(1) as f64);
        let mean = sums.scores as f64 / n;
        let variance = (sums.squares as f64 - n * mean * mean).max(0.0) / (n - 1.0).max(1.0);
        let margin = Z * (variance / n).sqrt();
        Estimate { mean, low: mean - margin, high: mean + margin }
    }

    fn sums(&self, seat: Seat) -> Sums {
        self.seats.get(seat.index()).copied().unwrap_or_default()
    }
}
