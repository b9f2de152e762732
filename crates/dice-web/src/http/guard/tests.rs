//! Requests from other devices, which no test over loopback can make.

use std::sync::Arc;

use super::*;
use crate::client::ConnectionCounts;

const ON_LAN: Endpoints = Endpoints {
    client: IpAddr::V4(std::net::Ipv4Addr::new(192, 0, 2, 1)),
    server: IpAddr::V4(std::net::Ipv4Addr::new(192, 0, 2, 7)),
};

fn arrive(host: &str, public: Option<&str>) -> Result<Arrival, Refusal> {
    let request = hyper::Request::builder().header("host", host);
    let request = request.header("x-forwarded-for", "203.0.113.9").body(()).unwrap();
    check(&request.into_parts().0, ON_LAN, public.map(|url| url.parse().unwrap()).as_ref())
}

#[test]
fn a_lan_address_is_ours_only_if_the_connection_came_to_it() {
    assert!(arrive("192.0.2.7:6060", None).is_ok());
    assert!(arrive("192.0.2.8:6060", None).is_err());
}

#[test]
fn another_device_cannot_pass_for_a_proxy() {
    for host in ["192.0.2.7:6060", "dice.example"] {
        let arrival = arrive(host, Some("https://dice.example")).unwrap();
        assert_eq!(arrival.client, Client::Remote(ON_LAN.client));
    }
    assert!(!arrive("192.0.2.7:6060", Some("https://dice.example")).unwrap().is_https);
}

#[test]
fn one_device_cannot_take_every_connection() {
    let counts = Arc::new(ConnectionCounts::default());
    let admit = |last: u8| counts.admit(Client::connected([192, 0, 2, last].into()), 2);
    let (first, _second) = (admit(1).unwrap(), admit(1).unwrap());
    assert!(admit(1).is_none());
    assert!(admit(2).is_some());
    drop(first);
    assert!(admit(1).is_some());
}
