//! Running work in other tasks and threads, and sharing state between them.

use std::sync::{Mutex, MutexGuard, PoisonError};

use tokio::task::{JoinError, JoinHandle};

use crate::search::Stop;

/// A task's result, or its panic passed on.
pub(super) async fn joined<T>(task: JoinHandle<T>) -> T {
    match task.await.map_err(JoinError::try_into_panic) {
        Ok(result) => result,
        Err(Ok(panic)) => std::panic::resume_unwind(panic),
        // The runtime is shutting down, and will drop this future.
        Err(Err(_cancelled)) => std::future::pending().await,
    }
}

/// Runs work that takes a while on a thread that serves no requests.
pub(super) async fn blocking<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    joined(tokio::task::spawn_blocking(work)).await
}

/// Locks state that stays valid even if a thread has panicked while holding it.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Stops work on another thread when the future that waits for it is dropped.
pub(super) struct StopOnDrop(pub Stop);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.raise();
    }
}
