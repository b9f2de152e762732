//! Fills a rules text with the values in force.

use super::{Document, RulesError, Settings};
use crate::words;

/// The text with its conditions decided and its placeholders filled, safe to print.
pub(crate) fn fill(document: &Document, settings: &Settings) -> Result<String, RulesError> {
    if document.contents.trim().is_empty() {
        return Err(document
            .line(1)
            .error("the file is empty; write the rules in it, or delete it"));
    }
    let mut text = String::new();
    for (index, line) in document.contents.lines().enumerate() {
        let filled = fill_line(line, settings);
        if let Some(line) = filled.map_err(|problem| document.line(index + 1).error(problem))? {
            text += words::printable(&line.replace('\t', "  ")).trim_end();
            text.push('\n');
        }
    }
    Ok(text.trim_matches('\n').to_owned())
}

/// The filled line, or `None` if its condition fails. It is checked all the same, so that a
/// mistake doesn't lie in wait for another house rule.
fn fill_line(line: &str, settings: &Settings) -> Result<Option<String>, String> {
    let (mut rest, mut filled, mut keep) = (line, String::new(), true);
    while let Some((before, after)) = rest.split_once('{') {
        filled += &before.replace("}}", "}");
        if let Some(after) = after.strip_prefix('{') {
            filled.push('{');
            rest = after;
            continue;
        }
        let (inside, after) = after
            .split_once('}')
            .ok_or("a { is never closed; add the }, or write {{ for a brace")?;
        match inside.strip_prefix("if ") {
            Some(condition) => keep &= holds(condition, settings)?,
            None => {
                filled += &settings.get(inside).map_err(|p| format!("unknown placeholder: {p}"))?
            }
        }
        rest = after;
    }
    Ok(keep.then(|| filled + &rest.replace("}}", "}")))
}

fn holds(condition: &str, settings: &Settings) -> Result<bool, String> {
    let (key, value) = condition.split_once('=').ok_or("a condition reads {if KEY=VALUE}")?;
    let (key, wanted) = key.strip_suffix('!').map_or((key, true), |key| (key, false));
    Ok((settings.get(key)? == value.trim()) == wanted)
}
