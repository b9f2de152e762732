//! The lines of a record, and their checksums.

use std::fmt::Write;

pub(super) const MAGIC: &str = "dice record ";

/// The newest format. A record keeps to the oldest that has all its kinds of line.
pub(super) const VERSION: u8 = 3;

/// Lines that each end in a checksum of all the lines so far. That finds the very line that was
/// changed, and tells a write that was cut short from one that was whole.
#[derive(Clone, Debug)]
pub(super) struct Text {
    pub(super) all: String,
    pub(super) lines: usize,
    version: u8,
    checksum: u32,
}

impl Text {
    const MARK: &str = "  #";

    /// The bytes that follow each line: the mark, eight hex digits and a newline.
    pub(super) const ENDING: usize = Self::MARK.len() + 9;

    pub(super) fn new(version: u8) -> Self {
        Self { all: format!("{MAGIC}{version}\n"), lines: 1, version, checksum: 0 }
    }

    fn checksum_with(&self, line: &str) -> u32 {
        let mut hasher = crc32fast::Hasher::new_with_initial(self.checksum);
        hasher.update(line.as_bytes());
        hasher.finalize()
    }

    pub(super) fn push(&mut self, line: &str) {
        if version_of(line) > self.version {
            self.version = version_of(line);
            self.all.replace_range(MAGIC.len()..=MAGIC.len(), &self.version.to_string());
        }
        self.checksum = self.checksum_with(line);
        self.lines += 1;
        // Writing to a string can't fail.
        let _ = writeln!(self.all, "{line}{}{:08x}", Self::MARK, self.checksum);
    }

    /// Takes a saved line if its checksum is right, and gives it back without.
    pub(super) fn accept<'a>(&mut self, saved: &'a [u8]) -> Option<&'a str> {
        let (line, checksum) = str::from_utf8(saved).ok()?.trim_end().rsplit_once(Self::MARK)?;
        let is_whole = checksum.len() == 8
            && u32::from_str_radix(checksum, 16) == Ok(self.checksum_with(line));
        is_whole.then(|| self.push(line))?;
        Some(line)
    }
}

/// The format that brought this kind of line.
fn version_of(line: &str) -> u8 {
    let starts = |starts: &[&str]| starts.iter().any(|start| line.starts_with(start));
    if starts(&["edition ", "tutor "]) {
        3
    } else if starts(&["dice real", "player skilled ", "rolls", "undo", "human "])
        || (line.starts_with("computer ") && line.ends_with(" skilled"))
    {
        2
    } else {
        1
    }
}
