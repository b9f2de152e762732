//! Who has won how many games this evening.

use std::collections::HashSet;
use std::fmt;

use dice_core::{Player, Table, words};
use serde::{Deserialize, Serialize};

use super::{Evening, Person};

/// The wins of an evening. It displays as `Ann 3, Bob 2`.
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

    /// Each name and its wins, the leader first.
    pub fn wins(&self) -> &[(String, u32)] {
        &self.wins
    }

    /// Who leads, in words: `Ann leads`, `Ann and Bob are level`.
    pub fn lead(&self) -> String {
        let most = self.wins.first().map_or(0, |&(_, wins)| wins);
        let leaders = self.wins.iter().take_while(|&&(_, wins)| wins == most);
        let names: Vec<_> = leaders.map(|(name, _)| words::printable(name)).collect();
        match &names[..] {
            _ if most == 0 => "Nobody has won yet".into(),
            [leader] => format!("{leader} leads"),
            [_, _] | [_, _, _] => format!("{} are level", words::series(&names, "and")),
            _ => format!("{} are level", words::count(names.len() as u64, "player")),
        }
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

impl Evening {
    /// Notes how the latest game stands. Call it whenever that may have ended, or its end may have
    /// been taken back. A shared win counts for each, and a stand-in's for nobody.
    pub fn follow(&mut self, table: &Table) {
        let Some(latest) = &mut self.latest else { return };
        latest.winners = table.turn().is_none().then(|| {
            let earned = table.winners().into_iter().filter(|&seat| !table.is_stand_in(seat));
            earned.filter_map(|seat| latest.seats.get(seat.index()).copied()).collect()
        });
    }

    /// The wins of all who have played, but for those who left without any.
    pub fn tally(&self) -> Tally {
        let mut settled = self.clone();
        settled.settle();
        let mut people: Vec<_> = settled.people.iter().collect();
        people.retain(|person| person.wins.is_some_and(|wins| wins > 0 || person.is_here));
        people.sort_by_key(|person| (std::cmp::Reverse(person.wins), person.id()));
        let entry = |person: &Person| (person.name().to_owned(), person.wins.unwrap_or_default());
        Tally { games: settled.counted, wins: people.into_iter().map(entry).collect() }
    }

    /// Starts a new evening for those who are here.
    pub fn reset_tally(&mut self) {
        self.settle();
        self.counted = 0;
        self.people.iter_mut().for_each(|person| person.wins = None);
    }

    /// Takes over wins that were kept by name, before the latest game.
    pub fn adopt_tally(&mut self, tally: &Tally) {
        self.counted = tally.games;
        for (name, wins) in &tally.wins {
            let is_named = |person: &&mut Person| words::fold(person.name()) == words::fold(name);
            if let Some(person) = self.people.iter_mut().find(is_named) {
                person.wins = Some(*wins);
            } else if let Ok(player) = Player::human(name) {
                let mut leaver = self.newcomer(player, 0);
                (leaver.is_here, leaver.wins) = (false, Some(*wins));
                self.people.push(leaver);
            }
        }
    }

    /// Adds the latest game to the people's wins, if it is over and counts.
    pub(super) fn settle(&mut self) {
        let Some(latest) = self.latest.as_mut().filter(|latest| latest.counts) else { return };
        let Some(winners) = &latest.winners else { return };
        let [players, winners] = [&latest.seats, winners].map(HashSet::<_>::from_iter);
        for person in &mut self.people {
            let won = winners.contains(&person.id());
            if won || players.contains(&person.id()) {
                person.wins = Some(person.wins.unwrap_or_default().saturating_add(won.into()));
            }
        }
        (latest.counts, self.counted) = (false, self.counted.saturating_add(1));
    }
}
