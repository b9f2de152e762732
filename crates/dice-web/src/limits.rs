//! Every bound on what clients can ask of the server. `docs/hosting.md` lists them.

use std::time::Duration;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    /// Bytes in a request's line and headers.
    pub(crate) head: usize,
    /// Bytes in a form.
    pub(crate) form: usize,
    /// How long a request's head, and then its form, may take to arrive.
    pub(crate) request_timeout: Duration,
    /// Tables in memory.
    pub(crate) tables: usize,
    /// Tables of any one visitor to a public server.
    pub(crate) tables_each: usize,
    /// The least time for which a table counts against that.
    pub(crate) share_window: Duration,
    /// Seats at one table.
    pub(crate) seats: usize,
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
    /// Different wrong codes from one address within `guess_window`.
    pub(crate) wrong_codes: usize,
    pub(crate) guess_window: Duration,
    /// How long a table that nobody looks at stays in memory.
    pub(crate) idle: Duration,
    /// The same for a table whose game is under way, which `dice resume` may be waiting for.
    pub(crate) idle_in_play: Duration,
    /// How long the seats of a table that nobody plays at are kept on disk.
    pub(crate) file_life: Duration,
    /// How long a turn must have lasted before anyone but the host may give it to the computer.
    pub(crate) abandoned: Duration,
    /// How long the host has to answer a request before others may act.
    pub(crate) host_answer: Duration,
    /// How soon after the tutor's warning a move is taken for a doubled tap.
    pub(crate) double_tap: Duration,
}

impl Limits {
    pub(crate) const STANDARD: Self = Self {
        head: 16 << 10,
        form: 4 << 10,
        request_timeout: Duration::from_secs(10),
        tables: 500,
        tables_each: 50,
        share_window: Duration::from_mins(10),
        seats: 20,
        connections: 4000,
        connections_each: 64,
        connection_life: Duration::from_mins(30),
        heartbeat: Duration::from_secs(5),
        review_time: Duration::from_secs(10),
        wrong_codes: 10,
        guess_window: Duration::from_mins(1),
        idle: Duration::from_mins(10),
        idle_in_play: Duration::from_secs(10),
        file_life: Duration::from_hours(30 * 24),
        abandoned: Duration::from_mins(2),
        host_answer: Duration::from_secs(30),
        double_tap: Duration::from_millis(500),
    };

    /// How many connections beyond the limit may be open while they are told so.
    pub(crate) const REFUSALS: usize = 16;

    /// Open files that are neither saves nor admitted connections.
    const SPARE_FILES: usize = Self::REFUSALS + 48;

    /// Asks the system for a file for each table and connection. Where it gives fewer, the limits
    /// shrink to match, so that a crowd gets a clear refusal and saving never fails for it.
    pub(crate) fn fit_open_files(&mut self) {
        let wanted = self.tables + self.connections + Self::SPARE_FILES;
        if let Ok(allowed) = rlimit::increase_nofile_limit(wanted as u64) {
            self.shrink_to(allowed.min(wanted as u64) as usize);
        }
    }

    pub(crate) fn shrink_to(&mut self, files: usize) {
        let (files, wanted) =
            (files.saturating_sub(Self::SPARE_FILES), self.tables + self.connections);
        if files < wanted {
            self.tables = (self.tables * files / wanted).max(1);
            self.connections = files.saturating_sub(self.tables).max(1);
            self.tables_each = self.tables_each.min(self.tables.div_ceil(2));
        }
    }
}
