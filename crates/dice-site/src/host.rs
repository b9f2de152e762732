//! The rooms' shell: the page's clock, the tables' chores, and a workshop on the one thread.

use std::collections::HashMap;
use std::fmt::Display;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, SystemTime};

use dice_core::{Entropy, Interrupted, Workshop};
use dice_rooms::{Chore, Code, Shell, Task};

use crate::files::Files;
use crate::{Message, Page};

/// How long a table's work may keep its player waiting, before it is left to another worker.
const PATIENCE: Duration = Duration::from_millis(40);

/// Progress is told this often, so quicker work never shows any.
const PROGRESS_EVERY: Duration = Duration::from_millis(200);

pub(crate) struct Host {
    pub(crate) page: Arc<dyn Page>,
    files: Files,
    state: Mutex<State>,
}

struct State {
    /// Every table that has been in memory.
    chores: HashMap<Code, Option<Chore>>,
    /// When the call began, or last told of progress.
    told_at: SystemTime,
    is_impatient: bool,
    has_given_up: bool,
}

impl Host {
    pub(crate) fn new(page: Arc<dyn Page>, files: Files) -> Self {
        let (chores, told_at) = (HashMap::new(), page.now());
        let state = State { chores, told_at, is_impatient: false, has_given_up: false };
        Self { page, files, state: Mutex::new(state) }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect("a panic ends the worker")
    }

    pub(crate) fn chore(&self, code: Code) -> Option<Chore> {
        self.state().chores.get(&code)?.clone()
    }

    pub(crate) fn tables(&self) -> Vec<Code> {
        self.state().chores.keys().copied().collect()
    }

    /// Does something that may take long. If it `is_impatient`, solvers are soon interrupted, and
    /// then it gives `None`.
    pub(crate) fn attempt<T>(&self, is_impatient: bool, work: impl FnOnce() -> T) -> Option<T> {
        let mut state = self.state();
        (state.told_at, state.is_impatient, state.has_given_up) =
            (self.page.now(), is_impatient, false);
        drop(state);
        let result = work();
        let mut state = self.state();
        state.is_impatient = false;
        (!state.has_given_up).then_some(result)
    }
}

impl dice_session::Shell for Host {
    fn now(&self) -> SystemTime {
        self.page.now()
    }

    fn entropy(&self) -> Entropy {
        self.page.entropy()
    }
}

impl Shell for Host {
    fn work(&self, _task: Task, work: &mut (dyn FnMut(&dyn Workshop) + Send)) {
        work(self);
    }

    fn changed(&self, code: Code, chore: Option<Chore>) {
        self.state().chores.insert(code, chore);
    }

    fn warn(&self, fault: &dyn Display) {
        self.page.tell(Message::Warning(&fault.to_string()), &[]);
    }
}

impl Workshop for Host {
    fn progress(&self, done: f64) -> Result<(), Interrupted> {
        let (mut state, now) = (self.state(), self.page.now());
        let silence = now.duration_since(state.told_at).unwrap_or(Duration::MAX);
        if state.is_impatient && silence >= PATIENCE {
            state.has_given_up = true;
            return Err(Interrupted);
        }
        if silence >= PROGRESS_EVERY {
            state.told_at = now;
            self.page.tell(Message::Done(done), &[]);
        }
        Ok(())
    }

    fn load(&self, name: &str) -> Option<Vec<u8>> {
        self.files.read(&format!("cache/{name}")).map(|bytes| bytes.to_vec())
    }

    fn store(&self, name: &str, bytes: &[u8]) {
        self.files.write(&format!("cache/{name}"), bytes);
    }
}
