//! Writes values into a TOML file, and leaves its comments and layout as they are.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use dice_core::{Key, Kind};
use toml_edit::{DocumentMut, Item, TableLike, Value};

/// Writes `contents` to `path`, with the values of `keys` in it.
pub(super) fn values(path: &Path, contents: &str, keys: &[Key]) -> io::Result<()> {
    let plain = contents.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ");
    let mut document: DocumentMut = plain.parse().map_err(io::Error::other)?;
    let mut missing: Vec<_> = keys.iter().collect();
    update(document.as_table_mut(), "", &mut missing);
    for key in missing.into_iter().filter(|key| key.value != key.standard) {
        insert(document.as_table_mut(), &key.key, key);
    }
    let line_end = if contents.contains("\r\n") { "\r\n" } else { "\n" };
    replace(path, &document.to_string().replace('\n', line_end))
}

/// Sets each key that the table has, however it is spelt there, and takes it out of `missing`.
fn update(table: &mut dyn TableLike, prefix: &str, missing: &mut Vec<&Key>) {
    for (name, item) in table.iter_mut() {
        let path = format!("{prefix}{}", name.trim().to_lowercase().replace(['-', ' '], "_"));
        if let Some(inner) = item.as_table_like_mut() {
            update(inner, &format!("{path}."), missing);
        } else if let Some(old) = item.as_value_mut()
            && let Some(key) = missing.extract_if(.., |key| key.key == path).next()
        {
            let decor = old.decor().clone();
            *old = value(key);
            *old.decor_mut() = decor;
        }
    }
}

fn insert(table: &mut dyn TableLike, path: &str, key: &Key) {
    let Some((section, rest)) = path.split_once('.') else {
        table.insert(path, Item::Value(value(key)));
        return;
    };
    if let Some(inner) = table.entry(section).or_insert(toml_edit::table()).as_table_like_mut() {
        insert(inner, rest, key);
    }
}

fn value(key: &Key) -> Value {
    match key.kind {
        Kind::Word(_) => Value::from(&key.value),
        _ => key.value.parse().unwrap_or_else(|_| Value::from(&key.value)),
    }
}

/// Goes by way of a new file, so that a full disk can't cost the old one.
fn replace(path: &Path, contents: &str) -> io::Result<()> {
    let path = &fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let permissions = fs::metadata(path).map(|metadata| metadata.permissions()).ok();
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::Error::other("it is read-only"));
    }
    let draft = &path.with_file_name(format!(".rules-{}", std::process::id()));
    let written = File::create(draft).and_then(|mut file| {
        file.write_all(contents.as_bytes())?;
        permissions.map_or(Ok(()), |permissions| file.set_permissions(permissions))?;
        file.sync_all()
    });
    written.and_then(|()| fs::rename(draft, path)).inspect_err(|_| drop(fs::remove_file(draft)))
}
