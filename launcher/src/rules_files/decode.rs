//! From bytes as editors save them to text.

use std::io;

use encoding_rs::{UTF_8, WINDOWS_1252};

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
