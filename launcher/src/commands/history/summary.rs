//! Sums up all the saved games. These types are the keys of `dice history --json`.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::SystemTime;

use dice_core::{DiceSource, Feat, Seat, words};
use dice_store::SavedGame;
use serde::Serialize;

use crate::app::App;

#[derive(Default, Serialize)]
pub(super) struct Summary {
    /// The finished games, latest first.
    pub(super) games: Vec<Past>,
    /// By player and game. Those who have played most come first.
    pub(super) records: Vec<PlayerRecord>,
    pub(super) bests: Vec<Best>,
    /// How often each face came up in the finished games whose dice the program left to
    /// chance, ones first.
    pub(super) faces: [u64; 6],
    pub(super) unreadable: Vec<String>,
}

#[derive(Serialize)]
pub(super) struct Past {
    game: &'static str,
    edition: Option<String>,
    file: String,
    started: String,
    players: Vec<String>,
    winners: Vec<String>,
    scores: Vec<u64>,
    pub(super) result: String,
    /// The seats that people left to the computer. They count for nobody.
    stand_ins: Vec<Seat>,
    /// Whether the dice were left to chance.
    pub(super) counts: bool,
    #[serde(skip)]
    pub(super) title: String,
    #[serde(skip)]
    pub(super) time: SystemTime,
    #[serde(skip)]
    pub(super) path: PathBuf,
    #[serde(skip)]
    feat: Option<Feat>,
    #[serde(skip)]
    faces: [u64; 6],
}

#[derive(Default, Serialize)]
pub(super) struct PlayerRecord {
    pub(super) player: String,
    game: &'static str,
    edition: Option<String>,
    pub(super) wins: u64,
    pub(super) losses: u64,
    #[serde(skip)]
    pub(super) title: String,
}

#[derive(Serialize)]
pub(super) struct Best {
    game: &'static str,
    edition: Option<String>,
    pub(super) class: String,
    pub(super) player: String,
    value: f64,
    pub(super) expected: f64,
    pub(super) text: String,
    #[serde(skip)]
    pub(super) title: String,
}

impl Summary {
    /// With `only`, folded names, it keeps to the games and records of those players.
    pub(super) fn of(app: &App, only: Option<&[String]>) -> Self {
        let is_wanted = |name: &str| only.is_none_or(|names| names.contains(&words::fold(name)));
        let mut summary = Self::default();
        for read in app.store.survey(app.games.all(), Past::of) {
            match read {
                Ok(game) => summary
                    .games
                    .extend(game.filter(|game| game.players.iter().any(|name| is_wanted(name)))),
                Err(error) => summary.unreadable.push(error.to_string()),
            }
        }
        summary.unreadable.sort();
        summary.games.sort_by(|a, b| (b.time, &b.file).cmp(&(a.time, &a.file)));

        let counted = || summary.games.iter().filter(|game| game.counts);
        summary.faces = std::array::from_fn(|face| counted().map(|game| game.faces[face]).sum());
        (summary.records, summary.bests) = (records(counted()), bests(counted()));
        summary.records.retain(|record| is_wanted(&record.player));
        summary
    }

    /// Whether someone with this folded name played in any of the games.
    pub(super) fn has_player(&self, name: &str) -> bool {
        self.games.iter().flat_map(|game| &game.players).any(|player| words::fold(player) == name)
    }
}

impl Past {
    /// `None` for an unfinished game, whose rolls may be secret still.
    fn of(SavedGame { path, table, .. }: SavedGame) -> Option<Self> {
        let (rulebook, record, players) = (table.rulebook(), table.record(), table.players());
        let seats = table.turn().is_none().then(|| Seat::all(players.count()))?;
        let mut faces = [0; 6];
        if *record.dice() == DiceSource::Random {
            record.rolls().for_each(|face| faces[face.index()] += 1);
        }
        let name = |seat| table.credit(seat);
        let stand_ins: Vec<_> =
            Seat::all(players.count()).filter(|&seat| table.is_stand_in(seat)).collect();
        let winners = table.winners();
        let few =
            |seats: &mut dyn Iterator<Item = Seat>| words::first_few(seats.map(name), " and ");
        let won = few(&mut winners.iter().copied());
        let lost = few(&mut seats.filter(|seat| winners.binary_search(seat).is_err()));
        Some(Self {
            game: rulebook.info().id,
            edition: rulebook.edition_name().map(str::to_owned),
            file: path.to_string_lossy().into_owned(),
            started: humantime::format_rfc3339_seconds(record.started()).to_string(),
            players: players.iter().map(|player| player.name().to_owned()).collect(),
            winners: winners.into_iter().map(name).collect(),
            scores: table.scores(),
            result: match players.count() {
                1 => table.summary(),
                _ if lost.is_empty() => format!("{won} tied. {}", table.summary()),
                _ => format!("{won} beat {lost}. {}", table.summary()),
            },
            counts: matches!(record.dice(), DiceSource::Random | DiceSource::Real),
            title: rulebook.title().to_owned(),
            time: record.started(),
            path,
            feat: table.feat().filter(|_| stand_ins.is_empty()),
            stand_ins,
            faces,
        })
    }
}

/// A game played alone is neither won nor lost.
fn records<'a>(games: impl Iterator<Item = &'a Past>) -> Vec<PlayerRecord> {
    let mut records = BTreeMap::new();
    for past in games.filter(|past| past.players.len() > 1) {
        let best = past.scores.iter().max();
        for seat in Seat::all(past.players.len()).filter(|seat| !past.stand_ins.contains(seat)) {
            let (player, score) = (&past.players[seat.index()], &past.scores[seat.index()]);
            let key = (words::fold(player), (past.game, &past.edition));
            let record = records.entry(key).or_insert_with(|| PlayerRecord {
                player: player.clone(),
                game: past.game,
                edition: past.edition.clone(),
                title: past.title.clone(),
                ..PlayerRecord::default()
            });
            *(if Some(score) == best { &mut record.wins } else { &mut record.losses }) += 1;
        }
    }
    let mut played = BTreeMap::<_, u64>::new();
    for ((player, _), record) in &records {
        *played.entry(player.clone()).or_default() += record.wins + record.losses;
    }
    let mut records: Vec<_> = records.into_iter().collect();
    records.sort_by_key(|((player, _), _)| Reverse(played[player]));
    records.into_iter().map(|(_, record)| record).collect()
}

/// House rules that change the expectation make a class of their own.
fn bests<'a>(games: impl Iterator<Item = &'a Past>) -> Vec<Best> {
    let mut bests = BTreeMap::<_, Best>::new();
    for (past, feat) in games.filter_map(|past| Some((past, past.feat.clone()?))) {
        let Feat { class, value, text, expected, .. } = feat;
        let key = (past.game, class.clone(), expected.to_bits());
        if bests.get(&key).is_none_or(|best| value >= best.value) {
            let (game, edition, title) = (past.game, past.edition.clone(), past.title.clone());
            let player = past.players.join(", ");
            bests.insert(key, Best { game, edition, class, player, value, expected, text, title });
        }
    }
    bests.into_values().collect()
}
