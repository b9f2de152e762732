//! A table in memory: its lock, its listeners and the timer of its computer players.

use std::sync::{self, Arc};
use std::time::{Instant, SystemTime};

use dice_core::{Hint, Seat};
use tokio::sync::{Mutex, watch};
use tokio::task::AbortHandle;

use crate::device::Device;
use crate::limits::Limits;
use crate::room::{Denial, Moment, ReviewedGame, Room};
use crate::threads::{blocking, lock};

pub(crate) struct SharedRoom {
    room: Arc<Mutex<Room>>,
    /// Grows with every change. Listeners keep no queue: a slow one skips to the latest state.
    version: watch::Sender<u64>,
    /// Held while the expert is built, so that a table ties up at most one thread with that.
    preparing: Arc<Mutex<()>>,
    /// The last game that was reviewed. It outlasts the game, for those who are still reading.
    reviewed: Arc<Mutex<Option<ReviewedGame>>>,
    timer: sync::Mutex<Option<AbortHandle>>,
    visited: sync::Mutex<Instant>,
}

impl SharedRoom {
    pub(super) fn new(room: Room) -> Arc<Self> {
        // Starting from the clock keeps versions growing when a table comes back from disk.
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros() as u64;
        let shared = Arc::new(Self {
            room: Arc::new(Mutex::new(room)),
            version: watch::Sender::new(now),
            preparing: Arc::default(),
            reviewed: Arc::default(),
            timer: sync::Mutex::default(),
            visited: sync::Mutex::new(Instant::now()),
        });
        shared.set_timer(&shared.room.try_lock().expect("nobody else has the table yet"));
        shared
    }

    /// Looks at the table and its version.
    pub(crate) async fn read<T>(&self, look: impl FnOnce(&Room, u64) -> T) -> T {
        let room = self.room.lock().await;
        let version = *self.version.borrow();
        look(&room, version)
    }

    /// Changes the table, and tells its listeners unless the change is denied.
    ///
    /// A change writes files, so it runs on a thread that may block. There it also runs to its end
    /// if the client hangs up.
    pub(crate) async fn change(
        self: &Arc<Self>,
        change: impl FnOnce(&mut Room) -> Result<(), Denial> + Send + 'static,
    ) -> Result<(), Denial> {
        let (shared, mut room) = (Arc::clone(self), Arc::clone(&self.room).lock_owned().await);
        blocking(move || {
            change(&mut room)?;
            shared.set_timer(&room);
            shared.version.send_modify(|version| *version += 1);
            Ok(())
        })
        .await
    }

    /// Makes a change of the server's own, which can't be denied.
    pub(super) async fn update(self: &Arc<Self>, update: fn(&mut Room)) {
        let change = move |room: &mut Room| {
            update(room);
            Ok(())
        };
        drop(self.change(change).await);
    }

    pub(crate) async fn hint(
        &self,
        by: Device,
        at: Option<Moment>,
        seat: Seat,
    ) -> Result<Hint, Denial> {
        let ask =
            |room: &Room, _| room.may_ask_for_hint(by, at, seat).map(|()| room.preparation(true));
        prepare(Arc::clone(&self.preparing), self.read(ask).await?).await;
        let room = Arc::clone(&self.room).lock_owned().await;
        blocking(move || room.hint(by, at, seat)).await
    }

    /// Looks at the review of the game that had ended at `at`, if that is still kept, or else of the
    /// present game. `None` unless that is over.
    pub(crate) async fn review<T: Send + 'static>(
        &self,
        at: Option<Moment>,
        look: impl FnOnce(&ReviewedGame) -> T + Send + 'static,
    ) -> Option<T> {
        let mut kept = Arc::clone(&self.reviewed).lock_owned().await;
        let moment = kept.as_ref().map(|game| game.moment);
        let is_kept = |room: &Room| moment.is_some_and(|it| Some(it) == at || it == room.moment());
        let work =
            |room: &Room, _| if is_kept(room) { Some(None) } else { room.review_work().map(Some) };
        let work = self.read(work).await?;
        blocking(move || {
            if let Some(work) = work {
                *kept = Some(work());
            }
            kept.as_ref().map(look)
        })
        .await
    }

    pub(crate) fn subscribe(&self) -> watch::Receiver<u64> {
        self.version.subscribe()
    }

    pub(crate) fn visit(&self) {
        *lock(&self.visited) = Instant::now();
    }

    /// Whether the table has gone unvisited for long enough to leave memory.
    pub(super) fn is_idle(&self, limits: &Limits) -> bool {
        let holds_game =
            self.room.try_lock().is_ok_and(|room| room.is_in_play() && room.is_saved());
        lock(&self.visited).elapsed() >= if holds_game { limits.idle_in_play } else { limits.idle }
    }

    pub(super) fn is_unsaved(&self) -> bool {
        self.room.try_lock().is_ok_and(|room| !room.is_saved())
    }

    /// Arranges the server's next move. The expert is built even while a person is on turn, so
    /// that it is ready by its own.
    fn set_timer(self: &Arc<Self>, room: &Room) {
        let (due, preparation) =
            (room.next_advance(), room.needs_preparation().then(|| room.preparation(false)));
        // The timer doesn't keep a table in memory: with nobody watching, its game can wait.
        let (shared, preparing) = (Arc::downgrade(self), Arc::clone(&self.preparing));
        let timer = (due.is_some() || preparation.is_some()).then(|| {
            let task = tokio::spawn(async move {
                if let Some(preparation) = preparation {
                    prepare(preparing, preparation).await;
                }
                tokio::time::sleep_until(due?.into()).await;
                shared.upgrade()?.update(Room::advance).await;
                Some(())
            });
            task.abort_handle()
        });
        if let Some(earlier) = std::mem::replace(&mut *lock(&self.timer), timer) {
            earlier.abort();
        }
    }
}

async fn prepare(preparing: Arc<Mutex<()>>, preparation: impl FnOnce() + Send + 'static) {
    let held = preparing.lock_owned().await;
    blocking(move || {
        preparation();
        drop(held);
    })
    .await;
}
