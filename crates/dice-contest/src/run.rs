//! A series in play, from its first game to its last.

use std::sync::{Mutex, MutexGuard, PoisonError};

use dice_core::{Seat, Workshop};

use crate::game::{self, Break, Seated};
use crate::stage::Stage;
use crate::{Conduct, Fixture, Guest, Outcome, Played, Series, Stop, queue};

/// About how many seats are filled between two points at which all threads meet. It mustn't depend
/// on the threads, as a withdrawal changes the schedule only at such a point.
const BATCH: u64 = 4096;

pub(crate) struct Visit<'a> {
    guest: &'a mut dyn Guest,
    conduct: Conduct,
}

impl<'a> Visit<'a> {
    pub(crate) fn new(guest: &'a mut dyn Guest) -> Mutex<Self> {
        Mutex::new(Self { guest, conduct: Conduct::default() })
    }
}

pub(crate) struct Run<'a> {
    pub(crate) series: &'a Series<'a>,
    /// By player. The queue sees to it that no thread waits for one of these locks.
    pub(crate) visits: Vec<Option<Mutex<Visit<'a>>>>,
    pub(crate) workshop: &'a dyn Workshop,
    pub(crate) on_forfeit: &'a (dyn Fn(usize, &Conduct) + Sync),
}

impl<'a> Run<'a> {
    pub(crate) fn play(&self, keep: &mut dyn FnMut(&Played)) -> Outcome {
        let mut stage = Stage::new(self.series, self.remaining(), 0, self.series.games);
        let (planned, mut counted) = (stage.numbers.end, 0);
        let mut outcome = Outcome { stop: None, planned, conduct: Vec::new(), stages: Vec::new() };
        loop {
            outcome.stop = self.play_stage(&mut stage, counted, keep).err();
            let (remaining, next) = (self.remaining(), stage.numbers.end);
            let is_over = outcome.stop.is_some() || remaining == stage.roster;
            outcome.conduct = (0..self.visits.len()).map(|player| self.conduct(player)).collect();
            outcome.stages.push(stage);
            if is_over {
                return outcome;
            }
            counted = outcome.held().count() as u64;
            stage =
                Stage::new(self.series, remaining, next, self.series.games.saturating_sub(counted));
        }
    }

    /// `counted` games of earlier stages stand.
    fn play_stage(
        &self,
        stage: &mut Stage,
        counted: u64,
        keep: &mut dyn FnMut(&Played),
    ) -> Result<(), Stop> {
        let (start, games) = (stage.numbers.start, stage.numbers.end - stage.numbers.start);
        let done = |number: u64| (counted + number - start) as f64 / (counted + games) as f64;
        let batch = (BATCH / stage.seats as u64).max(16).next_multiple_of(stage.round());
        let is_guest = |player: usize| self.visits[player].is_some();
        let has_guests = self.visits.iter().any(Option::is_some);

        let mut next = start;
        while next < stage.numbers.end {
            let fixtures: Vec<_> = stage.fixtures(next).take(batch as usize).collect();
            let play = |fixture: &Fixture| self.play_game(fixture, done(fixture.number));
            let (mut played, stop) =
                queue::play_all(&fixtures, is_guest, self.series.threads, play);
            played.truncate(played.len() - played.len() % stage.round() as usize);
            played
                .iter()
                .for_each(|played| if has_guests { stage.hold(played) } else { keep(played) });
            stop.map_or(Ok(()), Err)?;

            next += fixtures.len() as u64;
            match self.remaining().len() {
                left if left < stage.seats => return Err(Stop::TooFewLeft),
                left if left < stage.roster.len() => stage.cut_short(next),
                _ => {}
            }
        }
        Ok(())
    }

    fn play_game(&self, fixture: &Fixture, done: f64) -> Result<Played, Stop> {
        let seats = Seat::all(fixture.players.len()).zip(&fixture.players);
        let mut visits: Vec<_> =
            seats.filter_map(|(seat, &player)| Some((seat, self.visit(player)?))).collect();
        let scores = vec![0; fixture.players.len()];
        let mut played = Played { fixture: fixture.clone(), scores, forfeit: None };
        if visits.iter().any(|(_, visit)| visit.conduct.is_withdrawn) {
            // It will be struck out with the rest of that player's games.
            return Ok(played);
        }

        let mut table = self.series.open(fixture).map_err(Stop::Setup)?;
        let mut guests: Vec<_> = visits
            .iter_mut()
            .map(|(seat, visit)| Seated { seat: *seat, guest: visit.guest, has_answered: false })
            .collect();
        let mut fault = match game::play_out(&mut table, &mut guests, self.workshop, done) {
            Ok(()) => None,
            Err(Break::Fault(seat, fault)) => Some((seat, fault)),
            Err(Break::Stop(stop)) => return Err(stop),
        };
        (played.scores, played.forfeit) = (table.scores(), fault.as_ref().map(|(seat, _)| *seat));
        let stands = played.forfeit.is_none() || self.series.is_contest();

        let answered: Vec<_> = guests.iter().map(|seated| seated.has_answered).collect();
        for ((seat, visit), has_answered) in visits.iter_mut().zip(answered) {
            let Visit { guest, conduct } = &mut **visit;
            conduct.note_game(fixture, has_answered, played.forfeit != Some(*seat));
            if let Some((_, fault)) = fault.take_if(|(at_fault, _)| at_fault == seat) {
                conduct.note_forfeit(fixture, fault);
                conduct.is_withdrawn = conduct.keeps_failing();
                (self.on_forfeit)(fixture.players[seat.index()], conduct);
            } else if stands {
                guest.end(&table, &played);
            }
        }
        if stands { Ok(played) } else { Err(Stop::Fault) }
    }

    fn visit(&self, player: usize) -> Option<MutexGuard<'_, Visit<'a>>> {
        Some(self.visits[player].as_ref()?.lock().unwrap_or_else(PoisonError::into_inner))
    }

    fn conduct(&self, player: usize) -> Conduct {
        self.visit(player).map(|visit| visit.conduct.clone()).unwrap_or_default()
    }

    /// The players who haven't been withdrawn.
    fn remaining(&self) -> Vec<usize> {
        let is_in = |&player: &usize| self.visit(player).is_none_or(|it| !it.conduct.is_withdrawn);
        (0..self.visits.len()).filter(is_in).collect()
    }
}
