//! Who has won how many games this evening.

use std::collections::HashMap;
use std::fmt;

use dice_core::{Seat, Table, words};
use serde::{Deserialize, Serialize};

/// Wins by name, so that they follow a player from seat to seat. It displays as `Ann 3, Bob 2`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    games: u32,
    /// The leader first.
    wins: Vec<(String, u32)>,
}

impl Tally {
    /// The most names that are shown.
    const SHOWN: usize = 20;

    /// How many games have been counted. Games for one aren't.
    pub fn games(&self) -> u32 {
        self.games
    }

    /// The tally with one more game, if that is over. A shared win counts for each, and the
    /// computer's win in a person's seat for nobody.
    pub(crate) fn with(mut self, table: &Table) -> Self {
        let (players, winners) = (table.players(), table.winners());
        if winners.is_empty() || players.count() == 1 {
            return self;
        }
        let known: HashMap<_, _> =
            self.wins.iter().map(|(name, _)| words::fold(name)).zip(0..).collect();
        for seat in Seat::all(players.count()) {
            let name = players.name(seat);
            let won = u32::from(winners.binary_search(&seat).is_ok() && !table.is_stand_in(seat));
            match known.get(&words::fold(name)).and_then(|&at: &usize| self.wins.get_mut(at)) {
                Some((_, wins)) => *wins = wins.saturating_add(won),
                None => self.wins.push((name.to_owned(), won)),
            }
        }
        self.wins.sort_by_key(|&(_, wins)| std::cmp::Reverse(wins));
        Self { games: self.games.saturating_add(1), ..self }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // "Player 1 3" would be hard to read.
        let has_digits = self.wins.iter().any(|(name, _)| name.ends_with(char::is_numeric));
        let colon = if has_digits { ":" } else { "" };
        let entry =
            |(name, wins): &(String, u32)| format!("{}{colon} {wins}", words::printable(name));
        let shown: Vec<_> = self.wins.iter().take(Self::SHOWN).map(entry).collect();
        let more = if self.wins.len() > Self::SHOWN { ", ..." } else { "" };
        write!(f, "{}{more}", shown.join(", "))
    }
}
