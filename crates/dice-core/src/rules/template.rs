//! Fills a rules text with the values in force.

use super::{Document, RulesError, Settings};
use crate::words;

/// The most warnings about one text.
const MOST_WARNINGS: usize = 10;

/// The text with its conditions decided and its placeholders filled, safe to print. A condition on
/// a value that its key can't take adds a warning.
pub(crate) fn fill(
    document: &Document,
    settings: &Settings,
    warnings: &mut Vec<RulesError>,
) -> Result<String, RulesError> {
    if document.contents.trim().is_empty() {
        return Err(document
            .line(1)
            .error("the file is empty; write the rules in it, or delete it"));
    }
    let (mut text, mut errors) = (String::new(), Vec::new());
    for (index, line) in document.contents.lines().enumerate() {
        let at_line = |problem| document.line(index + 1).error(problem);
        let mut warn = |problem| {
            warnings.extend((warnings.len() < MOST_WARNINGS).then(|| at_line(problem)));
        };
        match fill_line(line, settings, &mut warn) {
            Ok(Some(line)) => {
                text += words::printable(&line.replace('\t', "  ")).trim_end();
                text.push('\n');
            }
            Ok(None) => {}
            Err(_) if errors.len() == RulesError::MOST => break,
            Err(problem) => errors.push(at_line(problem)),
        }
    }
    RulesError::unless_none(errors)?;
    Ok(text.trim_matches('\n').to_owned())
}

/// The filled line, or `None` if its condition fails. It is checked all the same, so that a
/// mistake doesn't lie in wait for another house rule.
fn fill_line(
    line: &str,
    settings: &Settings,
    warn: &mut impl FnMut(String),
) -> Result<Option<String>, String> {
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
            Some(condition) => keep &= holds(condition, settings, warn)?,
            None => {
                filled += &settings.get(inside).map_err(|p| format!("unknown placeholder: {p}"))?
            }
        }
        rest = after;
    }
    Ok(keep.then(|| filled + &rest.replace("}}", "}")))
}

fn holds(
    condition: &str,
    settings: &Settings,
    warn: &mut impl FnMut(String),
) -> Result<bool, String> {
    let (key, value) = condition.split_once('=').ok_or("a condition reads {if KEY=VALUE}")?;
    let (key, wanted) = key.strip_suffix('!').map_or((key, true), |key| (key, false));
    settings.get(key)?;
    let is_equal = settings.equals(key, value).unwrap_or_else(|problem| {
        warn(format!("this condition names a value that can never be in force: {problem}"));
        false
    });
    Ok(is_equal == wanted)
}
