//! From files as editors save them to text, and back.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

const LARGEST_FILE: u64 = 1 << 20;

/// A file's text, and how it was saved.
pub(super) struct TextFile {
    pub(super) text: String,
    encoding: &'static Encoding,
    has_mark: bool,
}

impl TextFile {
    /// The text, saved the same way. Windows-1252 has a character for every byte, so a file in any
    /// other such encoding comes back as it was.
    pub(super) fn bytes(&self) -> Vec<u8> {
        let text = format!("{}{}", if self.has_mark { "\u{feff}" } else { "" }, self.text);
        match self.encoding {
            it if it == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            it if it == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            it => it.encode(&text).0.into_owned(),
        }
    }
}

pub(super) fn file(path: &Path) -> io::Result<TextFile> {
    // Opening a pipe would wait for its other end.
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("this is not an ordinary file"));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(LARGEST_FILE + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > LARGEST_FILE {
        return Err(io::Error::other("a rules file can't be over 1 MiB; is this the right file?"));
    }
    decode(&bytes)
}

/// Decodes UTF-8 or UTF-16 by its byte order mark; without one, UTF-8 if it is that, and else
/// Windows-1252.
pub(super) fn decode(bytes: &[u8]) -> io::Result<TextFile> {
    let unmarked = if str::from_utf8(bytes).is_ok() { UTF_8 } else { WINDOWS_1252 };
    match unmarked.decode(bytes) {
        // Text in UTF-32, or in UTF-16 without the mark, comes out full of zeros.
        (text, encoding, false) if !text.contains('\0') => {
            let has_mark = Encoding::for_bom(bytes).is_some();
            Ok(TextFile { text: text.into_owned(), encoding, has_mark })
        }
        _ => Err(io::Error::other("this can't be read as text; save it again as UTF-8")),
    }
}
