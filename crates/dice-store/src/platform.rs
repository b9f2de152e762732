//! Files that only their owner can read, and only one program writes. On Windows, a user's own
//! folders already see to the first.

use std::fs::{DirBuilder, File, OpenOptions};
use std::io;
#[cfg(unix)]
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt, PermissionsExt};
use std::path::Path;

use crate::Fault;

/// Options with which a file that gets created is for its owner alone.
pub fn private_file() -> OpenOptions {
    #[cfg_attr(not(unix), expect(unused_mut))]
    let mut options = File::options();
    #[cfg(unix)]
    options.mode(0o600);
    options
}

/// Creates a folder, and any above it, for its owner alone.
///
/// # Errors
/// If it isn't there and can't be made.
pub fn create_private_folder(path: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    builder.mode(0o700);
    builder.recursive(true).create(path)
}

/// Takes other users' rights from a file that was already there.
pub(crate) fn make_private(file: &File) -> io::Result<()> {
    #[cfg(unix)]
    file.set_permissions(std::fs::Permissions::from_mode(0o600))?;
    file.metadata().map(drop)
}

/// Opens a file and keeps other writers out, but not readers.
#[cfg(not(windows))]
pub(crate) fn open_locked(options: &mut OpenOptions, path: &Path) -> Result<File, Fault> {
    let file = options.open(path)?;
    match file.try_lock() {
        Err(std::fs::TryLockError::WouldBlock) => Err(Fault::InUse),
        // Where the file system has no locks, an unlocked save is better than none.
        _ => Ok(file),
    }
}

/// A lock on Windows would keep readers out too, so the file is opened without sharing writes.
#[cfg(windows)]
pub(crate) fn open_locked(options: &mut OpenOptions, path: &Path) -> Result<File, Fault> {
    use std::os::windows::fs::OpenOptionsExt;
    const FILE_SHARE_READ: u32 = 1;
    const FILE_SHARE_DELETE: u32 = 4;
    const ERROR_SHARING_VIOLATION: i32 = 32;
    let opened = options.share_mode(FILE_SHARE_READ | FILE_SHARE_DELETE).open(path);
    opened.map_err(|error| match error.raw_os_error() {
        Some(ERROR_SHARING_VIOLATION) => Fault::InUse,
        _ => error.into(),
    })
}
