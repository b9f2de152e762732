//! Where a table's computer players and reviews are worked out.

use std::sync::Arc;
use std::time::Instant;

use dice_core::{Interrupted, Workshop};
use dice_store::Cache;

use super::Room;
use crate::config::Config;
use crate::threads::lock;

#[derive(Clone)]
pub(super) struct TableWorkshop {
    config: Arc<Config>,
    /// There is none for a visitor's own rules, whose experts are built in a hurry and not stored.
    cache: Option<Cache>,
    /// When to give up work that may be too long, such as the review of a hundred dice each.
    deadline: Option<Instant>,
}

impl Room {
    pub(super) fn workshop(&self) -> TableWorkshop {
        let cache = (!self.has_own_rules()).then(|| self.config.store.cache());
        TableWorkshop { config: Arc::clone(&self.config), cache, deadline: None }
    }

    /// Whether the table's rules differ from those that the server offers.
    pub(super) fn has_own_rules(&self) -> bool {
        let offered = self.config.game(self.rulebook.info().id);
        offered.is_none_or(|offered| offered.rulebook.keys() != self.rulebook.keys())
    }

    /// Work that builds the game's computer players, and for `hints` its expert, to be run with the
    /// table unlocked.
    pub(crate) fn preparation(&self, hints: bool) -> impl FnOnce() + Send + use<> {
        let work = self.play.as_ref().map(|play| play.session.preparation(hints));
        let workshop = self.workshop();
        move || _ = workshop.in_turn(|| work.map(|work| work(&workshop)))
    }
}

impl TableWorkshop {
    /// Tables with their own rules take turns at long work, so that they can't fill every core.
    pub(super) fn in_turn<T>(&self, work: impl FnOnce() -> T) -> T {
        let _turn = self.is_hurried().then(|| lock(&self.config.hurried_solving));
        work()
    }

    /// The same, with the time of one review left.
    pub(super) fn for_review(&self) -> Self {
        Self { deadline: Some(Instant::now() + self.config.limits.review_time), ..self.clone() }
    }
}

impl Workshop for TableWorkshop {
    fn progress(&self, _done: f64) -> Result<(), Interrupted> {
        if self.deadline.is_none_or(|end| Instant::now() < end) { Ok(()) } else { Err(Interrupted) }
    }

    fn load(&self, name: &str) -> Option<Vec<u8>> {
        self.cache.as_ref()?.load(name)
    }

    fn store(&self, name: &str, bytes: &[u8]) {
        self.cache.iter().for_each(|cache| cache.store(name, bytes));
    }

    fn is_hurried(&self) -> bool {
        self.cache.is_none()
    }
}
