//! Solvers' results, kept between runs.

use std::fs;
use std::path::PathBuf;

use dice_core::Workshop;

use crate::replace_private;

/// A [`Workshop`] that keeps results in a folder. Each file ends in a checksum, and one that fails
/// it counts as missing, so it is solved and stored again.
#[derive(Clone, Debug)]
pub struct Cache(PathBuf);

const LARGEST_FILE: u64 = 256 << 20;

impl Cache {
    pub(crate) fn new(folder: PathBuf) -> Self {
        Self(folder)
    }
}

impl Workshop for Cache {
    fn load(&self, name: &str) -> Option<Vec<u8>> {
        let path = self.0.join(name);
        fs::metadata(&path).ok().filter(|file| file.is_file() && file.len() <= LARGEST_FILE)?;
        let mut bytes = fs::read(path).ok()?;
        let checksum = bytes.split_off(bytes.len().checked_sub(4)?);
        (checksum == checksum_of(name, &bytes)).then_some(bytes)
    }

    fn store(&self, name: &str, bytes: &[u8]) {
        // Without a cache the only cost is solving again.
        _ = replace_private(&self.0.join(name), &[bytes, &checksum_of(name, bytes)].concat());
    }
}

/// It covers the name too, so that a result can't pass for that of other rules.
fn checksum_of(name: &str, bytes: &[u8]) -> [u8; 4] {
    let mut hasher = crc32fast::Hasher::new_with_initial(crc32fast::hash(name.as_bytes()));
    hasher.update(bytes);
    hasher.finalize().to_le_bytes()
}
