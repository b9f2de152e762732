//! Building a table's computer players before they are needed.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use dice_core::{Level, Rulebook, Workshop};

use super::Room;
use crate::house::House;
use crate::{Task, TaskKind};

/// Work that builds computer players, to be run with the table unlocked.
#[derive(Clone, Debug)]
pub(crate) struct Preparation {
    house: Arc<House>,
    task: Task,
    rulebook: Rulebook,
    seats: usize,
    levels: Vec<Level>,
    built: Arc<Built>,
}

/// The levels that a game has ready, so that its moves never wait for another table's turn to build.
#[derive(Debug, Default)]
pub(super) struct Built {
    skilled: AtomicBool,
    expert: AtomicBool,
}

impl Built {
    /// The other levels take no time to build.
    fn mark_of(&self, level: Level) -> Option<&AtomicBool> {
        match level {
            Level::Skilled => Some(&self.skilled),
            Level::Expert => Some(&self.expert),
            _ => None,
        }
    }

    fn lacks(&self, level: Level) -> bool {
        self.mark_of(level).is_some_and(|mark| !mark.load(Ordering::Relaxed))
    }
}

impl Room {
    pub(super) fn task(&self, kind: TaskKind) -> Task {
        Task::new(kind, self.rulebook(), &self.house)
    }

    /// What is yet to be built of the game's computer players and tutor, and for `hints` its expert.
    pub(crate) fn preparation(&self, hints: bool) -> Option<Preparation> {
        let play = self.play.as_ref().filter(|_| self.is_in_play())?;
        let players = play.table().players();
        let expert = (hints || play.session.has_tutor()).then_some(Level::Expert);
        let levels = players.iter().filter_map(|player| player.level()).chain(expert);
        let levels: Vec<_> = levels.filter(|&level| play.built.lacks(level)).collect();
        (!levels.is_empty()).then(|| Preparation {
            house: Arc::clone(&self.house),
            task: self.task(TaskKind::Build),
            rulebook: self.rulebook().clone(),
            seats: players.count(),
            levels,
            built: Arc::clone(&play.built),
        })
    }
}

impl Preparation {
    pub(crate) fn run(&self) {
        for &level in self.levels.iter().filter(|&&level| self.built.lacks(level)) {
            let work =
                |workshop: &dyn Workshop| self.rulebook.prepare_level(level, self.seats, workshop);
            // Whatever an interruption leaves unbuilt is built by the move that needs it.
            if let (Ok(()), Some(mark)) =
                (self.house.work(self.task, work), self.built.mark_of(level))
            {
                mark.store(true, Ordering::Relaxed);
            }
        }
    }
}
