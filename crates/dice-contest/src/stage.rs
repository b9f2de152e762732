//! A run of games among the same players. A contest has a new one after each withdrawal.

use std::collections::BTreeMap;
use std::ops::Range;

use dice_core::{Schedule, Seat};

use crate::{Fixture, Format, Played, Series};

#[derive(Debug)]
pub(crate) struct Stage {
    /// The numbers of its games in the series.
    pub(crate) numbers: Range<u64>,
    /// Who takes part, by their places in the series' list.
    pub(crate) roster: Vec<usize>,
    pub(crate) seats: usize,
    schedule: Option<Schedule>,
    seed: u64,
    /// The scores that are held back, by game and seat. All else about a game follows from its
    /// number, so that a long series takes little memory.
    scores: Vec<u64>,
    pub(crate) forfeits: BTreeMap<u64, Seat>,
}

impl Stage {
    /// At least `games` games, from the one with the number `first`.
    pub(crate) fn new(series: &Series<'_>, roster: Vec<usize>, first: u64, games: u64) -> Self {
        let (seats, seed) = (series.seats(), series.seed);
        let schedule = (series.format != Format::AsGiven)
            .then(|| Schedule::new(roster.len(), seats, seed_of(seed, first)));
        let (scores, forfeits) = (Vec::new(), BTreeMap::new());
        let stage = Self { numbers: first..first, roster, seats, schedule, seed, scores, forfeits };
        let unit = if series.is_contest() { stage.cycle() } else { stage.round() };
        Self { numbers: first..first + games.next_multiple_of(unit), ..stage }
    }

    /// In so many games, all take each seat once.
    pub(crate) fn round(&self) -> u64 {
        if self.schedule.is_some() { self.roster.len() as u64 } else { 1 }
    }

    fn cycle(&self) -> u64 {
        self.schedule.as_ref().map_or(1, Schedule::cycle)
    }

    /// Ends it with the cycle that is under way before the game `number`.
    pub(crate) fn cut_short(&mut self, number: u64) {
        let Range { start, end } = self.numbers;
        self.numbers.end = end.min(start + (number - start).next_multiple_of(self.cycle()));
    }

    /// The games from the one with this number on.
    pub(crate) fn fixtures(&self, first: u64) -> impl Iterator<Item = Fixture> {
        let mut seatings =
            self.schedule.as_ref().map(|schedule| schedule.starting_at(first - self.numbers.start));
        (first..self.numbers.end).map(move |number| {
            let players = match &mut seatings {
                Some(seatings) => seatings.advance().iter().map(|&it| self.roster[it]).collect(),
                None => self.roster.clone(),
            };
            Fixture { number, seed: seed_of(self.seed, number), players }
        })
    }

    /// Holds back the next game.
    pub(crate) fn hold(&mut self, played: &Played) {
        self.scores.extend(&played.scores);
        self.forfeits.extend(played.forfeit.map(|seat| (played.fixture.number, seat)));
    }

    pub(crate) fn held(&self) -> impl Iterator<Item = Played> {
        let games = self.fixtures(self.numbers.start).zip(self.scores.chunks(self.seats));
        games.map(|(fixture, scores)| Played {
            forfeit: self.forfeits.get(&fixture.number).copied(),
            scores: scores.to_vec(),
            fixture,
        })
    }
}

/// The first game has the series' own seed, so that a series of one game replays any. The others are
/// scattered, so that series from neighbouring seeds don't share games; and they stay short enough
/// for a spreadsheet to show whole.
fn seed_of(series: u64, game: u64) -> u64 {
    const LOW: u64 = (1 << 36) - 1;
    series ^ (game & !LOW) ^ (game.wrapping_mul(0x9_E377_9B97) & LOW)
}
