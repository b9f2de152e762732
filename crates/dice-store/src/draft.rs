//! Replacing a file in one step, so that a failure or a power cut leaves it as it was.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::platform::{create_private_folder, private_file};

/// A file's next contents, which are dropped unless they are [put in place](Self::put_in_place).
#[derive(Debug)]
pub struct Draft {
    /// Where the contents are to be written.
    pub file: File,
    path: PathBuf,
    target: PathBuf,
}

impl Draft {
    /// An empty draft of the file at `path`, or of the one that it links to.
    ///
    /// # Errors
    /// If the file is read-only, or its folder can't be written.
    pub fn of(path: &Path) -> io::Result<Self> {
        Self::opened_with(File::options(), path)
    }

    fn opened_with(mut options: OpenOptions, path: &Path) -> io::Result<Self> {
        static DRAFTS: AtomicU64 = AtomicU64::new(0);
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let permissions = fs::metadata(&target).map(|metadata| metadata.permissions()).ok();
        if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(io::Error::other("it is read-only"));
        }
        let name = format!(".draft-{}-{}", std::process::id(), DRAFTS.fetch_add(1, Relaxed));
        let path = target.with_file_name(name);
        let file = options.write(true).create(true).truncate(true).open(&path)?;
        let draft = Self { file, path, target };
        permissions.map_or(Ok(()), |permissions| draft.file.set_permissions(permissions))?;
        Ok(draft)
    }

    /// Replaces the file, once the draft has reached the disk.
    ///
    /// # Errors
    /// If it can't. The file is then as it was.
    pub fn put_in_place(self) -> io::Result<()> {
        self.file.sync_all()?;
        fs::rename(&self.path, &self.target)
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

/// Replaces a file by way of a [`Draft`]. A new file or folder is for its owner alone.
///
/// # Errors
/// If it can't. The file is then as it was.
pub fn replace_private(path: &Path, contents: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), create_private_folder)?;
    let mut draft = Draft::opened_with(private_file(), path)?;
    draft.file.write_all(contents)?;
    draft.put_in_place()
}
