//! Wins and losses. A game played alone is neither.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;

use dice_core::words::{self, digits};
use dice_core::{Chart, Level, Seat};
use serde::Serialize;

use crate::Past;

/// How many rows a chart has.
const MOST_SHOWN: usize = 30;

#[derive(Clone, Copy, Debug, Default, Serialize)]
struct Score {
    wins: u64,
    losses: u64,
}

/// One player at one game.
#[derive(Debug, Default, Serialize)]
pub(super) struct Record {
    player: String,
    game: &'static str,
    edition: Option<String>,
    #[serde(flatten)]
    score: Score,
    /// By the level of the strongest computer player at the table, or `people` if there was none.
    against: BTreeMap<&'static str, Score>,
    #[serde(skip)]
    title: String,
    #[serde(skip)]
    is_person: bool,
}

/// One person at all games.
#[derive(Debug, Serialize)]
pub(super) struct Total {
    player: String,
    #[serde(flatten)]
    score: Score,
}

const PEOPLE: &str = "people";

pub(super) fn of<'a>(
    games: impl Iterator<Item = &'a Past>,
    is_wanted: impl Fn(&str) -> bool,
) -> Vec<Record> {
    let (mut records, mut played) = (BTreeMap::new(), BTreeMap::<_, u64>::new());
    for past in games.filter(|past| past.players.len() > 1) {
        let best = past.scores.iter().max();
        // With the two strongest levels, each seat's strongest rival takes no search.
        let mut levels = past.levels.clone();
        levels.sort_by_key(|&level| Reverse(level));
        for seat in Seat::all(past.players.len()).filter(|seat| !past.stand_ins.contains(seat)) {
            let (player, level) = (&past.players[seat.index()], past.levels[seat.index()]);
            if !is_wanted(player) {
                continue;
            }
            let key = (words::fold(player), (past.game, &past.edition));
            *played.entry(key.0.clone()).or_default() += 1;
            let record = records.entry(key).or_insert_with(|| Record {
                player: player.clone(),
                game: past.game,
                edition: past.edition.clone(),
                title: past.title.clone(),
                is_person: level.is_none(),
                ..Record::default()
            });
            let has_won = Some(&past.scores[seat.index()]) == best;
            let score = Score { wins: has_won.into(), losses: (!has_won).into() };
            let rival = levels[usize::from(level == levels[0])].map_or(PEOPLE, Level::name);
            record.score.add(score);
            record.against.entry(rival).or_default().add(score);
        }
    }
    let mut records: Vec<_> = records.into_iter().collect();
    records.sort_by_key(|((player, _), _)| Reverse(played[player]));
    records.into_iter().map(|(_, record)| record).collect()
}

/// A player's records stand together.
pub(super) fn totals(records: &[Record]) -> Vec<Total> {
    let by_player = records.chunk_by(|a, b| words::fold(&a.player) == words::fold(&b.player));
    let total = |records: &[Record]| {
        let mut score = Score::default();
        records.iter().for_each(|record| score.add(record.score));
        Total { player: records[0].player.clone(), score }
    };
    by_player.filter(|records| records[0].is_person).map(total).collect()
}

pub(super) fn chart_of_totals(totals: &[Total]) -> Chart {
    let row = |chart: Chart, it: &Total| chart.row(&it.player, it.score.to_string(), None);
    totals.iter().take(MOST_SHOWN).fold(Chart::new("All games together"), row)
}

pub(super) fn chart(records: &[Record]) -> Chart {
    let row = |chart: Chart, record: &Record| {
        let rivals = [PEOPLE].into_iter().chain(Level::ALL.iter().map(|level| level.name()));
        let against = rivals.filter_map(|rival| {
            let Score { wins, losses } = *record.against.get(rival)?;
            Some(format!("{}-{} against {rival}", digits(wins), digits(losses)))
        });
        let has_levels = record.is_person && record.against.keys().any(|&rival| rival != PEOPLE);
        let against = has_levels.then(|| format!(" ({})", Vec::from_iter(against).join(", ")));
        let value = format!("{}: {}{}", record.title, record.score, against.unwrap_or_default());
        chart.row(&record.player, value, None)
    };
    let chart = records.iter().take(MOST_SHOWN).fold(Chart::new("Wins and losses"), row);
    match records.len().saturating_sub(MOST_SHOWN) {
        0 => chart,
        more => {
            chart.note(format!("And {} more, of those who have played less.", digits(more as u64)))
        }
    }
}

impl Score {
    fn add(&mut self, other: Self) {
        (self.wins, self.losses) = (self.wins + other.wins, self.losses + other.losses);
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "won {}, lost {}", digits(self.wins), digits(self.losses))
    }
}
