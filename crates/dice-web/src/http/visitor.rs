//! Who is asking, as far as cookies and the connection tell.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderValue, header};
use axum::response::Response;
use dice_core::Player;

use super::Problem;
use super::guard::Site;
use crate::code::Code;
use crate::connections::Endpoints;
use crate::device::Device;
use crate::pages::Reach;
use crate::registry::{Registry, RegistryError, SharedRoom};

const SEAT: &str = "dice-seat";
const NAME: &str = "dice-name";
const TABLE: &str = "dice-table";

pub(super) struct Visitor {
    /// Handed out with the first page, before any seat: so a second tap on Join is known to come
    /// from the same browser, even if the answer to the first never arrived.
    pub(super) device: Device,
    /// The name last given, to save typing it again.
    pub(super) name: String,
    /// The table last sat down at.
    pub(super) table: Option<Code>,
    pub(super) reach: Reach,
    address: IpAddr,
}

impl FromRequestParts<Arc<Registry>> for Visitor {
    type Rejection = Problem;

    async fn from_request_parts(
        parts: &mut Parts,
        registry: &Arc<Registry>,
    ) -> Result<Self, Problem> {
        let (ends, site) = (parts.extensions.get::<Endpoints>(), parts.extensions.get::<Site>());
        let (ends, site) = ends.zip(site).ok_or(Problem::WrongHost)?;
        let device = match cookie(&parts.headers, SEAT).as_deref().and_then(Device::from_secret) {
            Some(device) => device,
            None if parts.method.is_safe() => {
                Device::random().map_err(RegistryError::NoRandomness)?
            }
            None => return Err(Problem::NoCookie),
        };
        let player = cookie(&parts.headers, NAME).and_then(|name| Player::human(&name).ok());
        let reach = match registry.config.lan_urls.first() {
            _ if !site.is_loopback => Reach::Network(site.origin.clone()),
            Some(url) => Reach::Network(url.clone()),
            None => Reach::ThisComputer(site.origin.clone()),
        };
        Ok(Self {
            device,
            name: player.map(|player| player.name().to_owned()).unwrap_or_default(),
            table: cookie(&parts.headers, TABLE).as_deref().and_then(Code::read),
            reach,
            address: ends.client,
        })
    }
}

impl Visitor {
    /// The table with the code that the visitor gave.
    pub(super) async fn find(
        &self,
        registry: &Arc<Registry>,
        typed: &str,
    ) -> Result<(Code, Arc<SharedRoom>), Problem> {
        let code = Code::read(typed).ok_or(Problem::NotACode)?;
        Ok((code, registry.find(code, self.address, self.device).await?))
    }

    /// Gives or renews the seat cookie along with a page.
    pub(super) fn with_seat_cookie(&self, mut response: Response) -> Response {
        set_cookie(&mut response, SEAT, &self.device.secret());
        response
    }
}

/// Has the browser remember where, and as whom, it has just sat down.
pub(super) fn remember(mut response: Response, table: Code, name: &str) -> Response {
    set_cookie(&mut response, TABLE, &table.to_string());
    set_cookie(&mut response, NAME, name.trim());
    response
}

fn cookie(headers: &HeaderMap, name: &str) -> Option<String> {
    // Other programs on this host share the header, and their cookies need not be ASCII.
    let lines = headers.get_all(header::COOKIE).iter().map(HeaderValue::as_bytes);
    let pairs = lines.flat_map(|line| line.split(|&byte| byte == b';'));
    let mut pairs = pairs.filter_map(|pair| form_urlencoded::parse(pair.trim_ascii()).next());
    pairs.find(|(key, _)| key == name).map(|(_, value)| value.into_owned())
}

fn set_cookie(response: &mut Response, name: &str, value: &str) {
    const MONTH: u32 = 30 * 24 * 60 * 60;
    let value: String = form_urlencoded::byte_serialize(value.as_bytes()).collect();
    // `Strict` would keep the cookie back when a player returns by a link in another app.
    let cookie = format!("{name}={value}; Path=/; Max-Age={MONTH}; HttpOnly; SameSite=Lax");
    response.headers_mut().extend(cookie.try_into().map(|value| (header::SET_COOKIE, value)));
}
