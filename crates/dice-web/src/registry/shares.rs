//! Keeping one visitor from taking every table of a public server.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use crate::client::Client;
use crate::code::Code;

/// Who opened each table or brought it back from disk, and when.
#[derive(Default)]
pub(super) struct Shares(HashMap<Code, (Client, Instant)>);

impl Shares {
    pub(super) fn add(&mut self, code: Code, client: Client) {
        self.0.insert(code, (client, Instant::now()));
    }

    /// How many tables other than `wanted` count against a client. One counts while it is in
    /// memory, and for `least` at least, or tables could be opened as fast as they are left.
    pub(super) fn held(
        &mut self,
        client: Client,
        wanted: Code,
        least: Duration,
        is_in_memory: impl Fn(Code) -> bool,
    ) -> usize {
        self.0.retain(|&code, (_, since)| since.elapsed() < least || is_in_memory(code));
        self.0.iter().filter(|&(&code, &(by, _))| by == client && code != wanted).count()
    }
}
