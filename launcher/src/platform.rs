//! What the program needs of a terminal that `console` doesn't offer on every platform.

pub(crate) use imp::{Modes, drop_pending_input, wait_for_key};

#[cfg(unix)]
mod imp {
    use std::io::{self, stdin};
    use std::time::Duration;

    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    use rustix::termios::{self, LocalModes, OptionalActions, QueueSelector, Termios};

    /// The terminal's modes as they were found.
    pub(crate) struct Modes(Termios);

    impl Modes {
        /// Stops typed keys from being echoed or held back until Enter. Ctrl-C still signals.
        pub(crate) fn quieten() -> io::Result<Self> {
            let found = termios::tcgetattr(stdin())?;
            let mut quiet = found.clone();
            quiet.local_modes -= LocalModes::ECHO | LocalModes::ICANON;
            termios::tcsetattr(stdin(), OptionalActions::Now, &quiet)?;
            Ok(Self(found))
        }

        pub(crate) fn restore(self) {
            // After a hang-up there is no terminal left to restore.
            let _ = termios::tcsetattr(stdin(), OptionalActions::Now, &self.0);
        }
    }

    /// Forgets keys that were typed but not yet read.
    pub(crate) fn drop_pending_input() {
        let _ = termios::tcflush(stdin(), QueueSelector::IFlush);
    }

    /// Waits up to `time` for a key, and says whether there is one to read.
    pub(crate) fn wait_for_key(time: Duration) -> bool {
        let (stdin, time) = (stdin(), Timespec::try_from(time).unwrap_or_default());
        poll(&mut [PollFd::new(&stdin, PollFlags::IN)], Some(&time)).is_ok_and(|ready| ready > 0)
    }
}

/// Windows echoes nothing between reads, so there are no modes to keep. Pending keys stay, which
/// no secret depends on: Enter does nothing at a hand-over.
#[cfg(not(unix))]
mod imp {
    pub(crate) struct Modes;

    impl Modes {
        pub(crate) fn quieten() -> std::io::Result<Self> {
            // Asking turns on the console's support for escape sequences.
            console::Term::stdout().features().colors_supported();
            Ok(Self)
        }

        pub(crate) fn restore(self) {}
    }

    pub(crate) fn drop_pending_input() {}

    pub(crate) fn wait_for_key(time: std::time::Duration) -> bool {
        std::thread::sleep(time);
        false
    }
}
