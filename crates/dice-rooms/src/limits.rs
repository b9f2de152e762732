//! The bounds on what visitors can ask of tables. `docs/hosting.md` lists them.

use std::time::Duration;

/// How much there may be of each thing, and how long each wait is.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Limits {
    /// Tables in memory.
    pub tables: usize,
    /// Tables of any one visitor to a public server.
    pub tables_each: usize,
    /// The least time for which a table counts against that.
    pub share_window: Duration,
    /// Seats at one table.
    pub seats: usize,
    /// Different wrong codes from one address within `guess_window`.
    pub wrong_codes: usize,
    /// The same from all addresses together.
    pub wrong_codes_in_all: usize,
    /// How long a wrong code counts.
    pub guess_window: Duration,
    /// How long a table that nobody asks for stays in memory.
    pub idle: Duration,
    /// The same for a table whose game is under way, which `dice resume` may be waiting for.
    pub idle_in_play: Duration,
    /// How long a turn must have lasted before anyone but the host may give it to the computer.
    pub abandoned: Duration,
    /// How long the host has to answer a request before others may act.
    pub host_answer: Duration,
    /// How soon after the tutor's warning a move is taken for a doubled tap.
    pub double_tap: Duration,
}

impl Limits {
    /// The limits of `dice serve`.
    pub const STANDARD: Self = Self {
        tables: 500,
        tables_each: 50,
        share_window: Duration::from_mins(10),
        seats: 20,
        wrong_codes: 10,
        wrong_codes_in_all: 60,
        guess_window: Duration::from_mins(1),
        idle: Duration::from_mins(10),
        idle_in_play: Duration::from_secs(10),
        abandoned: Duration::from_mins(2),
        host_answer: Duration::from_secs(30),
        double_tap: Duration::from_millis(500),
    };
}
