//! Plays games side by side, while each guest gets its own one at a time and in order.

use std::collections::{BTreeSet, HashMap};
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Condvar, Mutex, PoisonError};
use std::thread;

use crate::Fixture;

/// Games by their index. One is ready once the earlier games of all its guests are over.
struct Queue<T, E> {
    ready: BTreeSet<usize>,
    /// For each game, how many others it still waits for, and those that wait for it.
    awaited: Vec<usize>,
    followers: Vec<Vec<usize>>,
    results: Vec<Option<Result<T, E>>>,
    untaken: usize,
    is_stopped: bool,
}

impl<T, E> Queue<T, E> {
    fn new(fixtures: &[Fixture], is_guest: impl Fn(usize) -> bool) -> Self {
        let games = fixtures.len();
        let (mut awaited, mut followers) = (vec![0; games], vec![Vec::new(); games]);
        let mut latest = HashMap::new();
        for (game, fixture) in fixtures.iter().enumerate() {
            let guests = fixture.players.iter().filter(|&&player| is_guest(player));
            for earlier in guests.filter_map(|guest| latest.insert(guest, game)) {
                followers[earlier].push(game);
                awaited[game] += 1;
            }
        }
        let ready = (0..games).filter(|&game| awaited[game] == 0).collect();
        let results = (0..games).map(|_| None).collect();
        Self { ready, awaited, followers, results, untaken: games, is_stopped: false }
    }

    fn is_over(&self) -> bool {
        self.is_stopped || self.untaken == 0
    }

    fn take(&mut self) -> Option<usize> {
        let game = self.ready.pop_first().filter(|_| !self.is_stopped)?;
        self.untaken -= 1;
        Some(game)
    }

    fn finish(&mut self, game: usize, result: Result<T, E>) {
        self.is_stopped |= result.is_err();
        self.results[game] = Some(result);
        for &follower in &self.followers[game] {
            self.awaited[follower] -= 1;
            if self.awaited[follower] == 0 {
                self.ready.insert(follower);
            }
        }
    }
}

/// Plays `fixtures` until one fails. Gives the results up to the first game that has none, and the
/// first error.
pub(crate) fn play_all<T: Send, E: Send>(
    fixtures: &[Fixture],
    is_guest: impl Fn(usize) -> bool,
    threads: usize,
    play: impl Fn(&Fixture) -> Result<T, E> + Sync,
) -> (Vec<T>, Option<E>) {
    let (queue, changed) = (Mutex::new(Queue::new(fixtures, is_guest)), Condvar::new());
    let lock = || queue.lock().unwrap_or_else(PoisonError::into_inner);
    let work = || {
        let mut queue = lock();
        while !queue.is_over() {
            let Some(game) = queue.take() else {
                queue = changed.wait(queue).unwrap_or_else(PoisonError::into_inner);
                continue;
            };
            if !queue.ready.is_empty() {
                changed.notify_one();
            }
            drop(queue);
            let result = panic::catch_unwind(AssertUnwindSafe(|| play(&fixtures[game])));
            queue = lock();
            // After a panic the other threads mustn't wait for this game for ever.
            let result = result.unwrap_or_else(|panic| {
                queue.is_stopped = true;
                changed.notify_all();
                panic::resume_unwind(panic)
            });
            queue.finish(game, result);
        }
        changed.notify_all();
    };
    thread::scope(|scope| {
        for _ in 1..threads.min(fixtures.len()) {
            // Fewer threads give the same results.
            let _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });

    let mut results = std::mem::take(&mut lock().results).into_iter().peekable();
    let is_done = |result: &Option<Result<T, E>>| matches!(result, Some(Ok(_)));
    let done = std::iter::from_fn(|| results.next_if(is_done)).flatten().flatten().collect();
    (done, results.flatten().find_map(Result::err))
}
