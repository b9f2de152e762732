//! Keeping one visitor from taking every table of a public server.

use std::collections::HashMap;
use std::time::SystemTime;

use crate::client::Client;
use crate::code::Code;

/// Who opened each table or brought it back from storage, and when.
#[derive(Debug, Default)]
pub(super) struct Shares(HashMap<Code, (Client, SystemTime)>);

impl Shares {
    pub(super) fn add(&mut self, code: Code, client: Client, now: SystemTime) {
        self.0.insert(code, (client, now));
    }

    /// How many tables other than `wanted` count against a client.
    pub(super) fn held(
        &mut self,
        client: Client,
        wanted: Code,
        counts: impl Fn(Code, SystemTime) -> bool,
    ) -> usize {
        self.0.retain(|&code, (_, since)| counts(code, *since));
        self.0.iter().filter(|&(&code, &(by, _))| by == client && code != wanted).count()
    }
}
