//! One player against a table of others, from every seat in turn.

use std::fmt;

use dice_core::words::{digits, percent};
use dice_core::{Bot, Bots, Seat, Setup, Simulation, SimulationError, Unattended};

/// Some games at one table.
pub(crate) struct Trial<R> {
    pub(crate) rules: R,
    pub(crate) seats: usize,
    pub(crate) games: u64,
    pub(crate) seed: u64,
}

/// How many games a player won.
pub(crate) struct Share {
    wins: u64,
    games: u64,
}

impl<R> Trial<R> {
    /// Plays the games, with `player` in each seat equally often and `other` in all the rest.
    pub(crate) fn run<G: Bots<Rules = R>>(
        &self,
        player: &Bot<G>,
        other: &Bot<G>,
    ) -> Result<Share, SimulationError> {
        let (setup, mut share) = (Setup::new(self.seats), Share { wins: 0, games: 0 });
        for (seat, seed) in Seat::all(self.seats).zip(self.seed..) {
            let mut bots = vec![other.clone(); self.seats];
            bots[seat.index()] = player.clone();
            let simulation = Simulation::new(self.games / self.seats as u64).seed(seed);
            let results = simulation.run(&self.rules, &setup, &bots, &Unattended)?;
            share.wins += results.wins(seat);
            share.games += results.games;
        }
        Ok(share)
    }
}

impl Share {
    pub(crate) fn mean(&self) -> f64 {
        self.wins as f64 / self.games as f64
    }
}

/// The share and Wilson's 95% interval.
impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const Z: f64 = 1.96;
        let (mean, games) = (self.mean(), self.games as f64);
        let pull = Z * Z / games;
        let centre = (mean + pull / 2.0) / (1.0 + pull);
        let margin = Z * ((mean * (1.0 - mean) + pull / 4.0) / games).sqrt() / (1.0 + pull);
        let [mean, low, high] = [mean, centre - margin, centre + margin].map(percent);
        write!(f, "{mean:>6}  ({low} to {high}, {} games)", digits(self.games))
    }
}
