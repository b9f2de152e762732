//! Who a request counts against, so that nobody can take all that the server has.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex};

use crate::threads::lock;

/// A device, or all those behind one router.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Client {
    /// The server's own computer. It has no share to keep to: it is the owner, or a proxy that
    /// speaks for many.
    Local,
    Remote(IpAddr),
}

impl Client {
    /// The other end of a connection.
    pub(crate) fn connected(address: IpAddr) -> Self {
        if address.is_loopback() { Self::Local } else { Self::Remote(address) }
    }

    /// The one for whom a proxy speaks.
    pub(crate) fn forwarded(address: IpAddr) -> Self {
        // A home has a whole IPv6 network of 64 bits, and may use any address in it.
        const NETWORK: Ipv6Addr = Ipv6Addr::from_bits(u128::MAX << 64);
        Self::Remote(match address.to_canonical() {
            IpAddr::V6(address) => IpAddr::V6(address & NETWORK),
            address => address,
        })
    }
}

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
