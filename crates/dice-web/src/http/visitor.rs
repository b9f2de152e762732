//! Who is asking, as far as cookies and the connection tell.

use std::sync::Arc;

use dice_core::Player;
use hyper::header::{self, HeaderMap, HeaderValue};
use hyper::http::request::Parts;

use super::form::Form;
use super::guard::Arrival;
use super::problem::Problem;
use super::response::Response;
use crate::client::{Client, Ticket};
use crate::code::Code;

use crate::device::Device;
use crate::pages::Reach;
use crate::registry::{Registry, RegistryError, SharedRoom};

const SEAT: &str = "dice-seat";
const NAME: &str = "dice-name";
const TABLE: &str = "dice-table";

/// How many tables a browser remembers.
const MOST_TABLES: usize = 100;

pub(super) struct Visitor {
    /// Handed out with the first page, before any seat: so a second tap on Join is known to come
    /// from the same browser, even if the answer to the first never arrived.
    pub(super) device: Device,
    pub(super) has_cookie: bool,
    /// The name last given, to save typing it again.
    pub(super) name: String,
    /// The tables lately sat at, the latest first.
    pub(super) tables: Vec<Code>,
    pub(super) reach: Reach,
    /// The fields after the `?` of the address.
    pub(super) query: Form,
    pub(super) client: Client,
    pub(super) registry: Arc<Registry>,
    _ticket: Ticket,
}

/// A visitor at the table whose code they gave.
pub(super) struct Visit<'a> {
    pub(super) visitor: &'a Visitor,
    pub(super) code: Code,
    pub(super) shared: Arc<SharedRoom>,
}

impl Visitor {
    pub(super) fn new(
        request: &Parts,
        arrival: &Arrival,
        ticket: Ticket,
        registry: &Arc<Registry>,
    ) -> Result<Self, Problem> {
        let known = cookie(&request.headers, SEAT).as_deref().and_then(Device::from_secret);
        let player = cookie(&request.headers, NAME).and_then(|name| Player::human(&name).ok());
        let tables = cookie(&request.headers, TABLE).unwrap_or_default();
        let reach = match (&registry.config.public_url, registry.config.lan_urls.first()) {
            (Some(url), _) => Reach::Network(url.to_string()),
            _ if !arrival.is_to_loopback => Reach::Network(arrival.origin.clone()),
            (_, Some(url)) => Reach::Network(url.clone()),
            _ => Reach::ThisComputer(arrival.origin.clone()),
        };
        Ok(Self {
            device: known.map_or_else(Device::random, Ok).map_err(RegistryError::NoRandomness)?,
            has_cookie: known.is_some(),
            name: player.map(|player| player.name().to_owned()).unwrap_or_default(),
            tables: tables.split('.').filter_map(Code::read).take(MOST_TABLES).collect(),
            reach,
            query: Form::read(request.uri.query().unwrap_or_default().as_bytes()),
            client: arrival.client,
            registry: Arc::clone(registry),
            _ticket: ticket,
        })
    }

    pub(super) async fn visit(&self, typed: &str) -> Result<Visit<'_>, Problem> {
        let code = Code::read(typed).ok_or(Problem::NotACode)?;
        let shared = self.registry.find(code, self.client, self.device).await?;
        Ok(Visit { visitor: self, code, shared })
    }

    /// Gives or renews the seat cookie along with a page.
    pub(super) fn with_seat_cookie(&self, mut response: Response) -> Response {
        set_cookie(&mut response, SEAT, &self.device.secret());
        response
    }

    /// Has the browser remember a table where it belongs.
    pub(super) fn with_table_cookie(&self, mut response: Response, table: Code) -> Response {
        let others = self.tables.iter().filter(|&&other| other != table);
        let codes: Vec<_> = [&table].into_iter().chain(others).map(Code::to_string).collect();
        set_cookie(&mut response, TABLE, &codes[..codes.len().min(MOST_TABLES)].join("."));
        response
    }

    /// Has the browser remember where, and as whom, it has just sat down.
    pub(super) fn remember(&self, mut response: Response, table: Code, name: &str) -> Response {
        set_cookie(&mut response, NAME, name.trim());
        self.with_table_cookie(response, table)
    }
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
