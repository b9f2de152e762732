//! From files as editors save them to text.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{UTF_8, WINDOWS_1252};

const LARGEST_FILE: u64 = 1 << 20;

pub(super) fn file(path: &Path) -> io::Result<String> {
    // Opening a pipe would wait for its other end.
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("this is not an ordinary file"));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(LARGEST_FILE + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > LARGEST_FILE {
        return Err(io::Error::other("a rules file can't be over 1 MiB; is this the right file?"));
    }
    text(&bytes)
}

/// Decodes UTF-8 or UTF-16 by its byte order mark; without one, UTF-8 if it is that, and else
/// Windows-1252.
pub(super) fn text(bytes: &[u8]) -> io::Result<String> {
    let unmarked = if str::from_utf8(bytes).is_ok() { UTF_8 } else { WINDOWS_1252 };
    match unmarked.decode(bytes) {
        // Text in UTF-32, or in UTF-16 without the mark, comes out full of zeros.
        (text, _, false) if !text.contains('\0') => Ok(text.into_owned()),
        _ => Err(io::Error::other("this can't be read as text; save it again as UTF-8")),
    }
}
