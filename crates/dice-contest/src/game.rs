//! One game of a series.

use dice_core::{Seat, Table, Workshop};

use crate::{Answer, Fault, Guest, Halt, Stop};

/// A game that is to be played.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fixture {
    /// Its place in the series, from 0.
    pub number: u64,
    /// The seed of its dice and of its computer players' choices.
    pub seed: u64,
    /// For each seat, a place in the series' list of players.
    pub players: Vec<usize>,
}

/// A game that is over.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Played {
    /// Which game it was.
    pub fixture: Fixture,
    /// By seat.
    pub scores: Vec<u64>,
    /// The seat whose fault ended it.
    pub forfeit: Option<Seat>,
}

impl Played {
    /// The seats with the highest score. After a forfeit, they are the highest of the others.
    pub fn winners(&self) -> impl Iterator<Item = Seat> {
        let running = Seat::all(self.scores.len()).filter(|&seat| Some(seat) != self.forfeit);
        let best = running.clone().map(|seat| self.scores[seat.index()]).max();
        running.filter(move |seat| Some(self.scores[seat.index()]) == best)
    }
}

/// A guest at a table.
pub(crate) struct Seated<'a> {
    pub(crate) seat: Seat,
    pub(crate) guest: &'a mut dyn Guest,
    pub(crate) has_answered: bool,
}

/// Why a game didn't reach its end.
pub(crate) enum Break {
    Fault(Seat, Fault),
    Stop(Stop),
}

impl Break {
    fn by(seat: Seat, halt: Halt) -> Self {
        match halt {
            Halt::Fault(fault) => Self::Fault(seat, fault),
            Halt::Interrupted => Self::Stop(Stop::Interrupted),
        }
    }
}

/// Plays a game out. `done` is the progress to report meanwhile.
pub(crate) fn play_out(
    table: &mut Table,
    guests: &mut [Seated<'_>],
    workshop: &dyn Workshop,
    done: f64,
) -> Result<(), Break> {
    // All sit down before any fault counts, as the others will hear how the game ended.
    let begin = |Seated { seat, guest, .. }: &mut Seated<'_>| {
        guest.begin(table, *seat).map_err(|halt| Break::by(*seat, halt))
    };
    guests.iter_mut().map(begin).collect::<Vec<_>>().into_iter().collect::<Result<(), _>>()?;
    loop {
        workshop.progress(done).map_err(|_| Break::Stop(Stop::Interrupted))?;
        guests.iter_mut().for_each(|seated| seated.guest.hear(table, seated.seat));
        let Some(turn) = table.turn().filter(|_| !table.trial_is_over()) else { return Ok(()) };
        if guests.is_empty() || ask(table, turn, guests)? == Answer::Waited {
            table.play_computer(workshop).map_err(|error| Break::Stop(error.into()))?;
        }
    }
}

/// Guests are people to the table: they get their chance to cut in before anyone moves.
fn ask(table: &mut Table, turn: Seat, guests: &mut [Seated<'_>]) -> Result<Answer, Break> {
    for seat in table.interjectors().chain([turn]).collect::<Vec<_>>() {
        let Some(seated) = guests.iter_mut().find(|seated| seated.seat == seat) else { continue };
        let answer = seated.guest.play(table, seat).map_err(|halt| Break::by(seat, halt))?;
        seated.has_answered = true;
        if answer == Answer::Moved {
            return Ok(answer);
        }
    }
    Ok(Answer::Waited)
}
