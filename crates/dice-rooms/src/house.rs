//! What all tables share: the settings, the shell and the storage.

use std::fmt;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, SystemTime};

use dice_core::{Rulebook, Workshop};

use crate::{Config, OfferedGame, Shell, Storage, Task};

pub(crate) struct House {
    pub(crate) config: Config,
    /// The rulebooks of the games on offer.
    pub(crate) rulebooks: Vec<Rulebook>,
    pub(crate) shell: Arc<dyn Shell>,
    pub(crate) storage: Arc<dyn Storage>,
    games_started: AtomicU64,
}

impl House {
    pub(crate) fn new(config: Config, shell: Arc<dyn Shell>, storage: Arc<dyn Storage>) -> Self {
        let rulebooks = config.games.iter().map(|offer| offer.rulebook.clone()).collect();
        Self { config, rulebooks, shell, storage, games_started: AtomicU64::new(0) }
    }

    /// The game or the edition with this name.
    pub(crate) fn game(&self, name: &str) -> Option<&OfferedGame> {
        self.config.games.iter().find(|offer| offer.rulebook.name() == name)
    }

    /// Counts a game that starts now, and says how many started before it.
    pub(crate) fn count_game(&self) -> u64 {
        self.games_started.fetch_add(1, Ordering::Relaxed)
    }

    pub(crate) fn now(&self) -> SystemTime {
        self.shell.now()
    }

    pub(crate) fn since(&self, then: SystemTime) -> Duration {
        between(then, self.now())
    }

    /// A number that nobody can predict.
    pub(crate) fn random(&self) -> u128 {
        self.shell.entropy().0.iter().fold(0, |number, &byte| number << 8 | u128::from(byte))
    }

    /// Has the shell run slow work.
    pub(crate) fn work<T: Send>(
        &self,
        task: Task,
        work: impl FnOnce(&dyn Workshop) -> T + Send,
    ) -> T {
        let (mut work, mut result) = (Some(work), None);
        self.shell.work(task, &mut |workshop| result = work.take().map(|work| work(workshop)));
        result.expect("a shell runs its work once")
    }
}

impl fmt::Debug for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("House").field("config", &self.config).finish_non_exhaustive()
    }
}

/// The time that has passed. If the clock was set back, that counts too, so that no wait grows.
pub(crate) fn between(then: SystemTime, now: SystemTime) -> Duration {
    now.duration_since(then).unwrap_or_else(|set_back| set_back.duration())
}

/// No lock here guards anything that a panic could leave half done.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
