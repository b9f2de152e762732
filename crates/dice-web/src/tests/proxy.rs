//! The server under a public address. `cargo xtask browser proxy` has a real proxy in front of it.

use std::io::Read;

use super::*;
use crate::{PublicUrl, PublicUrlError};

fn public(url: &str, adjust: impl FnOnce(&mut dice_rooms::Limits)) -> Site {
    Site::new(|config| {
        config.public_url = Some(url.parse().unwrap());
        adjust(&mut config.rooms.limits);
    })
}

/// A request as a proxy passes it on. One with a form is a `POST`.
fn forwarded(browser: &Browser, address: &str, path: &str, form: &str) -> String {
    let (method, length) = (if form.is_empty() { "GET" } else { "POST" }, form.len());
    let head = browser.head(method, path);
    format!("{head}X-Forwarded-For: {address}\r\nContent-Length: {length}\r\n\r\n{form}")
}

fn at_host(browser: &Browser, host: &str, origin: &str) -> Page {
    let (form, cookie) = ("name=Ann&with=friends", &browser.cookie);
    browser.raw(&format!(
        "POST /games/dudo HTTP/1.1\r\nHost: {host}\r\nOrigin: {origin}\r\nCookie: {cookie}\r\n\
         Connection: close\r\nContent-Length: {}\r\n\r\n{form}",
        form.len()
    ))
}

#[test]
fn a_public_url_is_a_site_and_no_more() {
    let read = |text: &str| text.parse::<PublicUrl>().map(|url| url.to_string());
    for url in ["https://dice.example", "http://mypc.local:6060", "https://[2001:db8::1]:80"] {
        assert_eq!(read(&format!("{}/", url.to_uppercase())).unwrap(), url);
    }
    for text in ["", "dice.example", "ftp://a", "https://", "https://a@b", "http://a:99999"] {
        assert_eq!(read(text), Err(PublicUrlError::NotASite), "{text}");
    }
    for text in ["https://a/dice", "https://a/?x", "https://a#x"] {
        assert_eq!(read(text), Err(PublicUrlError::HasPath), "{text}");
    }
}

#[test]
fn the_public_host_and_origin_are_accepted_and_no_others() {
    let site = public("https://dice.example", |_| {});
    let ann = site.browser();
    for host in ["dice.example", "Dice.Example:443", "127.0.0.1:6060"] {
        at_host(&ann, host, "https://dice.example").is(303);
    }
    for origin in ["http://dice.example", "https://dice.example:8443", "https://other.example"] {
        at_host(&ann, "dice.example", origin).is(403).shows("another site");
    }
    at_host(&ann, "other.example", "https://dice.example").is(403).shows("that name");
}

#[test]
fn cookies_are_secure_only_where_the_browser_has_https() {
    let site = public("https://dice.example", |_| {});
    let ann = site.browser();
    let page = at_host(&ann, "dice.example", "https://dice.example");
    assert_eq!(
        page.shows("; Secure").0.matches("; Secure").count(),
        page.0.matches("set-cookie").count()
    );
    ann.raw(&forwarded(&ann, "203.0.113.1", "/", "")).shows("SameSite=Lax; Secure");
    ann.get("/").shows("set-cookie").lacks("Secure");

    let site = public("http://mypc.local:6060", |_| {});
    at_host(&site.browser(), "mypc.local:6060", "http://mypc.local:6060").is(303).lacks("Secure");
}

#[test]
fn invitations_carry_the_public_url_and_updates_ask_not_to_be_buffered() {
    let site = public("https://dice.example", |_| {});
    let [ann] = site.lobby("dudo");
    ann.look().shows(&format!("https://dice.example{}", ann.table)).shows("QR code");
    ann.listen().next().shows("x-accel-buffering: no").shows("no-store, no-transform");
}

