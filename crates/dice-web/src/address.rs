//! How other devices find this computer.

use std::net::{IpAddr, Ipv4Addr};

/// This computer's addresses, the likeliest to be on the home network first. They are read from
/// the list of interfaces: nothing is sent.
pub(crate) fn on_lan() -> impl Iterator<Item = Ipv4Addr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let usable = interfaces.iter().filter_map(|interface| match interface.ip() {
        IpAddr::V4(ip) if !ip.is_loopback() => Some((!interface.is_oper_up(), rank(ip), ip)),
        _ => None,
    });
    let mut ranked: Vec<_> = usable.collect();
    ranked.sort();
    ranked.into_iter().map(|(.., ip)| ip)
}

/// Home routers hand out 192.168 addresses; 172 ones are mostly those of containers.
fn rank(ip: Ipv4Addr) -> u8 {
    match ip.octets() {
        [192, 168, ..] => 0,
        [10, ..] => 1,
        _ if ip.is_private() => 2,
        _ if ip.is_link_local() => 4,
        _ => 3,
    }
}

/// The "bad ports" of the Fetch standard.
pub(crate) fn is_refused_by_browsers(port: u16) -> bool {
    const PORTS: &[u16] = &[
        1, 7, 9, 11, 13, 15, 17, 19, 20, 21, 22, 23, 25, 37, 42, 43, 53, 69, 77, 79, 87, 95, 101,
        102, 103, 104, 109, 110, 111, 113, 115, 117, 119, 123, 135, 137, 139, 143, 161, 179, 389,
        427, 465, 512, 513, 514, 515, 526, 530, 531, 532, 540, 548, 554, 556, 563, 587, 601, 636,
        989, 990, 993, 995, 1719, 1720, 1723, 2049, 3659, 4045, 4190, 5060, 5061, 6000, 6566, 6665,
        6666, 6667, 6668, 6669, 6679, 6697, 10080,
    ];
    PORTS.contains(&port)
}
