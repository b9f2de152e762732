//! Reads a TOML file into settings, and says how to mend the lines that aren't TOML.

use toml::de::{DeTable, DeValue};

use super::{Document, Origin, RulesError, Settings};
use crate::words;

/// A TOML file, as far as it can be read.
pub(super) struct File<'a> {
    document: &'a Document,
    pub(super) entries: Vec<Entry>,
    /// The number of each line that isn't TOML, and the parser's word on it.
    broken: Vec<(usize, String)>,
}

/// A key, such as `bonus.run`, and its value as a person would type it.
pub(super) struct Entry {
    pub(super) key: String,
    pub(super) text: String,
    /// The items, if the value is a list.
    pub(super) items: Option<Vec<String>>,
    pub(super) origin: Origin,
}

impl<'a> File<'a> {
    pub(super) fn parse(document: &'a Document) -> Self {
        let mut file = Self { document, entries: Vec::new(), broken: Vec::new() };
        let mut lines: Vec<_> = document.contents.split('\n').collect();
        // Each broken line is left out in turn, so that it hides no other and causes no false alarm.
        while file.broken.len() < RulesError::MOST {
            let text = lines.join("\n");
            let error = match DeTable::parse(&text) {
                Ok(table) => {
                    file.add(&text, "", table.get_ref());
                    break;
                }
                Err(error) => error,
            };
            let line = line_at(&text, error.span().map_or(0, |span| span.start));
            file.broken.push((line, error.message().to_owned()));
            let removed = std::mem::take(&mut lines[line - 1]).trim();
            // The keys under a broken heading would all seem to be in the wrong section.
            if removed.is_empty() || removed.starts_with('[') {
                lines.truncate(line.max(2) - 1);
            }
        }
        file
    }

    fn add(&mut self, text: &str, prefix: &str, table: &DeTable<'_>) {
        let typed = |value: &toml::Spanned<DeValue<'_>>| match value.get_ref() {
            DeValue::String(text) => text.to_string(),
            DeValue::Integer(n) => i64::from_str_radix(n.as_str(), n.radix())
                .map_or_else(|_| n.to_string(), |n| n.to_string()),
            _ => text.get(value.span()).unwrap_or_default().to_owned(),
        };
        // Finding a key's line takes a pass over the file.
        const MOST_KEYS: usize = 1000;
        for (name, value) in table.iter().take(MOST_KEYS) {
            let key = format!("{prefix}{}", name.get_ref());
            if let DeValue::Table(inner) = value.get_ref() {
                self.add(text, &format!("{key}."), inner);
            } else if self.entries.len() < MOST_KEYS {
                let items = value.get_ref().as_array().map(|it| it.iter().map(typed).collect());
                let origin = self.document.line(line_at(text, name.span().start));
                self.entries.push(Entry { key, text: typed(value), items, origin });
            }
        }
    }

    /// Sets a rule from each entry, and gives every mistake in the file. `section` stands before
    /// the rules' own keys.
    pub(super) fn apply(&self, section: &str, settings: &mut Settings) -> Vec<RulesError> {
        let mut errors = self.syntax_errors(section, Some(settings));
        for Entry { key, text, origin, .. } in &self.entries {
            let rule = without(section, key);
            errors.extend(rule.and_then(|rule| settings.set(rule, text, origin.clone()).err()));
        }
        errors
    }

    pub(super) fn syntax_errors(&self, section: &str, rules: Option<&Settings>) -> Vec<RulesError> {
        let error = |&(line, ref message): &(usize, String)| {
            self.document.line(line).error(self.diagnose(line, message, section, rules))
        };
        self.broken.iter().map(error).collect()
    }

    /// What is wrong with a line that isn't TOML. Most are a rule in the wrong spelling, such as
    /// `goal = 10,000`, and for those the answer is the line as it should be.
    fn diagnose(
        &self,
        line: usize,
        message: &str,
        section: &str,
        rules: Option<&Settings>,
    ) -> String {
        let code = |line: &'_ str| line.split('#').next().unwrap_or_default().trim().to_owned();
        let lines: Vec<_> = self.document.contents.split('\n').take(line).map(code).collect();
        let Some((text, above)) = lines.split_last() else { return message.to_owned() };
        let quoted = words::quote(text);
        let rule = text.split_once('=').or(text.split_once([':', ' ']));
        let Some((name, value)) = rule.filter(|_| !text.starts_with('[')) else {
            return format!(
                "{quoted} can't be read ({message}); a line holds KEY = VALUE, a [section] or a # comment"
            );
        };
        let heading = above.iter().rev().find_map(|line| line.strip_prefix('[')?.strip_suffix(']'));
        let prefix = heading.map_or(String::new(), |heading| format!("{}.", heading.trim()));
        let (name, path) = (name.trim(), format!("{prefix}{}", name.trim()));
        let (key, value) = match rules.zip(without(section, &path)) {
            Some((rules, key)) => match rules.read(key, value) {
                Ok((key, value)) => (format!("{section}{key}"), value),
                Err(problem) => return problem,
            },
            None => (format!("{prefix}{name}"), unquoted(value).into()),
        };
        if message.contains("duplicate") {
            return format!("{} is set twice; keep one", without(section, &key).unwrap_or(name));
        }
        let mend = format!("{} = {value}", key.get(prefix.len()..).unwrap_or(&key));
        format!("{quoted} can't be read; write {}", mend.chars().take(60).collect::<String>())
    }
}

/// The rest of a key that starts with `section`, in any case.
pub(super) fn without<'a>(section: &str, key: &'a str) -> Option<&'a str> {
    let (start, rest) = key.split_at_checked(section.len())?;
    start.eq_ignore_ascii_case(section).then_some(rest)
}

/// A value without the quotes that a person or a word processor put round it.
pub(super) fn unquoted(text: &str) -> &str {
    text.trim().trim_matches(['"', '\'', '“', '”', '„', '‘', '’']).trim()
}

/// The number of the line that holds a byte.
fn line_at(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
}
