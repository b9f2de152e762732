//! All that this crate needs from the world outside it.

use std::fmt::Display;
use std::time::SystemTime;

use dice_core::{Rulebook, Table, Workshop};
use dice_session::{GameFile, SaveError, Session};

use crate::house::House;
use crate::{Chore, Code, TableFile};

/// The program that runs the rooms: its clock and entropy, its timers, and its way with slow work.
pub trait Shell: dice_session::Shell + Send + Sync {
    /// Runs `work` before it returns, in a workshop that suits the task.
    fn work(&self, task: Task, work: &mut (dyn FnMut(&dyn Workshop) + Send));

    /// Hears that a table has changed or has come into memory, so that its open pages are out of
    /// date. The chore takes the place of any earlier one. The table is locked during the call.
    fn changed(&self, code: Code, chore: Option<Chore>);

    /// Tells whoever runs the program of a fault. Its details may name files or quote a record, so
    /// they are not for browsers.
    fn warn(&self, fault: &dyn Display);
}

/// Work that needs a computer player.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Task {
    /// What is to be done.
    pub kind: TaskKind,
    /// Whether the rules are a table's own, and none of those on offer.
    pub has_own_rules: bool,
}

impl Task {
    pub(crate) fn new(kind: TaskKind, rulebook: &Rulebook, house: &House) -> Self {
        Self { kind, has_own_rules: !house.rulebooks.contains(rulebook) }
    }
}

/// Kinds of work. One kind should never have to wait for a slower one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TaskKind {
    /// A move or a hint, with its table locked. It is quick once the computer players are built.
    Move,
    /// Building computer players, which may take seconds.
    Build,
    /// The review of a finished game.
    Review,
}

/// Where tables and their games outlast the program.
pub trait Storage: Send + Sync {
    /// Whether a table has this code.
    fn has_table(&self, code: Code) -> bool;

    /// The file of a table that it [has](Self::has_table).
    ///
    /// # Errors
    /// If it can't be read.
    fn read_table(&self, code: Code) -> Result<TableFile, LoadError>;

    /// The same, for a table that is to be played at here.
    ///
    /// # Errors
    /// If it can't be read, or another program has it.
    fn take_table(&self, code: Code) -> Result<TableFile, LoadError> {
        self.read_table(code)
    }

    /// Replaces a table's file in one step.
    ///
    /// # Errors
    /// If it can't. Play goes on, and the table tries again.
    fn write_table(&self, code: Code, file: &TableFile) -> Result<(), SaveError>;

    /// Whether there is room for another table or game.
    fn has_space(&self) -> bool {
        true
    }

    /// Whether there is no room even for the next move of a game.
    fn is_full(&self) -> bool {
        false
    }

    /// A place for a new game. Its table knows it by the last part of its [path](GameFile::path).
    fn new_game(&self) -> Box<dyn GameFile>;

    /// Goes on with a saved game, and says when it last changed. `None` if it is gone for good.
    ///
    /// # Errors
    /// If it can't be had now, but may be later.
    fn resume_game(
        &self,
        file: &str,
        games: &[Rulebook],
    ) -> Result<Option<(Session, SystemTime)>, LoadError>;

    /// Reads a saved game, and leaves its file as it is.
    fn read_game(&self, file: &str, games: &[Rulebook]) -> Option<Table>;
}

/// Why a table can't be brought back into memory.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// Another program is playing its game.
    #[error("This table's game is open in another program. Quit it there, then reload this page.")]
    InUse,
    /// Another server has it.
    #[error("Another server on this computer has this table. Open it there, or stop that server.")]
    OtherServer,
    /// Storage failed.
    #[error("This table's files can't be read. The server's terminal says why.")]
    Unreadable,
    /// Its file makes no sense.
    #[error("This table's file is damaged, or from another release. Start a new table.")]
    Damaged,
}
