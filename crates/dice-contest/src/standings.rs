//! Who did best in a contest, and how sure that is.

use std::ops::RangeInclusive;

use dice_core::Estimate;

use crate::Played;

/// The wins of a contest's players, in all and against each other. A shared win counts for each
/// who shares it.
#[derive(Clone, Debug)]
pub struct Standings {
    games: u64,
    /// By player and rival. Each player meets themself in all their games.
    met: Vec<Vec<u64>>,
    /// By player and rival: the games that the player won, and the rival didn't.
    beat: Vec<Vec<u64>>,
    wins: Vec<u64>,
}

/// A row of the ranking.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Standing {
    /// The player's place in the series' list.
    pub player: usize,
    /// How many games they played.
    pub games: u64,
    /// How many of those they won or shared.
    pub wins: u64,
    /// The share that this makes.
    pub win_rate: Estimate,
    /// Their place, from 1. Equals share one.
    pub place: usize,
    /// The places that they may deserve, with 95% confidence: below all who are clearly better, and
    /// above all who are clearly worse.
    pub places: RangeInclusive<usize>,
}

/// Two players' games against each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pair {
    /// How often they sat at one table.
    pub games: u64,
    /// How many of those games each won, while the other didn't.
    pub wins: [u64; 2],
    /// Whether their win rates in the whole contest differ too little to tell who is better.
    pub is_too_close: bool,
}

impl Standings {
    /// The standings of so many players, before any game.
    pub fn new(players: usize) -> Self {
        let square = vec![vec![0; players]; players];
        Self { games: 0, met: square.clone(), beat: square, wins: vec![0; players] }
    }

    /// Counts a game.
    pub fn add(&mut self, played: &Played) {
        let players = &played.fixture.players;
        let winners: Vec<_> = played.winners().map(|seat| players[seat.index()]).collect();
        for &player in players {
            players.iter().for_each(|&rival| self.met[player][rival] += 1);
        }
        for &winner in &winners {
            self.wins[winner] += 1;
            let losers = players.iter().filter(|rival| !winners.contains(rival));
            losers.for_each(|&loser| self.beat[winner][loser] += 1);
        }
        self.games += 1;
    }

    /// How many games were counted.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// All who played a game, best first.
    pub fn ranking(&self) -> Vec<Standing> {
        let mut ranked: Vec<_> = self.ranked().collect();
        ranked.sort_by(|&a, &b| self.rate(b).total_cmp(&self.rate(a)));
        let standing = |&player: &usize| {
            let (games, wins, rate) =
                (self.met[player][player], self.wins[player], self.rate(player));
            let clear = ranked.iter().filter(|&&rival| !self.pair(player, rival).is_too_close);
            let better = clear.clone().filter(|&&rival| self.rate(rival) > rate).count();
            Standing {
                player,
                games,
                wins,
                win_rate: Estimate::share(wins, games),
                place: 1 + ranked.iter().filter(|&&rival| self.rate(rival) > rate).count(),
                places: 1 + better..=ranked.len() - (clear.count() - better),
            }
        };
        ranked.iter().map(standing).collect()
    }

    /// How two players did against each other.
    pub fn pair(&self, a: usize, b: usize) -> Pair {
        let (games, wins) = (self.met[a][b], [self.beat[a][b], self.beat[b][a]]);
        // Suppose that they are equals. At one table, each game that only one of them wins is then
        // a toss of a coin, as in McNemar's test; and apart, they win at one rate.
        let played = (self.met[a][a] + self.met[b][b]) as f64;
        let rate = (self.wins[a] + self.wins[b]) as f64 / played.max(1.0);
        let apart = played - 2.0 * games as f64;
        let variance = (wins[0] + wins[1]) as f64 + apart * rate * (1.0 - rate);
        // One win less is the usual correction for counting in whole games.
        let lead = (self.rate(a) - self.rate(b)).abs() * played / 2.0 - 1.0;
        Pair { games, wins, is_too_close: lead <= self.clear_lead() * variance.sqrt() }
    }

    /// How many standard deviations make a lead clear. A player is set against every rival, and
    /// Bonferroni's rule shares out the 5% chance of a false lead among them.
    fn clear_lead(&self) -> f64 {
        let tail = 0.025 / self.ranked().count().saturating_sub(1).max(1) as f64;
        // The normal quantile, by formula 26.2.23 of Abramowitz and Stegun.
        let t = (-2.0 * tail.ln()).sqrt();
        t - (2.515_517 + t * (0.802_853 + t * 0.010_328))
            / (1.0 + t * (1.432_788 + t * (0.189_269 + t * 0.001_308)))
    }

    fn ranked(&self) -> impl Iterator<Item = usize> {
        (0..self.wins.len()).filter(|&player| self.met[player][player] > 0)
    }

    fn rate(&self, player: usize) -> f64 {
        self.wins[player] as f64 / self.met[player][player].max(1) as f64
    }
}
