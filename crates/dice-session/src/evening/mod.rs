//! One game after another, with people coming and going.
//!
//! This file has the games. `people.rs` has who is there, `lineup.rs` who plays and who opens,
//! `tally.rs` who has won, and `stored.rs` how it all outlasts the program.

mod lineup;
mod people;
mod stored;
mod tally;

use std::collections::BTreeMap;
use std::time::UNIX_EPOCH;

use dice_core::{DiceSource, Players, Rulebook, Seat, SetupError, Table};
pub use lineup::Opener;
pub use people::{Person, PersonId};
use serde::{Deserialize, Serialize};
pub use stored::{Restored, StoredEvening};
pub use tally::Tally;

use crate::{Session, Shell};

/// The people, the next game and its rules, the opener and the tally. The
/// [crate's example](crate) shows one at work.
#[derive(Clone, Debug)]
pub struct Evening {
    /// The answers to the next game's questions, by key. One that is left out gets its usual answer.
    pub answers: BTreeMap<String, u32>,
    /// Whether people are warned before a costly move.
    pub tutor: bool,
    rulebook: Rulebook,
    dice: DiceSource,
    /// How many games have had those dice.
    games_with_dice: u64,
    /// All who have been here, in their order round the table, from the opener on.
    people: Vec<Person>,
    /// How many have ever joined, and how many games have begun.
    joined: u32,
    begun: u32,
    /// How many games the people's wins are out of.
    counted: u32,
    latest: Option<Latest>,
}

/// The game that began last. Its result is kept apart until the next one begins, as an undo may
/// still change it.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Latest {
    /// The second at which it began, since 1970.
    started: u64,
    seats: Vec<PersonId>,
    /// Who won it, once it is over.
    winners: Option<Vec<PersonId>>,
    counts: bool,
}

impl Evening {
    /// An evening to which nobody has come yet, with random dice.
    pub fn new(rulebook: Rulebook) -> Self {
        Self {
            answers: BTreeMap::new(),
            tutor: false,
            rulebook,
            dice: DiceSource::Random,
            games_with_dice: 0,
            people: Vec::new(),
            joined: 0,
            begun: 0,
            counted: 0,
            latest: None,
        }
    }

    /// The next game and its rules.
    pub fn rulebook(&self) -> &Rulebook {
        &self.rulebook
    }

    /// Sets the next game, or its rules. An answer that they don't allow gives way to the nearest
    /// that they do.
    pub fn choose(&mut self, rulebook: Rulebook) {
        let nearest = |question: dice_core::Question| {
            let (&least, &most) = (question.range.start(), question.range.end());
            Some((question.key.to_owned(), (*self.answers.get(question.key)?).clamp(least, most)))
        };
        self.answers = rulebook.questions().into_iter().filter_map(nearest).collect();
        self.rulebook = rulebook;
    }

    /// Where the dice come from.
    pub fn dice(&self) -> &DiceSource {
        &self.dice
    }

    /// Sets where the dice come from, and how many games have had them before. Each game takes the
    /// next seed, or the given rolls from their start.
    pub fn set_dice(&mut self, dice: DiceSource, earlier_games: u64) {
        (self.dice, self.games_with_dice) = (dice, earlier_games);
    }

    /// Starts the next game with the [lineup](Self::lineup). It isn't saved until it is
    /// [given a file](Session::saved_in).
    ///
    /// # Errors
    /// If the people or the answers make no game. The evening is then as it was.
    pub fn start(&mut self, shell: &dyn Shell) -> Result<Session, SetupError> {
        let lineup = self.lineup();
        let players = Players::new(lineup.iter().map(|it| it.player().clone()).collect())?;
        self.rulebook.info().admit(players.count())?;
        let answers: Vec<_> = self.answers.iter().map(|(key, &n)| (key.as_str(), n)).collect();
        let dice = match self.dice {
            DiceSource::Seed(seed) => DiceSource::Seed(seed.wrapping_add(self.games_with_dice)),
            ref dice => dice.clone(),
        };
        let table = self.rulebook.open_at(shell.now(), shell.entropy(), players, &answers, dice)?;

        let mut session = Session::new(table).with_tutor(self.tutor);
        for (seat, _) in Seat::all(lineup.len()).zip(&lineup).filter(|(_, it)| it.is_away()) {
            // This fails only before the opening throw of real dice, when the seat stays theirs.
            _ = session.hand_to_computer(seat);
        }
        if self.games_with_dice > 0 && matches!(self.dice, DiceSource::Rolls(_)) {
            session.tell("The given rolls start again from the first.");
        }
        let seats = lineup.iter().map(|person| person.id()).collect();
        self.games_with_dice = self.games_with_dice.wrapping_add(1);
        self.begin(session.table(), seats, true);
        Ok(session)
    }

    /// Makes a resumed game the evening's latest, and its rules those of the next. Unless it is the
    /// latest already, its players take the place of those who are here.
    pub fn take_up(&mut self, session: &Session) {
        let (table, record) = (session.table(), session.table().record());
        self.rulebook = table.rulebook().clone();
        let answer =
            |it: dice_core::Question| Some((it.key.into(), record.setup().answer(&it).ok()?));
        self.answers = self.rulebook.questions().into_iter().filter_map(answer).collect();
        self.tutor = session.has_tutor();
        self.set_dice(record.dice().clone(), 1);

        if !self.is_latest(table) {
            // An earlier game that is over has had its turn to count.
            let is_old = self.latest.as_ref().is_some_and(|latest| started(table) < latest.started);
            self.seat(table.first_players());
            let seats = self.people().map(Person::id).collect();
            self.begin(table, seats, !is_old || table.turn().is_some());
        }
        self.follow(table);
    }

    /// Has the computer play for those who have left since the latest game was put aside, and gives
    /// their seats back to any who have returned. It does nothing to another game.
    pub fn follow_leavers(&self, session: &mut Session) {
        if !self.is_latest(session.table()) || session.table().turn().is_none() {
            return;
        }
        for seat in Seat::all(session.table().players().count()) {
            // Each is refused for a seat that is as it should be.
            match self.person_at(seat) {
                Some(person) if person.is_here => _ = session.hand_back(seat),
                _ => _ = session.hand_to_computer(seat),
            }
        }
    }

    /// Whether this is the game that began last.
    pub fn is_latest(&self, table: &Table) -> bool {
        let latest = self.latest.as_ref().map(|it| (it.started, it.seats.len()));
        latest == Some((started(table), table.players().count()))
    }

    fn begin(&mut self, table: &Table, seats: Vec<PersonId>, counts: bool) {
        self.settle();
        self.begun = self.begun.saturating_add(1);
        self.note_turns(&seats);
        let counts = counts && seats.len() > 1;
        self.latest = Some(Latest { started: started(table), seats, winners: None, counts });
        self.follow(table);
    }

    /// Who has a seat in the latest game. They may have left or been renamed since.
    pub fn person_at(&self, seat: Seat) -> Option<&Person> {
        let id = *self.latest.as_ref()?.seats.get(seat.index())?;
        self.people.iter().find(|person| person.id() == id)
    }

    /// Someone's seat in the latest game, unless they sat it out or came later.
    pub fn seat_of(&self, id: PersonId) -> Option<Seat> {
        self.latest.as_ref()?.seats.iter().position(|&seated| seated == id).map(Seat::new)
    }
}

fn started(table: &Table) -> u64 {
    table.record().started().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs())
}
