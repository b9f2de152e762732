//! The fields of a form. Games bring their own questions, so no struct could list them.

use std::str::FromStr;

use super::problem::Problem;

pub(super) struct Form(Vec<(String, String)>);

impl Form {
    pub(super) fn read(encoded: &[u8]) -> Self {
        Self(form_urlencoded::parse(encoded).into_owned().collect())
    }

    pub(super) fn get(&self, field: &str) -> Option<&str> {
        self.0.iter().find(|(name, _)| name == field).map(|(_, value)| value.as_str())
    }

    /// The fields whose names start with `prefix`, without it.
    pub(super) fn with_prefix(&self, prefix: &str) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().filter_map(move |(name, value)| Some((name.strip_prefix(prefix)?, &**value)))
    }

    /// What was typed in a field; nothing if it is missing.
    pub(super) fn text(&self, field: &str) -> &str {
        self.get(field).unwrap_or_default()
    }

    /// A field that our own pages fill in.
    pub(super) fn parse<T: FromStr>(&self, field: &'static str) -> Result<T, Problem> {
        self.text(field).parse().map_err(|_| Problem::BadField(field))
    }
}
