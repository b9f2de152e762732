//! Makes a review, by asking the expert about every step of a replay.

use super::account::Voice;
use super::{Account, Decision, Review, ReviewError, turning_points};
use crate::record::{Action, Step};
use crate::{Appraisal, Audience, Replay, Seat, Table, Unit, Workshop};

pub(super) fn trace(
    finished: &Table,
    reader: Audience,
    workshop: &dyn Workshop,
) -> Result<Review, ReviewError> {
    let (info, seats) = (finished.rulebook().info(), finished.players().count());
    let review = Review {
        curves: vec![Vec::new(); seats],
        moves: Vec::new(),
        players: vec![Account::default(); seats],
        turning_points: Vec::new(),
        is_exact: true,
        unit: Unit::Chance,
        game: info.id,
        edition: finished.rulebook().edition_name().map(str::to_owned),
        has_secrets: info.has_secrets,
    };
    let mut tracer = Tracer { review, reader, workshop };
    let (steps, mut replay) = (&finished.record().steps, Replay::of(finished));
    for (index, step) in steps.iter().enumerate() {
        tracer.add_position(replay.seek(index), index, step, steps.get(index + 1))?;
        workshop.progress(index as f64 / steps.len() as f64)?;
    }
    tracer.sum_up(finished);
    tracer.review.turning_points = turning_points::find(&tracer.review, finished, reader);
    Ok(tracer.review)
}

struct Tracer<'a> {
    review: Review,
    reader: Audience,
    workshop: &'a dyn Workshop,
}

impl Tracer<'_> {
    /// Appraises the table as `step` left it: each seat's worth and luck, and the move to come.
    fn add_position(
        &mut self,
        table: &Table,
        index: usize,
        step: &Step,
        next: Option<&Step>,
    ) -> Result<(), ReviewError> {
        let last_move = self.review.moves.last().filter(|last| last.step == index);
        let last_move = last_move.map(|last| (last.seat, last.worth));
        for seat in Seat::all(table.players().count()) {
            let mv = match next.map(|next| &next.action) {
                Some(Action::Move(mover, mv)) if *mover == seat => Some(&mv[..]),
                _ => None,
            };
            let appraisal = self.appraise(table, Audience::Only(seat), seat, mv)?;
            // What the seat was worth before this step's dice, if they were its own.
            let before_dice = match last_move {
                _ if self.review.has_secrets && !step.rolls.is_empty() => {
                    self.appraise(table, Audience::Everyone, seat, None)?.map(|it| it.worth)
                }
                Some((mover, worth)) => (mover == seat).then_some(worth),
                None => (index == 0 && self.review.unit == Unit::AheadOfPar).then_some(0.0),
            };
            let worth = match (&appraisal, self.review.curves[seat.index()].last()) {
                // Out of turn, an appraisal's own worth is that of waiting.
                (Some(appraisal), _) if mv.is_some() && table.turn() != Some(seat) => {
                    appraisal.options.iter().map(|it| it.worth).fold(appraisal.worth, f64::max)
                }
                (Some(appraisal), _) => appraisal.worth,
                (None, None) => return Err(ReviewError::NoExpert(table.rulebook().info().title)),
                (None, Some(&last)) => self.result(table, seat).or(before_dice).unwrap_or(last),
            };
            self.review.curves[seat.index()].push(worth);
            let account = &mut self.review.players[seat.index()];
            if index == 0 {
                account.opening = before_dice.unwrap_or(worth);
            }
            if let Some(before) = before_dice.filter(|_| !step.rolls.is_empty()) {
                account.luck += worth - before;
            }
            if let Some(mv) = mv {
                self.add_move(table, index + 1, seat, mv, appraisal.as_ref());
            }
        }
        Ok(())
    }

    fn appraise(
        &mut self,
        table: &Table,
        viewer: Audience,
        seat: Seat,
        asked: Option<&str>,
    ) -> Result<Option<Appraisal>, ReviewError> {
        let appraisal = table.turn().map(|_| table.appraise(viewer, seat, asked, self.workshop));
        let appraisal = appraisal.transpose()?.flatten();
        if let Some(appraisal) = &appraisal {
            self.review.is_exact &= appraisal.is_exact;
            self.review.unit = appraisal.unit;
        }
        Ok(appraisal)
    }

    /// What a seat is worth once the game is over, where the result alone says so.
    fn result(&self, table: &Table, seat: Seat) -> Option<f64> {
        match self.review.unit {
            _ if table.turn().is_some() => None,
            Unit::AheadOfPar => None,
            Unit::ExpectedPoints { .. } => Some(table.scores()[seat.index()] as f64),
            Unit::Chance => {
                let winners = table.winners();
                Some(f64::from(winners.contains(&seat)) / winners.len() as f64)
            }
        }
    }

    fn add_move(
        &mut self,
        table: &Table,
        step: usize,
        seat: Seat,
        mv: &str,
        of: Option<&Appraisal>,
    ) {
        let (name, is_reader) = (table.players().name(seat), self.reader == Audience::Only(seat));
        let worth = self.review.curves[seat.index()][step - 1];
        let is_on_turn = table.turn() == Some(seat);
        let decision = match of.and_then(|of| of.judge(mv, is_on_turn)) {
            Some(judged) => judged.decision(step, seat, name, is_reader),
            None => Decision {
                step,
                seat,
                mv: mv.to_owned(),
                worth,
                best: mv.to_owned(),
                best_worth: worth,
                is_exact: of.is_some_and(|of| of.is_exact),
                grade: None,
                sentence: None,
                puzzle: String::new(),
                habit: None,
                had_choice: false,
                is_on_turn,
                unit: self.review.unit,
                gravity: 0.0,
                warning: None,
                is_flawed: false,
            },
        };
        self.review.moves.push(decision);
    }

    fn sum_up(&mut self, table: &Table) {
        let has_decisions = self.review.has_decisions();
        let Review { players, curves, moves, unit, is_exact, .. } = &mut self.review;
        for (seat, account) in Seat::all(curves.len()).zip(players) {
            account.player = table.players().name(seat).to_owned();
            account.result = curves[seat.index()].last().copied().unwrap_or_default();
            let is_reader = self.reader == Audience::Only(seat);
            let own = moves.iter().filter(|decision| decision.seat == seat).collect();
            account.close(
                own,
                has_decisions,
                &Voice { unit: *unit, is_exact: *is_exact, is_reader },
            );
        }
    }
}
