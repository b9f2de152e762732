//! Writes values into a TOML file, and leaves its comments and layout as they are.

use std::collections::{HashMap, VecDeque};
use std::fs;
use std::io::{self, Write};
use std::path::Path;

use dice_core::{Key, Rulebook};
use dice_store::Draft;
use toml_edit::{DocumentMut, Item, TableLike, Value};

use super::read::TextFile;

/// The file with the values of `keys` in it, each after `section`. Every other line is as it was.
pub(super) fn with_values(mut file: TextFile, section: &str, keys: &[Key]) -> io::Result<TextFile> {
    let plain = |line: &str| line.trim_end_matches(['\r', '\n']).replace('\u{a0}', " ");
    let old = lines(&file.text);
    let text: String = old.iter().map(|line| plain(line) + "\n").collect();
    let broken = |_| io::Error::other("it has a mistake in it by now; mend that first");
    let mut document: DocumentMut = text.parse().map_err(broken)?;
    let mut missing: Vec<_> =
        keys.iter().map(|key| (format!("{section}{}", key.key), key)).collect();
    update(document.as_table_mut(), "", &mut missing);
    for (path, key) in missing.into_iter().filter(|(_, key)| key.value != key.standard) {
        insert(document.as_table_mut(), &path, &key.value);
    }

    let ending = ["\r\n", "\r"].into_iter().find(|it| file.text.contains(it)).unwrap_or("\n");
    let mut unchanged: HashMap<_, VecDeque<_>> = HashMap::new();
    old.into_iter().for_each(|line| unchanged.entry(plain(line)).or_default().push_back(line));
    let mut text = String::new();
    for line in document.to_string().lines() {
        if !(text.is_empty() || text.ends_with(['\r', '\n'])) {
            text += ending;
        }
        match unchanged.get_mut(line).and_then(VecDeque::pop_front) {
            Some(as_it_was) => text += as_it_was,
            None => text.extend([line, ending]),
        }
    }
    file.text = text;
    Ok(file)
}

/// Each line with its ending, whichever that is.
fn lines(text: &str) -> Vec<&str> {
    text.split_inclusive(if text.contains('\n') { '\n' } else { '\r' }).collect()
}

/// The file of an edition that has these rules.
pub(super) fn edition(rules: &Rulebook, title: &str) -> String {
    let mut document = DocumentMut::new();
    document["game"] = toml_edit::value(rules.info().id);
    document["title"] = toml_edit::value(title);
    for change in rules.changes_from_game() {
        insert(document.as_table_mut(), &format!("rules.{}", change.key), &change.value);
    }
    document.to_string()
}

/// Sets each key that the table has, however it is spelt there, and takes it out of `missing`.
fn update(table: &mut dyn TableLike, prefix: &str, missing: &mut Vec<(String, &Key)>) {
    for (name, item) in table.iter_mut() {
        let path = format!("{prefix}{}", name.trim().to_lowercase().replace(['-', ' '], "_"));
        if let Some(inner) = item.as_table_like_mut() {
            update(inner, &format!("{path}."), missing);
        } else if let Some(old) = item.as_value_mut()
            && let Some((_, key)) = missing.extract_if(.., |(key, _)| *key == path).next()
        {
            let decor = old.decor().clone();
            *old = value(&key.value);
            *old.decor_mut() = decor;
        }
    }
}

fn insert(table: &mut dyn TableLike, path: &str, typed: &str) {
    let Some((section, rest)) = path.split_once('.') else {
        table.insert(path, Item::Value(value(typed)));
        return;
    };
    if let Some(inner) = table.entry(section).or_insert(toml_edit::table()).as_table_like_mut() {
        insert(inner, rest, typed);
    }
}

fn value(typed: &str) -> Value {
    let plain = typed.parse().ok().filter(|value: &Value| value.is_integer() || value.is_bool());
    plain.unwrap_or_else(|| typed.into())
}

/// Goes by way of a new file, so that a full disk costs no old file and leaves no empty one.
pub(super) fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let mut draft = Draft::of(path)?;
    draft.file.write_all(contents)?;
    draft.put_in_place()
}
