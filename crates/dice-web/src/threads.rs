//! Sharing work and data between the server's threads.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// None of the server's locks guards anything that a panic could leave half done.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs work that waits for the disk or thinks for long, away from the threads that serve pages.
pub(crate) async fn blocking<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    match tokio::task::spawn_blocking(work).await.map_err(|error| error.try_into_panic()) {
        Ok(result) => result,
        Err(Ok(panic)) => std::panic::resume_unwind(panic),
        // The server is stopping, and is about to drop the caller too.
        Err(Err(_)) => std::future::pending().await,
    }
}
