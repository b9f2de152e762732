//! Single keys.

use std::time::Duration;

use console::{Key, Term};

use crate::failure::{Failure, Result};
use crate::{platform, terminal};

/// Reads a key. Ctrl-C and Ctrl-D are only bytes while a key is awaited, and get their meaning here.
pub(super) fn read() -> Result<Key> {
    match terminal::read_keys(|| Term::stdout().read_key_raw())? {
        Key::CtrlC => Err(Failure::Interrupted),
        Key::Char('\x04') => Err(Failure::InputEnded),
        key => Ok(key),
    }
}

/// Reads a key if one comes within `time`.
pub(super) fn read_within(time: Duration) -> Result<Option<Key>> {
    platform::wait_for_key(time).then(read).transpose()
}

/// Where `q` acts at once, someone may be typing `quit`. This keeps the rest of the word from the
/// next prompt, or from the shell.
pub(super) fn skip_rest_of_quit() -> Result<()> {
    for expected in [Key::Char('u'), Key::Char('i'), Key::Char('t'), Key::Enter] {
        if read_within(Duration::from_millis(400))? != Some(expected) {
            break;
        }
    }
    Ok(())
}
