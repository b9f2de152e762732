//! Reads a TOML file into settings, and says how to mend one that isn't TOML.

use toml::de::{DeTable, DeValue};

use super::{Document, RulesError, Settings};
use crate::words;

pub(super) fn read(document: &Document, settings: &mut Settings) -> Result<(), RulesError> {
    let table = DeTable::parse(&document.contents).map_err(|error| {
        let line = line_at(document, error.span().map_or(0, |span| span.start));
        document.line(line).error(diagnose(document, line, error.message(), settings))
    })?;
    read_table(document, "", table.get_ref(), settings)
}

fn read_table(
    document: &Document,
    prefix: &str,
    table: &DeTable<'_>,
    settings: &mut Settings,
) -> Result<(), RulesError> {
    for (name, value) in table {
        let key = format!("{prefix}{}", name.get_ref());
        let text = match value.get_ref() {
            DeValue::Table(inner) => {
                read_table(document, &format!("{key}."), inner, settings)?;
                continue;
            }
            DeValue::String(text) => text.to_string(),
            DeValue::Integer(n) => i64::from_str_radix(n.as_str(), n.radix())
                .map_or_else(|_| n.to_string(), |n| n.to_string()),
            _ => document.contents.get(value.span()).unwrap_or_default().to_owned(),
        };
        settings.set(&key, &text, document.line(line_at(document, name.span().start)))?;
    }
    Ok(())
}

/// The number of the line that holds a byte.
fn line_at(document: &Document, offset: usize) -> usize {
    document.contents.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
}

/// What is wrong with a line that isn't TOML. Most are a rule in the wrong spelling, such as
/// `goal = 10,000`, and for those the answer is the line as it should be.
fn diagnose(document: &Document, line: usize, message: &str, settings: &Settings) -> String {
    let code = |line: &'_ str| line.split('#').next().unwrap_or_default().trim().to_owned();
    let lines: Vec<_> = document.contents.split('\n').take(line).map(code).collect();
    let Some((text, above)) = lines.split_last() else { return words::printable(message) };
    let quoted = words::quote(text);
    let rule = text.split_once('=').or(text.split_once([':', ' ']));
    let Some((name, value)) = rule.filter(|_| !text.starts_with('[')) else {
        return format!(
            "{quoted} can't be read ({}); a line holds KEY = VALUE, a [section] or a # comment",
            words::printable(message)
        );
    };
    let section = above.iter().rev().find_map(|line| line.strip_prefix('[')?.strip_suffix(']'));
    let prefix = section.map_or(String::new(), |section| format!("{}.", section.trim()));
    match settings.read(&format!("{prefix}{}", name.trim()), value) {
        Ok((key, _)) if message.contains("duplicate") => format!("{key} is set twice; keep one"),
        Ok((key, value)) => {
            let mend = format!("{} = {value}", key.get(prefix.len()..).unwrap_or(&key));
            let mend: String = words::printable(&mend).chars().take(60).collect();
            format!("{quoted} can't be read; write {mend}")
        }
        Err(problem) => problem,
    }
}
