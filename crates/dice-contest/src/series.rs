//! What a series is to be.

use dice_core::{DiceSource, Player, Players, Rulebook, SetupError, Table, Workshop};

use crate::run::{Run, Visit};
use crate::{Conduct, Fixture, Guest, Outcome, Played};

/// Games at real tables. One seed gives one result, whatever the number of threads.
#[derive(Clone, Copy, Debug)]
pub struct Series<'a> {
    /// The game and its rules.
    pub rulebook: &'a Rulebook,
    /// As for [`Rulebook::open`].
    pub answers: &'a [(&'a str, u32)],
    /// Who plays. A [`Guest`] plays for each who is no computer player.
    pub players: &'a [Player],
    /// Who sits where.
    pub format: Format,
    /// How many games to play at least.
    pub games: u64,
    /// The seed from which each game's own is made.
    pub seed: u64,
    /// The most games to play at a time.
    pub threads: usize,
}

/// How the players of a [`Series`] are seated, and what a guest's fault does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// All keep their seats. A fault stops the series.
    AsGiven,
    /// All sit at one table, in whole rounds of a [`Schedule`](dice_core::Schedule). A fault stops
    /// the series.
    Rotated,
    /// They meet in whole cycles of a schedule. A fault forfeits its game. A guest that keeps
    /// failing is withdrawn, and the others make up the games that are struck out.
    Contest {
        /// How many sit at a table.
        seats: usize,
    },
}

impl Series<'_> {
    /// Plays the series, and hands each game to `keep`, in order. If it stops early, only whole
    /// rounds count. `on_forfeit` hears of each forfeit as it happens.
    ///
    /// A game's seed gives away the dice of the games to come. So with any `guests` the games aren't
    /// handed over, but [held](Outcome::held) until the caller has seen the guests out.
    ///
    /// # Panics
    /// Unless there is one guest for each player who needs one, and a schedule for so many players.
    pub fn play(
        &self,
        guests: &mut [&mut dyn Guest],
        workshop: &dyn Workshop,
        on_forfeit: &(dyn Fn(usize, &Conduct) + Sync),
        keep: &mut dyn FnMut(&Played),
    ) -> Outcome {
        let mut guests = guests.iter_mut();
        let visit = |player: &Player| {
            let guest = player.level().is_none().then(|| guests.next().expect("too few guests"))?;
            Some(Visit::new(&mut **guest))
        };
        let visits = self.players.iter().map(visit).collect();
        Run { series: self, visits, workshop, on_forfeit }.play(keep)
    }

    pub(crate) fn seats(&self) -> usize {
        if let Format::Contest { seats } = self.format { seats } else { self.players.len() }
    }

    pub(crate) fn is_contest(&self) -> bool {
        matches!(self.format, Format::Contest { .. })
    }

    pub(crate) fn open(&self, fixture: &Fixture) -> Result<Table, SetupError> {
        let players = fixture.players.iter().map(|&player| self.players[player].clone());
        let players = Players::new(players.collect())?;
        self.rulebook.open(players, self.answers, DiceSource::Seed(fixture.seed))
    }
}
