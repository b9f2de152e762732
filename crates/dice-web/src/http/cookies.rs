//! What a browser keeps for the rooms.

use std::collections::BTreeMap;

use hyper::header::{self, HeaderMap, HeaderValue};

pub(super) fn read(headers: &HeaderMap) -> BTreeMap<String, String> {
    // Other programs on this host share the header, and their cookies need not be ASCII.
    let lines = headers.get_all(header::COOKIE).iter().map(HeaderValue::as_bytes);
    let pairs = lines.flat_map(|line| line.split(|&byte| byte == b';'));
    let pairs =
        pairs.filter_map(|pair| form_urlencoded::parse(pair.trim_ascii()).into_owned().next());
    // Of two with one name, the first counts.
    pairs.rev().collect()
}

/// The value of a `Set-Cookie` header. A browser never sends one that `is_https` unencrypted.
pub(super) fn header(name: &str, value: &str, is_https: bool) -> String {
    const MONTH: u32 = 30 * 24 * 60 * 60;
    let value: String = form_urlencoded::byte_serialize(value.as_bytes()).collect();
    let secure = if is_https { "; Secure" } else { "" };
    // `Strict` would keep the cookie back when a player returns by a link in another app.
    format!("{name}={value}; Path=/; Max-Age={MONTH}; HttpOnly; SameSite=Lax{secure}")
}
