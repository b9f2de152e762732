//! Makes a review, by asking the expert about every step of a replay.

use super::{Account, Decision, Review, ReviewError, turning_points};
use crate::record::{Action, Step};
use crate::{Appraisal, Audience, Replay, Seat, Table, Workshop, words};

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
        is_in_points: seats == 1,
        game: info.id,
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
            // What the seat was worth before this step's dice, if they were its own.
            let before_dice = match last_move {
                _ if self.review.has_secrets && !step.rolls.is_empty() => {
                    self.appraise(table, Audience::Everyone, seat, None)?.map(|it| it.worth)
                }
                Some((mover, worth)) => (mover == seat).then_some(worth),
                None => (index == 0 && self.review.is_in_points).then_some(0.0),
            };
            let appraisal = self.appraise(table, Audience::Only(seat), seat, mv)?;
            let worth = match (&appraisal, self.review.curves[seat.index()].last()) {
                (Some(appraisal), _) => appraisal.worth,
                (None, None) => return Err(ReviewError::NoExpert(table.rulebook().info().title)),
                (None, _) if table.turn().is_none() && !self.review.is_in_points => {
                    let winners = table.winners();
                    f64::from(winners.contains(&seat)) / winners.len() as f64
                }
                (None, Some(&last)) => before_dice.unwrap_or(last),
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
        self.review.is_exact &= appraisal.as_ref().is_none_or(|it| it.is_exact);
        Ok(appraisal)
    }

    fn add_move(
        &mut self,
        table: &Table,
        step: usize,
        seat: Seat,
        mv: &str,
        of: Option<&Appraisal>,
    ) {
        let worth = self.review.curves[seat.index()][step - 1];
        let judged = of.and_then(|of| of.judge(mv, table.turn() == Some(seat)));
        let (judged, is_reader) = (judged.as_ref(), self.reader == Audience::Only(seat));

        let decision = Decision {
            step,
            seat,
            mv: mv.to_owned(),
            worth: judged.map_or(worth, |it| it.made.worth),
            best: judged.map_or(mv, |it| it.best.map_or("wait", |best| &best.mv)).to_owned(),
            best_worth: judged.map_or(worth, |it| it.best_worth()),
            is_exact: of.is_some_and(|of| of.is_exact),
            grade: judged.and_then(|it| it.grade()),
            sentence: judged.map(|it| it.sentence(table.players().name(seat), is_reader)),
            is_flawed: judged.is_some_and(|it| it.made.flaw.is_some()),
        };
        self.review.players[seat.index()].lost += decision.loss();
        self.review.moves.push(decision);
    }

    fn sum_up(&mut self, table: &Table) {
        let has_decisions = self.review.has_decisions();
        let Review { players, curves, is_in_points, .. } = &mut self.review;
        let amount = |worth: f64| match *is_in_points {
            true => words::count(worth.abs().round() as u64, "point"),
            false => format!("{:.1}%", worth.abs() * 100.0),
        };
        for (seat, account) in Seat::all(curves.len()).zip(players) {
            account.player = table.players().name(seat).to_owned();
            account.result = curves[seat.index()].last().copied().unwrap_or_default();
            let (name, luck) = (&account.player, amount(account.luck));
            let whose = if self.reader == Audience::Only(seat) {
                "Your".into()
            } else {
                format!("{name}'s")
            };
            let luck = match account.luck {
                _ if luck == amount(0.0) => "came out even".into(),
                ..0.0 => format!("were unlucky (-{luck})"),
                _ => format!("were lucky (+{luck})"),
            };
            let lost = match amount(account.lost) {
                _ if !has_decisions => String::new(),
                lost if lost == amount(0.0) => "; decisions cost nothing".into(),
                lost => format!("; decisions cost {lost}"),
            };
            account.sentence = format!("{whose} dice {luck}{lost}.");
        }
    }
}
