//! What a long computation may ask of the program around it.

/// Lets a solver or a simulation show progress, be stopped and keep its results, while it stays
/// free of I/O itself.
pub trait Workshop: Sync {
    /// Hears how much is done, from 0 to 1. Call it at least every tenth of a second or so.
    ///
    /// # Errors
    /// If the work should stop.
    fn progress(&self, _done: f64) -> Result<(), Interrupted> {
        Ok(())
    }

    /// The bytes last [stored](Self::store) under this name, if they are still there and whole.
    fn load(&self, _name: &str) -> Option<Vec<u8>> {
        None
    }

    /// Keeps bytes for a later run, if it can. `name` is made of ASCII letters, digits and `-`.
    fn store(&self, _name: &str, _bytes: &[u8]) {}
}

/// A [`Workshop`] that shows nothing, keeps nothing and never interrupts.
#[derive(Clone, Copy, Debug)]
pub struct Unattended;

impl Workshop for Unattended {}

/// A [`Workshop`] asked for the work to stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Interrupted.")]
pub struct Interrupted;
