//! Replacing a file in one step, so that a failure leaves it as it was.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

/// A file's next contents, which are dropped unless they are [put in place](Self::put_in_place).
pub(crate) struct Draft {
    pub(crate) file: File,
    path: PathBuf,
    target: PathBuf,
}

impl Draft {
    /// An empty draft of the file at `path`, or of the one that it links to.
    pub(crate) fn of(path: &Path) -> io::Result<Self> {
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let permissions = fs::metadata(&target).map(|metadata| metadata.permissions()).ok();
        if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(io::Error::other("it is read-only"));
        }
        let path = target.with_file_name(format!(".draft-{}", std::process::id()));
        let draft = Self { file: File::create(&path)?, path, target };
        permissions.map_or(Ok(()), |permissions| draft.file.set_permissions(permissions))?;
        Ok(draft)
    }

    pub(crate) fn put_in_place(self) -> io::Result<()> {
        self.file.sync_all()?;
        fs::rename(&self.path, &self.target)
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}
