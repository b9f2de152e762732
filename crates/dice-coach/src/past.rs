//! One finished game. Its public keys are those of `games` in `dice history --json`.

use std::time::SystemTime;

use dice_core::{DiceSource, Feat, Interrupted, Level, Seat, Table, Workshop, words};
use serde::Serialize;

use crate::study::{self, Study};

/// A finished game, without its moves.
#[derive(Debug, Serialize)]
pub struct Past {
    pub(crate) game: &'static str,
    pub(crate) edition: Option<String>,
    /// Where it is kept.
    pub file: String,
    started: String,
    pub(crate) players: Vec<String>,
    winners: Vec<String>,
    pub(crate) scores: Vec<u64>,
    /// How it ended, in a sentence or two.
    pub result: String,
    /// The seats that people left to the computer. They count for nobody.
    pub(crate) stand_ins: Vec<Seat>,
    /// Whether the dice were left to chance.
    pub counts: bool,
    /// The title of its game or edition.
    #[serde(skip)]
    pub title: String,
    /// When it began.
    #[serde(skip)]
    pub time: SystemTime,
    #[serde(skip)]
    pub(crate) id: String,
    #[serde(skip)]
    pub(crate) levels: Vec<Option<Level>>,
    #[serde(skip)]
    pub(crate) feat: Option<Feat>,
    #[serde(skip)]
    pub(crate) faces: [u64; 6],
    /// `None` until it has been studied.
    #[serde(skip)]
    pub(crate) studies: Option<Vec<Study>>,
}

impl Past {
    /// The game that is kept as `file`, with any study of it that `cache` has. It is quick. `None`
    /// for an unfinished game, whose rolls may be secret still.
    pub fn of(table: &Table, file: String, cache: &dyn Workshop) -> Option<Self> {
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
            file,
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
            id: study::id(table),
            levels: table.first_players().iter().map(|player| player.level()).collect(),
            feat: table.feat().filter(|_| stand_ins.is_empty()),
            stand_ins,
            faces,
            studies: study::kept(table, cache),
        })
    }

    /// Has the expert go through each of `games` that it hasn't yet. `read` opens a game's file.
    ///
    /// # Errors
    /// If `workshop` interrupts. The games that were done stay so.
    pub fn study_all(
        games: &mut [Self],
        read: impl Fn(&str) -> Option<Table>,
        workshop: &dyn Workshop,
    ) -> Result<(), Interrupted> {
        let due: Vec<_> = games.iter_mut().filter(|game| game.studies.is_none()).collect();
        let all = due.len() as f64;
        for (done, game) in due.into_iter().enumerate() {
            let part = Part { whole: workshop, done: done as f64 / all };
            game.studies = read(&game.file).map(|table| study::make(&table, &part)).transpose()?;
        }
        Ok(())
    }

    /// Whether someone of this name played, whatever its case.
    pub fn has_player(&self, name: &str) -> bool {
        self.players.iter().any(|player| words::fold(player) == words::fold(name))
    }

    /// The name that its game or edition is played by.
    pub(crate) fn name(&self) -> &str {
        self.edition.as_deref().unwrap_or(self.game)
    }

    /// Each person's name and study.
    pub(crate) fn studied(&self) -> impl Iterator<Item = (&str, &Study)> {
        self.studies.iter().flatten().filter_map(|it| Some((&self.players.get(it.seat)?[..], it)))
    }
}

/// One step of a long job, which shows the whole job's progress in place of its own.
struct Part<'a> {
    whole: &'a dyn Workshop,
    done: f64,
}

impl Workshop for Part<'_> {
    fn progress(&self, _: f64) -> Result<(), Interrupted> {
        self.whole.progress(self.done)
    }

    fn load(&self, name: &str) -> Option<Vec<u8>> {
        self.whole.load(name)
    }

    fn store(&self, name: &str, bytes: &[u8]) {
        self.whole.store(name, bytes);
    }
}
