//! Messages for whoever runs the server.

use std::fmt::Display;
use std::io::{self, Write};

/// Tells of a fault. Its details may name files or quote a record, so they are not for browsers.
pub(crate) fn warn(fault: impl Display) {
    // With standard error closed there is nobody to tell, and no reason to stop the game.
    drop(writeln!(io::stderr(), "warning: {fault}"));
}
