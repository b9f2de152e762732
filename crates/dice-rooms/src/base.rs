//! The addresses of pages.

use crate::Code;
use crate::room::Moment;

/// What every address in a page or a redirect begins with: nothing at the root of a server, a path
/// such as `/dice`, or `#` in a page that answers its own requests.
#[derive(Clone, Debug, Default)]
pub struct Base(String);

impl Base {
    /// The base that puts `prefix` before each path.
    pub fn new(prefix: &str) -> Self {
        Self(prefix.trim_end_matches('/').to_owned())
    }

    /// The address of a path, which begins with a slash.
    pub fn at(&self, path: &str) -> String {
        format!("{}{path}", self.0)
    }

    pub(crate) fn home(&self) -> String {
        self.at("/")
    }

    /// The setup form of a game or an edition.
    pub(crate) fn game(&self, name: &str) -> String {
        let name: String = form_urlencoded::byte_serialize(name.as_bytes()).collect();
        self.at(&format!("/games/{name}"))
    }

    pub(crate) fn table(&self, code: Code) -> String {
        self.at(&format!("/t/{code}"))
    }

    /// The review of the game that ended `at`.
    pub(crate) fn review(&self, code: Code, at: Moment) -> String {
        format!("{}/review?at={at}", self.table(code))
    }
}
