//! The bounds on connections, time and files. `docs/hosting.md` lists them.

use std::time::Duration;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    /// Bytes in a request's line and headers.
    pub(crate) head: usize,
    /// Bytes in a form.
    pub(crate) form: usize,
    /// How long a request's head, and then its form, may take to arrive.
    pub(crate) request_timeout: Duration,
    pub(crate) connections: usize,
    /// Connections from any one device but the server's own computer.
    pub(crate) connections_each: usize,
    /// How long a connection lasts, so that one whose client never reads is freed in the end.
    pub(crate) connection_life: Duration,
    /// The longest silence in a stream of updates. By a longer one, a page can tell that the
    /// network has been cut.
    pub(crate) heartbeat: Duration,
    /// How long the review of a game may take, once its expert is built.
    pub(crate) review_time: Duration,
    /// How long the seats of a table that nobody plays at are kept on disk.
    pub(crate) file_life: Duration,
    /// The bytes to which visitors can grow the data folder.
    pub(crate) folder_size: u64,
}

impl Limits {
    pub(crate) const STANDARD: Self = Self {
        head: 16 << 10,
        form: 4 << 10,
        request_timeout: Duration::from_secs(10),
        connections: 4000,
        connections_each: 64,
        connection_life: Duration::from_mins(30),
        heartbeat: Duration::from_secs(5),
        review_time: Duration::from_secs(10),
        file_life: Duration::from_hours(30 * 24),
        folder_size: 1 << 30,
    };

    /// How many connections beyond the limit may be open while they are told so.
    pub(crate) const REFUSALS: usize = 16;

    /// Open files that are neither saves nor admitted connections.
    const SPARE_FILES: usize = Self::REFUSALS + 48;

    /// Asks the system for a file for each table and connection. Where it gives fewer, the limits
    /// shrink to match, so that a crowd gets a clear refusal and saving never fails for it.
    pub(crate) fn fit_open_files(&mut self, rooms: &mut dice_rooms::Limits) {
        let wanted = rooms.tables + self.connections + Self::SPARE_FILES;
        if let Ok(allowed) = rlimit::increase_nofile_limit(wanted as u64) {
            self.shrink_to(allowed.min(wanted as u64) as usize, rooms);
        }
    }

    pub(crate) fn shrink_to(&mut self, files: usize, rooms: &mut dice_rooms::Limits) {
        let (files, wanted) =
            (files.saturating_sub(Self::SPARE_FILES), rooms.tables + self.connections);
        if files < wanted {
            rooms.tables = (rooms.tables * files / wanted).max(1);
            self.connections = files.saturating_sub(rooms.tables).max(1);
            rooms.tables_each = rooms.tables_each.min(rooms.tables.div_ceil(2));
        }
    }
}
