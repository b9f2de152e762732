//! The address at which a proxy, a tunnel or a name on the network offers the server.

use std::fmt;
use std::str::FromStr;

use hyper::Uri;
use hyper::http::uri::Authority;

/// The address that friends type: a scheme, a host and perhaps a port.
///
/// ```
/// let url: dice_web::PublicUrl = "HTTPS://Dice.Example:443/".parse()?;
/// assert_eq!(url.to_string(), "https://dice.example");
/// # Ok::<(), dice_web::PublicUrlError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicUrl {
    pub(crate) is_https: bool,
    pub(crate) host: String,
    pub(crate) port: u16,
}

/// Why some text is no [`PublicUrl`].
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PublicUrlError {
    /// It isn't the address of a web site.
    #[error("write it as https://dice.example or http://mypc.local:6060, in ASCII")]
    NotASite,
    /// It goes on after the host and the port.
    #[error("the table can't be under a path: give it a host name of its own")]
    HasPath,
}

impl FromStr for PublicUrl {
    type Err = PublicUrlError;

    fn from_str(text: &str) -> Result<Self, PublicUrlError> {
        let text = text.trim().to_ascii_lowercase();
        let uri: Uri = text.parse().map_err(|_| PublicUrlError::NotASite)?;
        let (Some(scheme @ ("http" | "https")), Some((host, port))) =
            (uri.scheme_str(), uri.authority().and_then(host_and_port))
        else {
            return Err(PublicUrlError::NotASite);
        };
        if uri.path() != "/" || text.contains(['?', '#']) {
            return Err(PublicUrlError::HasPath);
        }
        let is_https = scheme == "https";
        Ok(Self { is_https, host: host.to_owned(), port: port.unwrap_or(usual_port(is_https)) })
    }
}

/// As a browser writes it in `Origin`.
impl fmt::Display for PublicUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}://{}", if self.is_https { "https" } else { "http" }, self.host)?;
        if self.port == usual_port(self.is_https) { Ok(()) } else { write!(f, ":{}", self.port) }
    }
}

fn usual_port(is_https: bool) -> u16 {
    if is_https { 443 } else { 80 }
}

/// Nothing if the authority holds anything else, such as a user's name or a port that is too high.
pub(crate) fn host_and_port(authority: &Authority) -> Option<(&str, Option<u16>)> {
    let (host, port) = (authority.host(), authority.port_u16());
    let plain = port.map_or_else(|| host.to_owned(), |port| format!("{host}:{port}"));
    (!host.is_empty() && authority.as_str() == plain).then_some((host, port))
}
