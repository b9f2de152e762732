//! What a browser asks.

use std::collections::BTreeMap;

use http::Method;
use percent_encoding::percent_decode_str;

use super::form::Form;
use crate::{Client, Code, Reach, TaskKind};

/// A link that was followed, or a form that was sent.
#[derive(Clone)]
#[non_exhaustive]
pub struct Request {
    /// `GET`, `HEAD` or `POST`. Any other is refused.
    pub method: Method,
    /// The path and the query, without the [base](crate::Base): `/t/BCDFG?open=rules`.
    pub address: String,
    /// The fields of the form, as `application/x-www-form-urlencoded`.
    pub form: Vec<u8>,
    /// What earlier [responses](crate::Response::cookies) gave this browser to keep.
    pub cookies: BTreeMap<String, String>,
    /// Whom this browser can invite.
    pub reach: Reach,
    /// Who it counts against.
    pub client: Client,
}

impl Request {
    /// A request for a page, from a browser on this computer that has no cookies and invites nobody.
    pub fn get(address: &str) -> Self {
        Self {
            method: Method::GET,
            address: address.to_owned(),
            form: Vec::new(),
            cookies: BTreeMap::new(),
            reach: Reach::Nowhere,
            client: Client::Local,
        }
    }

    /// A form from the same browser.
    pub fn post(address: &str, form: &str) -> Self {
        Self { method: Method::POST, form: form.into(), ..Self::get(address) }
    }

    /// The table that it is for, and the slowest work that it may start there. Requests that agree
    /// in both take turns, so a server need spend only one thread on them.
    pub fn lane(&self) -> Option<(Code, TaskKind)> {
        let segments = self.segments();
        let [first, code, rest @ ..] = &segments[..] else { return None };
        let kind = match rest {
            [page] if page == "review" => TaskKind::Review,
            [] if Form::read(&self.form).text("do") == "hint" => TaskKind::Build,
            _ => TaskKind::Move,
        };
        Code::read(code).filter(|_| first == "t").map(|code| (code, kind))
    }

    pub(super) fn segments(&self) -> Vec<String> {
        let path = percent_decode_str(self.path_and_query().0).decode_utf8_lossy();
        // Chat programs and people add slashes to the ends of links.
        path.trim_end_matches('/').split('/').skip(1).map(str::to_owned).collect()
    }

    pub(super) fn query(&self) -> Form {
        Form::read(self.path_and_query().1.as_bytes())
    }

    pub(super) fn path_and_query(&self) -> (&str, &str) {
        self.address.split_once('?').unwrap_or((&self.address, ""))
    }
}
