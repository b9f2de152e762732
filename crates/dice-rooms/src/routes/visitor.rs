//! Who is asking, as far as their cookies tell.

use std::sync::Arc;

use dice_core::{Player, Rulebook};

use super::form::Form;
use super::problem::Problem;
use super::usual_rules::UsualRules;
use super::{Request, Response};
use crate::device::Device;
use crate::house::House;
use crate::registry::{Registry, SharedRoom};
use crate::{Base, Client, Code, Reach};

const SEAT: &str = "dice-seat";
const NAME: &str = "dice-name";
const RULES: &str = "dice-rules";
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
    pub(super) usual_rules: UsualRules,
    pub(super) reach: Reach,
    /// The fields after the `?` of the address.
    pub(super) query: Form,
    pub(super) client: Client,
    pub(super) registry: Arc<Registry>,
}

/// A visitor at the table whose code they gave.
pub(super) struct Visit<'a> {
    pub(super) visitor: &'a Visitor,
    pub(super) code: Code,
    pub(super) shared: Arc<SharedRoom>,
}

impl Visitor {
    pub(super) fn new(request: &Request, registry: &Arc<Registry>) -> Self {
        let cookie = |name| request.cookies.get(name).map_or("", String::as_str);
        let known = Device::from_secret(cookie(SEAT));
        Self {
            device: known.unwrap_or_else(|| Device::new(registry.house.random())),
            has_cookie: known.is_some(),
            name: Player::human(cookie(NAME)).map(|it| it.name().to_owned()).unwrap_or_default(),
            tables: cookie(TABLE).split('.').filter_map(Code::read).take(MOST_TABLES).collect(),
            usual_rules: UsualRules::read(cookie(RULES)),
            reach: request.reach.clone(),
            query: request.query(),
            client: request.client,
            registry: Arc::clone(registry),
        }
    }

    pub(super) fn house(&self) -> &House {
        &self.registry.house
    }

    pub(super) fn base(&self) -> &Base {
        &self.house().config.base
    }

    pub(super) fn visit(&self, typed: &str) -> Result<Visit<'_>, Problem> {
        let code = Code::read(typed).ok_or(Problem::NotACode)?;
        let shared = self.registry.find(code, self.client, self.device)?;
        Ok(Visit { visitor: self, code, shared })
    }

    /// Gives or renews the seat cookie along with a page.
    pub(super) fn with_seat_cookie(&self, mut response: Response) -> Response {
        response.cookies.push((SEAT, self.device.secret()));
        response
    }

    /// Has the browser remember a table where it belongs.
    pub(super) fn with_table_cookie(&self, mut response: Response, table: Code) -> Response {
        let others = self.tables.iter().filter(|&&other| other != table);
        let codes: Vec<_> = [&table].into_iter().chain(others).map(Code::to_string).collect();
        response.cookies.push((TABLE, codes[..codes.len().min(MOST_TABLES)].join(".")));
        response
    }

    pub(super) fn without_table(&self, mut response: Response, table: Code) -> Response {
        let others = self.tables.iter().filter(|&&other| other != table);
        response.cookies.push((TABLE, others.map(Code::to_string).collect::<Vec<_>>().join(".")));
        response
    }

    /// Has the browser offer these house rules for the next table of their game.
    pub(super) fn with_rules_cookie(&self, mut response: Response, chosen: &Rulebook) -> Response {
        let offer = self.house().game(chosen.name());
        response
            .cookies
            .extend(offer.map(|it| (RULES, self.usual_rules.with(&it.rulebook, chosen))));
        response
    }

    /// Has the browser remember where, and as whom, it has just sat down.
    pub(super) fn remember(&self, mut response: Response, table: Code, name: &str) -> Response {
        response.cookies.push((NAME, name.trim().to_owned()));
        self.with_table_cookie(response, table)
    }
}
