//! Finds the moves at which a game swung most.

use super::{Review, TurningPoint};
use crate::{Audience, Line, Replay, Seat, Table};

/// The most turning points, and the least change in the mover's worth that makes one.
const MOST: usize = 3;
const LEAST_SWING: f64 = 0.05;

pub(super) fn find(review: &Review, finished: &Table, reader: Audience) -> Vec<TurningPoint> {
    let change = |step: usize, seat: Seat| {
        let curve = &review.curves[seat.index()];
        let before = step.checked_sub(1).map(|before| curve[before]);
        [before.unwrap_or(review.players[seat.index()].opening), curve[step]]
    };
    let swing = |&(step, seat): &(usize, Seat)| {
        let [from, to] = change(step, seat);
        (to - from).abs()
    };
    // A lone player's first round may be rolled before any move.
    let start = (review.curves.len() == 1).then_some((0, Seat::FIRST));
    let moves = review.moves.iter().map(|decision| (decision.step, decision.seat));
    let mut moves: Vec<_> =
        start.into_iter().chain(moves).filter(|it| swing(it) >= LEAST_SWING).collect();
    moves.sort_by(|a, b| swing(b).total_cmp(&swing(a)));
    moves.truncate(MOST);
    moves.sort_by_key(|&(step, _)| step);

    // Between two who see the same, every swing is told from one side: the reader's.
    let side = review.is_mirrored().then(|| reader.seat().unwrap_or(Seat::FIRST));
    let mut replay = Replay::of(finished);
    let describe = |(step, mover)| {
        let seat = side.unwrap_or(mover);
        let [from, to] = change(step, seat).map(|worth| review.figure(worth));
        let line = gist(replay.seek(step).latest()).then("(").then(seat);
        TurningPoint { step, seat, line: line.then(format!(": {from} to {to})")) }
    };
    moves.into_iter().map(describe).collect()
}

/// What a move was and what came of it, without the hands of a showdown or the next deal.
fn gist(lines: &[Line]) -> Line {
    let later = lines.get(1..).unwrap_or_default();
    let outcome = later.iter().find(|line| line.has_pause());
    let outcome = outcome.or(later.iter().find(|line| line.is_strong()));
    let join =
        |gist: Line, line: &Line| line.spans().iter().cloned().fold(gist, Line::then).then(" ");
    lines.first().into_iter().chain(outcome).fold(Line::default(), join)
}
