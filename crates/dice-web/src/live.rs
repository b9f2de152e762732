//! What the server keeps for a table that is being asked for: its queues, listeners and timer.

use std::collections::HashMap;
use std::sync::{self, Arc};

use dice_rooms::{Chore, Code, TaskKind};
use tokio::sync::{Mutex, watch};
use tokio::task::AbortHandle;

use crate::threads::{blocking, lock};

#[derive(Debug, Default)]
pub(crate) struct LiveTables(sync::Mutex<HashMap<Code, Arc<LiveTable>>>);

#[derive(Debug, Default)]
pub(crate) struct LiveTable {
    /// One for each kind of work, so that a table ties up at most one thread with each.
    lanes: [Arc<Mutex<()>>; 3],
    /// Listeners keep no queue: a slow one skips to the latest state.
    changes: watch::Sender<()>,
    timer: sync::Mutex<Option<AbortHandle>>,
}

impl LiveTables {
    pub(crate) fn get(&self, code: Code) -> Arc<LiveTable> {
        Arc::clone(lock(&self.0).entry(code).or_default())
    }

    /// Forgets those that no request, listener or timer holds.
    pub(crate) fn tidy(&self) {
        lock(&self.0).retain(|_, table| Arc::strong_count(table) > 1);
    }
}

impl LiveTable {
    /// Runs work on a thread that may block, when its turn comes. Once begun it runs to its end,
    /// even if the client hangs up.
    pub(crate) async fn in_turn<T: Send + 'static>(
        self: &Arc<Self>,
        kind: TaskKind,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> T {
        let held = (Arc::clone(&self.lanes[kind as usize]).lock_owned().await, Arc::clone(self));
        blocking(move || {
            let _held = held;
            work()
        })
        .await
    }

    pub(crate) fn subscribe(&self) -> watch::Receiver<()> {
        self.changes.subscribe()
    }

    /// Tells the listeners of a change, and sets the timer for what follows from it.
    pub(crate) fn changed(self: Arc<Self>, chore: Option<Chore>) {
        self.changes.send_replace(());
        let timer = chore.map(|chore| tokio::spawn(Arc::clone(&self).run(chore)).abort_handle());
        if let Some(earlier) = std::mem::replace(&mut *lock(&self.timer), timer) {
            earlier.abort();
        }
    }

    async fn run(self: Arc<Self>, mut chore: Chore) {
        if chore.needs_preparation() {
            let prepare = move || {
                chore.prepare();
                chore
            };
            chore = self.in_turn(TaskKind::Build, prepare).await;
        }
        if let Some(wait) = chore.wait() {
            tokio::time::sleep(wait).await;
            self.in_turn(TaskKind::Move, move || chore.advance()).await;
        }
    }
}
