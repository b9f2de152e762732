//! What came of a simulation.

use super::Estimate;
use crate::Seat;

/// What came of a [`Simulation`](crate::Simulation). A player is known by their place in the lineup,
/// which is also their seat unless they [rotate](crate::Simulation::rotate).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Results {
    /// How many games were played to the end.
    pub games: u64,
    highest_score: u64,
    players: Vec<Sums>,
}

/// Whole numbers, so that the order in which threads add them up makes no difference.
#[derive(Clone, Copy, Debug, Default)]
struct Sums {
    wins: u64,
    scores: u128,
    squares: u128,
}

impl Results {
    /// The results of no games, to which to [`add`](Self::add) those played elsewhere.
    pub fn new(players: usize) -> Self {
        Self { games: 0, highest_score: 0, players: vec![Sums::default(); players] }
    }

    /// Adds a game, as each player's place in the lineup and their score.
    ///
    /// # Panics
    /// If there is no such place.
    #[inline(always)]
    pub fn add(&mut self, scores: impl Iterator<Item = (usize, u64)> + Clone) {
        let best = scores.clone().map(|(_, score)| score).fold(0, u64::max);
        let players = &mut self.players[..];
        for (player, score) in scores {
            let sums = &mut players[player];
            sums.wins += u64::from(score == best);
            sums.scores += u128::from(score);
            sums.squares = sums.squares.wrapping_add(u128::from(score) * u128::from(score));
        }
        self.highest_score = self.highest_score.max(best);
        self.games += 1;
    }

    pub(super) fn merge(mut self, other: &Self) -> Self {
        for (ours, theirs) in self.players.iter_mut().zip(&other.players) {
            ours.wins += theirs.wins;
            ours.scores += theirs.scores;
            ours.squares = ours.squares.wrapping_add(theirs.squares);
        }
        self.highest_score = self.highest_score.max(other.highest_score);
        self.games += other.games;
        self
    }

    /// How many games a player won or shared.
    pub fn wins(&self, player: Seat) -> u64 {
        self.sums(player).wins
    }

    /// The share of games that a player won or shared.
    pub fn win_rate(&self, player: Seat) -> Estimate {
        Estimate::share(self.wins(player), self.games)
    }

    /// A player's mean final score. The interval allows for any score from 0 to the highest that
    /// anyone made.
    pub fn mean_score(&self, player: Seat) -> Estimate {
        let (sums, most) = (self.sums(player), self.highest_score.max(1) as f64);
        Estimate::of_values(self.games, sums.scores as f64, sums.squares as f64, most)
    }

    fn sums(&self, player: Seat) -> Sums {
        self.players.get(player.index()).copied().unwrap_or_default()
    }
}
