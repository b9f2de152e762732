//! The server as its rooms see it: the system's clock, timers, and threads for slow work.

use std::fmt::Display;
use std::sync::Mutex;
use std::time::{Duration, Instant, SystemTime};

use dice_core::{Entropy, Interrupted, Workshop};
use dice_rooms::{Chore, Code, Task, TaskKind};
use dice_store::{Cache, System};
use rayon::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};

use crate::config::Config;
use crate::live::LiveTables;
use crate::operator;
use crate::threads::lock;

#[derive(Debug)]
pub(crate) struct ServerShell {
    pub(crate) live: LiveTables,
    cache: Cache,
    /// Held while an expert is built for a visitor's own rules, so that those can't fill every core.
    building: Mutex<()>,
    /// Reviews take turns, on threads of their own. Hints and moves never wait for those.
    reviewing: Mutex<ThreadPool>,
    review_time: Duration,
}

impl ServerShell {
    pub(crate) fn new(config: &Config) -> Result<Self, ThreadPoolBuildError> {
        let spare_cores = std::thread::available_parallelism().map_or(1, |cores| cores.get() - 1);
        Ok(Self {
            live: LiveTables::default(),
            cache: config.store.cache(),
            building: Mutex::default(),
            reviewing: ThreadPoolBuilder::new().num_threads(spare_cores.max(1)).build()?.into(),
            review_time: config.limits.review_time,
        })
    }
}

impl dice_session::Shell for ServerShell {
    fn now(&self) -> SystemTime {
        System.now()
    }

    fn entropy(&self) -> Entropy {
        System.entropy()
    }
}

impl dice_rooms::Shell for ServerShell {
    fn work(&self, task: Task, work: &mut (dyn FnMut(&dyn Workshop) + Send)) {
        let cache = (!task.has_own_rules).then_some(&self.cache);
        if task.kind == TaskKind::Review {
            let threads = lock(&self.reviewing);
            let deadline = Some(Instant::now() + self.review_time);
            threads.install(|| work(&ServerWorkshop { cache, deadline }));
        } else {
            let takes_turns = task.kind == TaskKind::Build && task.has_own_rules;
            let _turn = takes_turns.then(|| lock(&self.building));
            work(&ServerWorkshop { cache, deadline: None });
        }
    }

    fn changed(&self, code: Code, chore: Option<Chore>) {
        self.live.get(code).changed(chore);
    }

    fn warn(&self, fault: &dyn Display) {
        operator::warn(fault);
    }
}

struct ServerWorkshop<'a> {
    /// There is none for a visitor's own rules, of which there are too many to store.
    cache: Option<&'a Cache>,
    /// When to give up work that may be too long, such as the review of a hundred dice each.
    deadline: Option<Instant>,
}

impl Workshop for ServerWorkshop<'_> {
    fn progress(&self, _done: f64) -> Result<(), Interrupted> {
        if self.deadline.is_none_or(|end| Instant::now() < end) { Ok(()) } else { Err(Interrupted) }
    }

    fn load(&self, name: &str) -> Option<Vec<u8>> {
        self.cache?.load(name)
    }

    fn store(&self, name: &str, bytes: &[u8]) {
        self.cache.inspect(|cache| cache.store(name, bytes));
    }
}
