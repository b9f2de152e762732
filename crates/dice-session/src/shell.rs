//! All that this crate needs from the world outside it.

use std::error::Error;
use std::fmt::Debug;
use std::path::Path;
use std::time::SystemTime;

use dice_core::{Entropy, Table};

/// The clock and the entropy of the program that runs the games.
pub trait Shell {
    /// The time.
    fn now(&self) -> SystemTime;

    /// Bits that nobody can predict, fresh at each call.
    fn entropy(&self) -> Entropy;
}

/// Why a game couldn't be saved, as a sentence that names the place.
pub type SaveError = Box<dyn Error + Send + Sync>;

/// The place where one game is saved.
pub trait GameFile: Debug + Send {
    /// Makes the file hold the table's [record](Table::record). With `must_last`, it should outlast
    /// a power cut too.
    ///
    /// # Errors
    /// If it can't. The next call tries again.
    fn update(&mut self, table: &Table, must_last: bool) -> Result<(), SaveError>;

    /// What the file is called, once there is one.
    fn path(&self) -> Option<&Path>;

    /// What the players should hear of the file since the last call.
    fn take_notices(&mut self) -> Vec<String> {
        Vec::new()
    }
}
