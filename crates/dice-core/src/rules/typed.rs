//! The evident meaning of a key and a value, as people type them.

use toml::Value;

use super::file::unquoted;
use super::{Kind, Rule};
use crate::words::{self, digits};

/// The rule that `typed` names, or else the problem.
pub(super) fn rule(rules: &'static [Rule], typed: &str) -> Result<&'static Rule, String> {
    let key = typed.trim().to_lowercase().replace(['-', ' '], "_");
    rules.iter().find(|rule| rule.key == key).ok_or_else(|| {
        format!("there is no rule {}; {}", words::quote(typed.trim()), suggest(rules, &key))
    })
}

fn suggest(rules: &[Rule], typed: &str) -> String {
    fn parts(key: &str) -> (&str, &str) {
        key.rsplit_once('.').unwrap_or(("", key))
    }
    // A section is left out of the comparison: it would make all of its keys seem close.
    let (section, name) = parts(typed);
    let keys = || rules.iter().map(|rule| rule.key);
    let closest = words::closest(name, keys().map(|key| parts(key).1));
    let meant = keys().find(|key| Some(parts(key).1) == closest || key.replace('.', "_") == typed);
    if let Some(meant) = meant {
        return format!("did you mean {meant}?");
    }
    let near: Vec<_> =
        keys().filter(|key| !section.is_empty() && parts(key).0 == section).collect();
    let listed = if near.is_empty() { keys().collect() } else { near };
    format!("the rules are {}", words::series(&listed, "and"))
}

/// The value that `typed` stands for, or else the problem. It may be out of the rule's range.
pub(super) fn value(rule: &Rule, typed: &str, standard: &Value) -> Result<Value, String> {
    let (key, bare) = (rule.key, unquoted(typed));
    let quoted = words::quote(bare);
    let refusal = |wanted: &str| format!("{key} must be {wanted}, not {quoted}; try {standard}");
    match rule.kind() {
        Kind::Number { min, max } => whole_number(bare).map(Value::from).ok_or_else(|| {
            if bare.len() > 9 && bare.bytes().all(|b| b.is_ascii_digit()) {
                return format!("{key} is too large at {quoted}; try {standard}");
            }
            refusal(&format!("a whole number from {} to {}", digits(min), digits(max)))
        }),
        Kind::Switch => truth(bare).map(Value::from).ok_or_else(|| refusal("true or false")),
        Kind::Word(_) => Ok(bare.to_lowercase().replace(['_', ' '], "-").into()),
    }
}

/// Reads `10000`, and `10,000` with any mark between thousands but a point, which may be decimal.
fn whole_number(text: &str) -> Option<u32> {
    let groups: Vec<_> = text.split([',', '_', ' ', '\'', '\u{a0}', '\u{202f}']).collect();
    let in_thousands = groups[1..].iter().all(|group| group.len() == 3);
    in_thousands.then(|| groups.concat().parse().ok())?
}

fn truth(text: &str) -> Option<bool> {
    match text.to_lowercase().as_str() {
        "true" | "yes" | "on" => Some(true),
        "false" | "no" | "off" => Some(false),
        _ => None,
    }
}
