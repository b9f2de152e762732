//! Who a request counts against, so that nobody can take all that a server has.

use std::net::{IpAddr, Ipv6Addr};

/// A device, or all those behind one router.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Client {
    /// This computer. It has no share to keep to: it is the owner, or a proxy that speaks for many.
    Local,
    /// Another, by its address.
    Remote(IpAddr),
}

impl Client {
    /// The other end of a connection.
    pub fn connected(address: IpAddr) -> Self {
        if address.is_loopback() { Self::Local } else { Self::Remote(address) }
    }

    /// The one for whom a proxy speaks.
    pub fn forwarded(address: IpAddr) -> Self {
        // A home has a whole IPv6 network of 64 bits, and may use any address in it.
        const NETWORK: Ipv6Addr = Ipv6Addr::from_bits(u128::MAX << 64);
        Self::Remote(match address.to_canonical() {
            IpAddr::V6(address) => IpAddr::V6(address & NETWORK),
            address => address,
        })
    }
}
