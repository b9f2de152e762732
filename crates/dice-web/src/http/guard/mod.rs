//! What is checked on every request, and said on every response.

use std::net::{IpAddr, SocketAddr};

use dice_rooms::Client;
use hyper::header::{self, HeaderMap, HeaderValue};
use hyper::http::request::Parts;
use hyper::http::uri::Authority;

use super::refusal::Refusal;
use super::response::Response;
use crate::public_url::{PublicUrl, host_and_port};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

/// The two ends of the connection that a request came by.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Endpoints {
    pub(crate) client: IpAddr,
    pub(crate) server: IpAddr,
}

/// How a request reached the server.
pub(super) struct Arrival {
    /// `http://` and the `Host` header.
    pub(super) origin: String,
    pub(super) is_to_loopback: bool,
    /// Whether the browser is at the public address, and that is an encrypted one.
    pub(super) is_https: bool,
    pub(super) client: Client,
}

/// Refuses a request that a foreign site may have made a browser send.
pub(super) fn check(
    request: &Parts,
    ends: Endpoints,
    public: Option<&PublicUrl>,
) -> Result<Arrival, Refusal> {
    let headers = &request.headers;
    let host = only_host(headers).ok_or(Refusal::WrongHost)?;
    let (name, port) = host_and_port(&host).ok_or(Refusal::WrongHost)?;
    let ip = name.trim_matches(['[', ']']).parse::<IpAddr>().ok();
    let is_to_loopback =
        name.eq_ignore_ascii_case("localhost") || ip.is_some_and(|ip| ip.is_loopback());
    // Any other name could be one that a web site has pointed at this computer to read its pages.
    let is_direct = is_to_loopback || ip == Some(ends.server);
    // Some proxies leave the port out of `Host`.
    let is_to_public = public.is_some_and(|url| {
        name.eq_ignore_ascii_case(&url.host) && (!is_direct || port.is_none_or(|it| it == url.port))
    });
    if !is_direct && !is_to_public {
        return Err(Refusal::WrongHost);
    }

    let origin = format!("http://{host}");
    let is_ours = |from: &HeaderValue| {
        is_direct && *from == *origin || public.is_some_and(|url| *from == url.to_string())
    };
    // A link from elsewhere may lead here; a form from elsewhere may not.
    let is_foreign_form = !request.method.is_safe()
        && headers
            .get("sec-fetch-site")
            .is_some_and(|from| from != "same-origin" && from != "none");
    if is_foreign_form || !headers.get_all(header::ORIGIN).iter().all(is_ours) {
        return Err(Refusal::WrongOrigin);
    }

    let forwarded = public.filter(|_| ends.client.is_loopback()).and_then(|_| forwarded(headers));
    let is_https = public.is_some_and(|url| url.is_https) && (is_to_public || forwarded.is_some());
    let client = forwarded.map_or(Client::connected(ends.client), Client::forwarded);
    Ok(Arrival { origin, is_to_loopback, is_https, client })
}

fn only_host(headers: &HeaderMap) -> Option<Authority> {
    let mut hosts = headers.get_all(header::HOST).iter();
    hosts.next().filter(|_| hosts.next().is_none())?.to_str().ok()?.parse().ok()
}

/// The proxy puts the address that it saw last. Any before it are only what the client claims.
fn forwarded(headers: &HeaderMap) -> Option<IpAddr> {
    let list = headers.get_all("x-forwarded-for").iter().next_back()?.as_bytes();
    let last = str::from_utf8(list.rsplit(|&byte| byte == b',').next()?).ok()?.trim();
    last.parse().or_else(|_| last.parse().map(|with_port: SocketAddr| with_port.ip())).ok()
}

pub(super) fn with_safety_headers(mut response: Response) -> Response {
    for (name, value) in [
        ("content-security-policy", POLICY),
        ("x-content-type-options", "nosniff"),
        ("cross-origin-resource-policy", "same-origin"),
        // With `no-referrer`, browsers would send our own forms with `Origin: null`.
        ("referrer-policy", "same-origin"),
        // The Back button must not bring back the last player's dice.
        ("cache-control", "no-store"),
    ] {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

#[cfg(test)]
mod tests;
