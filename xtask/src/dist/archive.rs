//! Writes and unpacks `.tar.gz` and `.zip` files. No owner or clock of the builder gets into them.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use anyhow::Result;
use flate2::read::GzDecoder;
use flate2::{Compression, GzBuilder};
use zip::write::SimpleFileOptions;

/// 2026-01-01, the date of every file. Some programs take a date of 0 for a fault.
const DATE: u64 = 1_767_225_600;

pub(super) struct Entry {
    name: String,
    bytes: Vec<u8>,
    mode: u32,
}

impl Entry {
    pub(super) fn file(name: &str, bytes: Vec<u8>) -> Self {
        Self { name: name.to_owned(), bytes, mode: 0o644 }
    }

    pub(super) fn program(name: &str, bytes: Vec<u8>) -> Self {
        Self { mode: 0o755, ..Self::file(name, bytes) }
    }
}

fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "zip")
}

/// Writes the entries under one top folder, in the format that the path's ending names.
pub(super) fn write(path: &Path, folder: &str, entries: &[Entry]) -> Result<()> {
    let file = File::create(path)?;
    if is_zip(path) {
        let mut zip = zip::ZipWriter::new(file);
        for Entry { name, bytes, mode } in entries {
            let options = SimpleFileOptions::default().last_modified_time(zip::DateTime::DEFAULT);
            zip.start_file(format!("{folder}/{name}"), options.unix_permissions(*mode))?;
            zip.write_all(bytes)?;
        }
        zip.finish()?;
    } else {
        let mut tar = tar::Builder::new(GzBuilder::new().write(file, Compression::best()));
        for Entry { name, bytes, mode } in entries {
            let mut header = tar::Header::new_ustar();
            header.set_size(bytes.len() as u64);
            header.set_mode(*mode);
            header.set_mtime(DATE);
            header.set_uid(0);
            header.set_gid(0);
            tar.append_data(&mut header, format!("{folder}/{name}"), &bytes[..])?;
        }
        tar.into_inner()?.finish()?;
    }
    Ok(())
}

pub(super) fn unpack(path: &Path, into: &Path) -> Result<()> {
    let file = File::open(path)?;
    if is_zip(path) {
        zip::ZipArchive::new(file)?.extract(into)?;
    } else {
        tar::Archive::new(GzDecoder::new(file)).unpack(into)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn both_formats_unpack_to_one_folder_and_repeat_to_the_byte() -> Result<()> {
        let entries =
            [Entry::program("dice", b"run".into()), Entry::file("rules/a.txt", b"a".into())];
        for name in ["dice.tar.gz", "dice.zip"] {
            let scratch = tempfile::tempdir()?;
            let [first, second, out] =
                [name, &format!("2{name}"), "out"].map(|n| scratch.path().join(n));
            write(&first, "top", &entries)?;
            write(&second, "top", &entries)?;
            assert_eq!(fs::read(&first)?, fs::read(&second)?);
            unpack(&first, &out)?;
            assert_eq!(fs::read_dir(&out)?.count(), 1);
            assert_eq!(fs::read(out.join("top/rules/a.txt"))?, b"a");
        }
        Ok(())
    }
}