#[test]
fn wrong_codes_bar_only_the_guest_who_typed_them() {
    let strict = |limits: &mut dice_rooms::Limits| {
        (limits.wrong_codes, limits.guess_window) = (1, Duration::MAX);
    };
    let mut site = Site::standard();
    let [ann] = site.lobby("dudo");
    site.restart(|config| {
        config.public_url = Some("https://dice.example".parse().unwrap());
        strict(&mut config.rooms.limits);
    });
    let guest = site.browser();
    let from = |address, path| guest.raw(&forwarded(&guest, address, path, ""));
    from("203.0.113.1", "/t/AAAAA").is(404);
    from("2001:db8::1", "/t/AAAAA").is(404);
    for same in ["203.0.113.1:80", "203.0.113.2, 203.0.113.1", "::ffff:203.0.113.1", "2001:db8::2"]
    {
        from(same, &ann.table).is(429);
    }
    for other in ["203.0.113.2", "2001:db8:0:1::1"] {
        from(other, &ann.table).is(200);
    }
}

#[test]
fn a_public_tables_code_is_too_long_to_guess_and_guessing_bars_nobody_from_it() {
    let site = public("https://dice.example", |limits| limits.wrong_codes_in_all = 0);
    let [ann] = site.lobby("dudo");
    assert_eq!(ann.table.len(), "/t/".len() + 15);
    site.browser().get("/t/AAAAA").is(429);
    site.visitor(&ann).does("do=join&name=Bob");
}

#[test]
fn a_proxy_is_left_no_idle_connection_to_send_a_move_down() {
    let site = public("https://dice.example", |_| {});
    let browser = site.browser();
    let request = browser.head("GET", "/").replace("Connection: close\r\n", "") + "\r\n";
    browser.raw(&request).shows("connection: close");
}

#[test]
fn without_a_public_url_no_header_is_believed() {
    let site = Site::new(|config| {
        let limits = &mut config.rooms.limits;
        (limits.wrong_codes, limits.guess_window, limits.tables_each) = (1, Duration::MAX, 0);
    });
    let [ann] = site.lobby("dudo");
    let guest = site.browser();
    let from = |address, path, form| guest.raw(&forwarded(&guest, address, path, form));
    from("203.0.113.1", "/games/dudo", "name=Bob&with=friends").is(303).lacks("Secure");
    from("203.0.113.1", "/t/AAAAA", "").is(404);
    from("203.0.113.2", &ann.table, "").is(429);
    at_host(&ann, "dice.example", "https://dice.example").is(403);
    ann.listen().next().lacks("x-accel-buffering");
}

#[test]
fn one_visitor_cannot_use_up_the_tables() {
    let mut site = public("https://dice.example", |limits| limits.tables_each = 2);
    let guest = site.browser();
    let open = |from| guest.raw(&forwarded(&guest, from, "/games/dudo", "name=Ann&with=friends"));
    let tables =
        [(); 2].map(|()| open("203.0.113.1").is(303).between("location: ", "\r").to_owned());
    open("203.0.113.1").is(429).shows("2 tables");
    open("203.0.113.2").is(303);

    // Nor by calling old ones back from disk.
    site.restart(|config| {
        (config.public_url, config.rooms.limits.tables_each) =
            ("https://dice.example".parse().ok(), 1);
    });
    let guest = site.browser();
    let statuses =
        tables.map(|path| guest.raw(&forwarded(&guest, "203.0.113.1", &path, "")).status());
    assert_eq!(statuses, [200, 429]);
}

#[test]
fn one_visitor_cannot_use_up_the_connections() {
    let site = Site::new(|config| {
        (config.public_url, config.limits.connections_each) =
            ("https://dice.example".parse().ok(), 2);
    });
    let [ann] = site.lobby("dudo");
    let home = |address| ann.raw(&forwarded(&ann, address, "/", ""));
    let streams = [(); 2].map(|()| {
        let events = format!("{}/events", ann.table);
        let mut stream = ann.connect(&forwarded(&ann, "203.0.113.1", &events, ""));
        stream.read_exact(&mut [0]).unwrap();
        stream
    });
    home("203.0.113.1").is(503).shows("too many connections");
    home("203.0.113.2").is(200);
    drop(streams);
    eventually(|| (home("203.0.113.1").status() == 200).then_some(()));
}
