//! The clock and the entropy of the operating system.

use std::time::SystemTime;

use dice_core::Entropy;
use dice_session::Shell;

/// The [`Shell`] of a native program.
#[derive(Clone, Copy, Debug)]
pub struct System;

impl Shell for System {
    fn now(&self) -> SystemTime {
        SystemTime::now()
    }

    fn entropy(&self) -> Entropy {
        Entropy::of_system()
    }
}
