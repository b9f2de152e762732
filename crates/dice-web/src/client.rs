//! Counting connections, so that nobody can take all that the server has.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use dice_rooms::Client;

use crate::threads::lock;

/// How many connections each client has open.
#[derive(Default)]
pub(crate) struct ConnectionCounts(Mutex<HashMap<Client, usize>>);

/// One connection, which counts until this is dropped.
pub(crate) struct Ticket(Arc<ConnectionCounts>, Client);

impl ConnectionCounts {
    /// Counts a connection, unless the client already has its `share`.
    pub(crate) fn admit(self: &Arc<Self>, client: Client, share: usize) -> Option<Ticket> {
        let mut open = lock(&self.0);
        let own = open.entry(client).or_default();
        (*own < share || client == Client::Local).then(|| {
            *own += 1;
            Ticket(Arc::clone(self), client)
        })
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        let mut open = lock(&self.0.0);
        if let Some(own @ 2..) = open.remove(&self.1) {
            open.insert(self.1, own - 1);
        }
    }
}
