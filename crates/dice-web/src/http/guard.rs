//! What is checked on every request, and said on every response.

use std::net::IpAddr;

use axum::extract::Request;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, header};
use axum::middleware::Next;
use axum::response::Response;

use super::Problem;
use crate::connections::Endpoints;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

/// The name or address by which a request called this server, with the port.
#[derive(Clone, Debug)]
pub(super) struct Site {
    /// `http://` and the `Host` header.
    pub(super) origin: String,
    pub(super) is_loopback: bool,
}

pub(super) async fn check(mut request: Request, next: Next) -> Result<Response, Problem> {
    let ends = request.extensions().get::<Endpoints>().ok_or(Problem::WrongHost)?;
    let site = site(request.headers(), ends.server).ok_or(Problem::WrongHost)?;
    let headers = request.headers();
    let is_foreign = headers.get_all(header::ORIGIN).iter().any(|origin| *origin != *site.origin);
    // A link from elsewhere may lead here; a form from elsewhere may not.
    let is_foreign_form = !request.method().is_safe()
        && headers
            .get("sec-fetch-site")
            .is_some_and(|from| from != "same-origin" && from != "none");
    if is_foreign || is_foreign_form {
        return Err(Problem::WrongOrigin);
    }
    request.extensions_mut().insert(site);
    Ok(next.run(request).await)
}

/// Any name but `localhost` could be one that a web site has pointed at this computer in order to
/// read its pages, so only that and the address that the connection came to will do.
fn site(headers: &HeaderMap, server: IpAddr) -> Option<Site> {
    let mut hosts = headers.get_all(header::HOST).iter();
    let host = hosts.next().filter(|_| hosts.next().is_none())?.to_str().ok()?;
    let authority: Authority = host.parse().ok()?;
    let name = authority.host();
    let is_plain = host == name || host == format!("{name}:{}", authority.port_u16()?);
    let ip = name.trim_matches(['[', ']']).parse::<IpAddr>().ok();
    let is_loopback =
        name.eq_ignore_ascii_case("localhost") || ip.is_some_and(|ip| ip.is_loopback());
    let is_ours = is_plain && (is_loopback || ip == Some(server));
    is_ours.then(|| Site { origin: format!("http://{host}"), is_loopback })
}

pub(super) async fn add_safety_headers(mut response: Response) -> Response {
    let headers = response.headers_mut();
    for (name, value) in [
        ("content-security-policy", POLICY),
        ("x-content-type-options", "nosniff"),
        ("cross-origin-resource-policy", "same-origin"),
        // With `no-referrer`, browsers would send our own forms with `Origin: null`.
        ("referrer-policy", "same-origin"),
        // The Back button must not bring back the last player's dice.
        ("cache-control", "no-store"),
    ] {
        headers.entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lan_address_is_ours_only_if_the_connection_came_to_it() {
        let is_ours = |host| {
            let headers = HeaderMap::from_iter([(header::HOST, HeaderValue::from_static(host))]);
            site(&headers, [192, 0, 2, 7].into()).is_some()
        };
        assert!(is_ours("192.0.2.7:6060"));
        assert!(!is_ours("192.0.2.8:6060"));
    }
}
